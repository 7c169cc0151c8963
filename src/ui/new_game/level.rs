use dioxus::prelude::*;

use crate::game::Disc;
use crate::state::{Choices, Colour};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::Switch;
use crate::ui::ladder::Ladder;
use crate::ui::words::t;

/// The ladder, and the switch that leaves the choice to the app.
#[component]
pub fn LevelChoice(draft: Signal<Choices>) -> Element {
    let driver = use_driver();
    let is_white = use_memo(move || draft.read().colour == Colour::White);
    let matched = use_memo(move || {
        driver.state().matched_strength(if is_white() { Disc::White } else { Disc::Black })
    });
    let is_matched = draft.read().is_matched;
    let chosen = if is_matched { matched() } else { draft.read().strength };
    let mut choose = move |strength, is_matched| {
        let mut draft = draft.write();
        (draft.strength, draft.is_matched) = (strength, is_matched);
    };
    rsx! {
        Ladder { chosen, on_choose: move |strength| choose(strength, false) }
        Switch { label: t!("match-strength"), on: is_matched, on_toggle: move |on| choose(chosen, on) }
    }
}
