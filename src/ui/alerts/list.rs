//! The notices, each told in a sentence.

use dioxus::prelude::*;

use super::adjourned::AdjournedNotice;
use super::expiry::ExpiryNotice;
use crate::platform::{download, lack, split};
use crate::state::Part;
use crate::storage::{StoreError, Trouble};
use crate::ui::app::driver::use_driver;
use crate::ui::app::notices::Notice;
use crate::ui::controls::icon::Glyph;
use crate::ui::controls::{Button, IconButton};
use crate::ui::words::{t, with_english};

impl Notice {
    fn sentence(self, awaits_code: bool) -> String {
        t!(match self {
            Self::Storage(Trouble::SetAside(Part::Play)) => "notice-round-set-aside",
            Self::Storage(Trouble::SetAside(Part::Settings)) => "notice-settings-set-aside",
            Self::Storage(Trouble::SetAside(Part::Progress)) => "notice-progress-set-aside",
            Self::Storage(Trouble::SetAside(_)) => "notice-games-set-aside",
            Self::Storage(Trouble::NewerVersion) => "notice-newer-version",
            Self::Storage(Trouble::NotSaving(StoreError::Full)) => "notice-storage-full",
            Self::Storage(Trouble::NotSaving(_)) if awaits_code => "notice-storage-waiting",
            Self::Storage(Trouble::NotSaving(_)) => "notice-storage-unavailable",
            Self::NoAnswer => "notice-no-answer",
            Self::SlowConnection => "notice-slow-connection",
            Self::NoBackground => "notice-no-background",
            Self::NoBook => "notice-no-book",
            Self::NoLanguage => "notice-no-language",
        })
    }
}

#[component]
pub fn NoticeList() -> Element {
    let saver = use_driver().saver;
    let mut notices = saver.notices;
    use_effect(move || notices.write().set_lacks(&lack::lacks()));
    rsx! {
        for notice in notices.read().showing() {
            div { class: "notice", role: "alert",
                p { {notice.sentence((saver.awaits_code)())} }
                if notice.can_retry() {
                    Button { label: t!("retry"), on_press: |()| download::retry() }
                }
                IconButton {
                    label: t!("dismiss"),
                    glyph: Glyph::Close,
                    on_press: move |()| notices.write().dismiss(notice),
                }
            }
        }
        {OFFERS.if_here().map(|offers| offers())}
    }
}

split::later! {
    /// The notices that can wait a moment.
    pub static OFFERS: fn() -> Element = with_english(|| rsx! {
        AdjournedNotice {}
        ExpiryNotice {}
    }), in play;
}
