use dioxus::prelude::*;

use super::controls::Button;
use super::driver::use_driver;
use super::start::{StartCheck, use_starter};
use super::words::t;
use crate::game::Game;
use crate::state::{Choices, Mode, suggested_level};

/// After three wins or losses in a row, the next level up or down. `terse` leaves out the reason.
#[component]
pub fn LevelOffer(terse: bool) -> Element {
    let (driver, starter) = (use_driver(), use_starter());
    let state = driver.state();
    let Some(level) = suggested_level(&state.past_games()) else { return rsx! {} };
    let choices = Choices { mode: Mode::Computer, level, ..state.choices };
    rsx! {
        div { class: "offer",
            if !terse {
                p { class: "dim", {t!("offer-reason")} }
            }
            Button {
                label: t!("offer-level", level = level.name()),
                guarded: true,
                on_press: move |()| starter.start(choices, Game::default()),
            }
        }
        StartCheck { starter }
    }
}
