//! The two player cards. The lit one is to move, or has won.

use dioxus::prelude::*;

use super::outcome;
use crate::state::{Opponent, Seat, State};
use crate::ui::app::driver::use_driver;
use crate::ui::words::names::{self, name};
use crate::ui::words::result;
use crate::ui::words::{colour, t};

/// A card that `faces` its player also tells them what the turn line tells others.
#[component]
pub fn Card(seat: Seat, #[props(default)] faces: bool, on_edit: EventHandler) -> Element {
    let driver = use_driver();
    let state = driver.state();
    let round = &state.round;
    let is_lit = Some(seat)
        == if round.is_over() { round.winner() } else { Some(round.seat_of(round.turn())) };
    let class = if is_lit { "card player lit" } else { "card player" };
    let (name, colour) = (name(round, seat), colour(round.disc_of(seat)));
    let colour_name = t!("colour", colour = colour);

    if let Opponent::Computer { strength, is_matched } = round.opponent {
        let level = match seat {
            Seat::First => {
                driver.levels().last().map(|&own| t!("level-number", number = names::decimal(own)))
            }
            Seat::Second if is_matched => Some(names::numbered_level(strength)),
            Seat::Second => Some(names::level(strength)),
        };
        return rsx! {
            div { class,
                span { class: "chip {colour}" }
                span { class: "who",
                    strong { "{name}" }
                    if let Some(level) = level {
                        small { {level} }
                        span { class: "unseen", " {colour_name}" }
                    } else {
                        small { {colour_name} }
                    }
                }
            }
        };
    }

    let (wins, goal) = (state.wins()[seat], state.scoreboard.goal);
    let title = match outcome::headline(&state).filter(|_| faces) {
        Some(result) => result,
        None if faces && is_lit => t!("turn-of", name = name.clone()),
        None => name.clone(),
    };
    let cause = result::cause(round).filter(|_| faces);
    let clock = clock_face(&state, seat).filter(|_| cause.is_none());
    rsx! {
        button {
            class: "{class}",
            class: if clock.is_some() { "timed" },
            class: if cause.is_some() { "told" },
            aria_haspopup: "dialog",
            aria_label: t!("player-card", name = name, colour = colour, wins = wins),
            aria_describedby: clock.is_some().then(|| format!("{colour}-clock")),
            onclick: move |_| on_edit(()),
            span { class: "chip {colour}" }
            span { class: "who",
                strong { {title} }
                if let Some(goal) = goal {
                    span { class: "pips",
                        for pip in 0..u32::from(goal) {
                            span { class: if pip < wins { "earned" } }
                        }
                    }
                }
                if let Some(cause) = cause.clone() {
                    small { {cause} }
                } else if goal.is_none() {
                    small { if clock.is_some() { "{colour_name} · {wins}" } else { {colour_name} } }
                }
            }
            if let Some((time, is_low)) = clock.clone() {
                span { id: "{colour}-clock", class: "score time", class: if is_low { "low" }, role: "timer", dir: "ltr", {time} }
            } else if goal.is_none() {
                span { class: "score", "{wins}" }
            }
        }
    }
}

/// The time left, rounded up so that 0:00 is the end, and whether it is running out.
fn clock_face(state: &State, seat: Seat) -> Option<(String, bool)> {
    let left = state.round.time_left(state.round.disc_of(seat))?;
    let seconds = left.as_millis().div_ceil(1000);
    let is_low = left <= state.round.clock.as_ref()?.limit.warning();
    Some((format!("{}:{:02}", seconds / 60, seconds % 60), is_low))
}
