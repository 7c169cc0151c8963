//! Things that went wrong without stopping play, each told in a sentence.

use dioxus::prelude::*;

use super::controls::IconButton;
use super::driver::use_driver;
use super::icon::Glyph;
use super::words::t;
use crate::platform::engine::Handicap;
use crate::state::Record;
use crate::storage::{StoreError, Trouble};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Storage(Trouble),
    Engine(Handicap),
    NoLanguage,
}

/// What holds at present, and whether the player has dismissed it.
#[derive(Default)]
pub struct Notices(Vec<(Notice, bool)>);

impl Notices {
    pub fn raise(&mut self, notice: Notice) {
        if self.0.iter().all(|(raised, _)| *raised != notice) {
            self.0.push((notice, false));
        }
    }

    /// A trouble that has passed is forgotten, so it shows again if it returns.
    pub fn set_troubles(&mut self, troubles: &[Trouble]) {
        self.0.retain(|(notice, _)| !matches!(notice, Notice::Storage(t) if !troubles.contains(t)));
        troubles.iter().for_each(|&trouble| self.raise(Notice::Storage(trouble)));
    }

    fn showing(&self) -> Vec<Notice> {
        self.0.iter().filter(|(_, dismissed)| !dismissed).map(|(notice, _)| *notice).collect()
    }

    fn dismiss(&mut self, notice: Notice) {
        self.0.iter_mut().for_each(|(raised, dismissed)| *dismissed |= *raised == notice);
    }
}

impl Notice {
    fn sentence(self) -> String {
        t!(match self {
            Self::Storage(Trouble::SetAside(Record::Round)) => "notice-round-set-aside",
            Self::Storage(Trouble::SetAside(Record::Settings)) => "notice-settings-set-aside",
            Self::Storage(Trouble::SetAside(Record::Progress)) => "notice-progress-set-aside",
            Self::Storage(Trouble::SetAside(Record::Games(_))) => "notice-games-set-aside",
            Self::Storage(Trouble::NewerVersion) => "notice-newer-version",
            Self::Storage(Trouble::NotSaving(StoreError::Full)) => "notice-storage-full",
            Self::Storage(Trouble::NotSaving(StoreError::Unavailable)) =>
                "notice-storage-unavailable",
            Self::Engine(Handicap::NoBackground) => "notice-no-background",
            Self::Engine(Handicap::NoBook) => "notice-no-book",
            Self::NoLanguage => "notice-no-language",
        })
    }
}

#[component]
pub fn NoticeList() -> Element {
    let mut notices = use_driver().notices;
    rsx! {
        for notice in notices.read().showing() {
            div { class: "notice", role: "alert",
                p { {notice.sentence()} }
                IconButton {
                    label: t!("dismiss"),
                    glyph: Glyph::Close,
                    on_press: move |()| notices.write().dismiss(notice),
                }
            }
        }
    }
}
