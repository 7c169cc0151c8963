//! The way back to a round that had to make room for the one on Play.

use dioxus::prelude::*;

use crate::state::Action;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Route};
use crate::ui::controls::icon::Glyph;
use crate::ui::controls::{Button, IconButton};
use crate::ui::words::t;

/// Once dismissed it stays away until the next start. The round waits as long as it takes.
#[component]
pub fn AdjournedNotice() -> Element {
    let driver = use_driver();
    let mut is_dismissed = use_signal(|| false);
    let is_waiting = use_memo(move || !driver.state().adjourned.is_empty());
    let resume = move |()| {
        let longest_waiting = driver.state_now().adjourned.first().cloned();
        longest_waiting.into_iter().for_each(|bout| driver.tell(Action::Resume(bout.into())));
        if route::visit().route != Route::Play {
            route::go(Route::Play);
        }
    };
    rsx! {
        if is_waiting() && !is_dismissed() {
            div { class: "notice", role: "alert",
                p { {t!("notice-adjourned")} }
                Button { label: t!("adjourned-resume"), on_press: resume }
                IconButton {
                    label: t!("dismiss"),
                    glyph: Glyph::Close,
                    on_press: move |()| is_dismissed.set(true),
                }
            }
        }
    }
}
