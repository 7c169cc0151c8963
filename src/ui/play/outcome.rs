//! What a finished round means for the match, or for the player's level.

use dioxus::prelude::*;

use crate::solver::Strength;
use crate::state::{Round, Seat, State};
use crate::ui::app::driver::{Driver, use_driver};
use crate::ui::words::names::{decimal, name};
use crate::ui::words::result;
use crate::ui::words::t;

pub fn headline(state: &State) -> Option<String> {
    match state.match_winner() {
        Some(seat) => Some(t!("match-won", name = name(&state.round, seat))),
        None => result::headline(&state.round),
    }
}

/// What was achieved, or else how the round ended.
pub fn detail(driver: Driver, round: &Round) -> Option<String> {
    let is_win = round.winner() == Some(Seat::First) && is_latest_rated(driver, round);
    let first_beaten = round.strength().filter(|&strength| {
        is_win && driver.history().beaten().filter(|&beaten| beaten == strength).count() == 1
    });
    first_beaten
        .map(|level| t!("first-win", number = level.number()))
        .or_else(|| result::cause(round))
}

fn is_latest_rated(driver: Driver, round: &Round) -> bool {
    let history = driver.history();
    round.still_counts()
        && history
            .rounds()
            .iter()
            .rfind(|other| other.rated().is_some())
            .is_some_and(|other| other.course() == round.course())
}

/// The foot of the result's card.
#[component]
pub fn Standing() -> Element {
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
    let levels = driver.levels();
    let Some((&now, earlier)) =
        levels.split_last().filter(|_| is_latest_rated(driver, &state.round))
    else {
        return rsx! {};
    };
    let change = match earlier.last() {
        Some(&before) if before < now => {
            t!("level-rose", before = decimal(before), now = decimal(now))
        }
        Some(&before) if before > now => {
            t!("level-fell", before = decimal(before), now = decimal(now))
        }
        _ => t!("level-is", now = decimal(now)),
    };
    rsx! {
        progress { max: 10 * Strength::HIGHEST.number(), value: now.tenths(), aria_hidden: true }
        small { {change} }
    }
}
