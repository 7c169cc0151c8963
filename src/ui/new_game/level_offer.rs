use dioxus::prelude::*;

use super::start::{StartCheck, use_starter};
use crate::solver::Strength;
use crate::state::{Action, Choices, Mode, Suggestion};
use crate::ui::app::driver::{Driver, use_driver};
use crate::ui::controls::Button;
use crate::ui::words::names::animal;
use crate::ui::words::t;

/// After three or more wins or losses in a row, the next animal up or down.
#[component]
pub fn LevelOffer() -> Element {
    let (driver, starter) = (use_driver(), use_starter());
    let (reason, count, strength) = match driver.history().suggestion() {
        Some(Suggestion::Harder { level, wins }) => ("offer-after-wins", wins, level),
        Some(Suggestion::Easier { level, losses }) => ("offer-after-losses", losses, level),
        None => return rsx! {},
    };
    rsx! {
        div { class: "offer",
            p { class: "dim", {t!(reason, count = count)} }
            Button {
                label: t!("offer-animal", name = animal(strength)),
                on_press: move |()| starter.start(challenge(driver, strength)),
            }
        }
        StartCheck { starter }
    }
}

/// A new round against one animal, with the other choices as they were.
pub fn challenge(driver: Driver, strength: Strength) -> Action {
    let usual = driver.state().choices.clone();
    Action::NewGame(Choices { mode: Mode::Computer, strength, is_matched: false, ..usual })
}
