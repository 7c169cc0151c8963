//! The two player cards. The lit one is to move, or has won.

use dioxus::prelude::*;

use super::extras::EXTRAS;
use super::outcome;
use crate::state::{Opponent, Seat, State};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::ladder::{Face, Mood};
use crate::ui::words::names::{self, name};
use crate::ui::words::{colour, list, t};

/// A card that `faces` its player also tells them what the turn line tells others.
#[component]
pub fn SeatCard(
    seat: Seat,
    #[props(default)] faces: bool,
    is_paused: bool,
    on_edit: EventHandler<Seat>,
) -> Element {
    let driver = use_driver();
    let state = driver.state();
    let round = &state.round;
    let is_lit = Some(seat)
        == if round.is_over() { round.winner() } else { Some(round.seat_of(round.turn())) };
    let class = if is_lit && !is_paused { "card player lit" } else { "card player" };
    let (name, colour) = (name(round, seat), colour(round.disc_of(seat)));
    let colour_name = t!("colour", colour = colour);

    if let Opponent::Computer { strength, .. } = round.opponent {
        if seat == Seat::Second {
            return rsx! {
                div { class,
                    Face { strength, mood: Mood::of(round) }
                    span { class: "chip {colour}" }
                    span { class: "who",
                        strong { "{name}" }
                        small { {names::level(strength)} }
                        span { class: "unseen", " {colour_name}" }
                    }
                }
            };
        }
        let level = driver.levels().last().map(|&own| t!("level-number", number = own.number()));
        let standing = (!round.still_counts()).then(|| t!("practice")).or(level);
        return rsx! {
            button {
                class,
                aria_haspopup: "dialog",
                aria_label: list([name.clone(), colour_name.clone()].into_iter().chain(standing.clone())),
                onclick: move |_| on_edit(seat),
                span { class: "chip {colour}" }
                span { class: "who",
                    strong { "{name}" }
                    small { {standing.clone().unwrap_or(colour_name.clone())} }
                }
                Icon { glyph: Glyph::Sliders }
            }
        };
    }

    let (wins, goal) = (state.wins()[seat], state.scoreboard.goal);
    let news = news(&state, seat, is_lit, is_paused).filter(|_| faces);
    let cause = EXTRAS.if_here().filter(|_| faces).and_then(|extras| (extras.cause)(round));
    let clock = clock_face(&state, seat).filter(|_| cause.is_none());
    let about = match clock.is_some() {
        true => Some(format!("{colour_name} · {wins}")),
        false => Some(colour_name).filter(|disc| *disc != name),
    };
    rsx! {
        button {
            class: "{class}",
            class: if clock.is_some() { "timed" },
            class: if cause.is_some() { "told" },
            aria_haspopup: "dialog",
            aria_label: t!("player-card", name = name.clone(), colour = colour, wins = wins),
            aria_describedby: clock.is_some().then(|| format!("{colour}-clock")),
            onclick: move |_| on_edit(seat),
            span { class: "chip {colour}" }
            span { class: "who",
                strong { "{name}" }
                if let Some(news) = news.clone() {
                    b { {news} }
                }
                if let Some(goal) = goal {
                    span { class: "pips",
                        for pip in 0..u32::from(goal) {
                            span { class: if pip < wins { "earned" } }
                        }
                    }
                }
                if let Some(small) = cause.clone().or(about.filter(|_| goal.is_none() && news.is_none())) {
                    small { {small} }
                }
            }
            if let Some((time, is_low)) = clock.clone() {
                span { id: "{colour}-clock", class: "score time", class: if is_low { "low" }, role: "timer", dir: "ltr", {time} }
            } else if goal.is_none() {
                span { class: "score", "{wins}" }
            }
            Icon { glyph: Glyph::Sliders }
        }
    }
}

/// It has a line of its own, so that no name can push it off the card.
fn news(state: &State, seat: Seat, is_lit: bool, is_paused: bool) -> Option<String> {
    match state.round.is_over() {
        true if state.match_winner() == Some(seat) => Some(t!("you-win-match")),
        true if is_lit => Some(t!("you-win")),
        true => outcome::headline(state),
        false if is_paused => Some(t!("paused")),
        false => is_lit.then(|| t!("your-turn")),
    }
}

/// The time left, rounded up so that 0:00 is the end, and whether it is running out.
fn clock_face(state: &State, seat: Seat) -> Option<(String, bool)> {
    let left = state.round.time_left(state.round.disc_of(seat))?;
    let seconds = left.as_secs() + u64::from(left.subsec_millis() > 0);
    let is_low = left <= state.round.clock.as_ref()?.limit.warning();
    Some((format!("{}:{:02}", seconds / 60, seconds % 60), is_low))
}
