//! What a finished round means for the match, or for the player's level.

use dioxus::prelude::*;

use crate::state::{Seat, State};
use crate::ui::app::driver::use_driver;
use crate::ui::ladder::LevelNews;
use crate::ui::words::names::name;
use crate::ui::words::result;
use crate::ui::words::t;

pub fn headline(state: &State) -> Option<String> {
    match state.match_winner() {
        Some(seat) => Some(t!("match-won", name = name(&state.round, seat))),
        None => result::headline(&state.round),
    }
}

/// The foot of the result's card.
#[component]
pub fn RoundStanding() -> Element {
    let driver = use_driver();
    let state = driver.state();
    if let Some(goal) = state.scoreboard.goal {
        let [first, second] = state.wins();
        let [first, second] = if state.match_winner() == Some(Seat::Second) {
            [second, first]
        } else {
            [first, second]
        };
        return rsx! {
            small { {t!("match-score", first = first, second = second, wins = goal)} }
        };
    }
    rsx! {
        LevelNews {}
    }
}
