//! The turn line, which the result replaces.

use dioxus::prelude::*;

use super::outcome;
use crate::game::Column;
use crate::state::Seat;
use crate::ui::app::driver::use_driver;
use crate::ui::coaching::last_drop;
use crate::ui::ladder::{Face, Mood};
use crate::ui::words::names::{name, who_dropped};
use crate::ui::words::result;
use crate::ui::words::{colour, practice, t};

#[component]
pub fn Status(
    advice: Option<String>,
    /// Stands in for whose turn it is, while the board shows a line of the coach's.
    heading: Option<String>,
    /// The column that refused the last disc.
    refused: Option<Column>,
    is_paused: bool,
    /// What stands under the headline of a result.
    result: Option<Element>,
) -> Element {
    let driver = use_driver();
    let state = driver.state();
    let round = &state.round;
    let names_mover = round.is_shared() && heading.is_none();
    let mover = name(round, round.seat_of(round.turn()));
    // Someone who goes by the name of their disc needs only one of the two lines.
    let is_nameless = mover == t!("colour", colour = colour(round.turn()));
    let disc_to_move = t!("to-move", colour = colour(round.turn()));
    let to_move = (names_mover && !is_nameless).then(|| disc_to_move.clone());
    let in_the_light = round.winner().map(|seat| round.disc_of(seat));
    let in_the_light = if round.is_over() { in_the_light } else { Some(round.turn()) };
    let in_the_light = in_the_light.filter(|_| names_mover && !is_paused && advice.is_none());
    let aside = refused.map(|column| t!("column-full", column = column.number()));
    let aside = aside.or_else(|| advice.clone());
    let spoken = last_drop(&round.moves).filter(|_| aside.is_none() && !is_paused);
    let (spoken, detail) = match aside.clone().filter(|_| !round.is_over()) {
        Some(aside) => (to_move, Some(aside)),
        None => (spoken, to_move),
    };
    let headline =
        outcome::headline(&state).or(heading).unwrap_or_else(|| match round.is_shared() {
            true if is_paused => t!("paused"),
            true if is_nameless => disc_to_move,
            true => t!("turn-of", name = mover),
            false if round.awaits_person() => t!("your-turn"),
            false => t!("animal-thinking", name = name(round, Seat::Second)),
        });
    let warning = round.clock.as_ref().map(|clock| clock.limit.warning());
    let hurry = warning
        .filter(|&warning| !round.is_over() && round.time_left(round.turn()) <= Some(warning));
    let how_to_click =
        if driver.settings().shortcuts { "how-to-win-by-key" } else { "how-to-win-by-click" };
    rsx! {
        // `announce.js` speaks it, and `keys.js` moves the focus to the board when the round changes.
        div { class: "turn-line", role: "status", aria_live: "off", "data-round": "{round.id:?}",
            div { class: "turn {result::class(round)}",
                span { class: "unseen",
                    {spoken}
                    " "
                }
                for disc in in_the_light {
                    span { key: "{colour(disc)}", class: "chip large {colour(disc)}" }
                }
                if let Some(strength) = round.strength() {
                    Face { strength, mood: Mood::of(round) }
                }
                p { class: "headline", {headline} }
                if round.is_over() {
                    {result}
                } else if let Some(detail) = detail {
                    p { class: "detail", class: if advice.is_some() { "advice" }, class: if aside.is_some() { "aside" }, {detail} }
                } else if let Some(seen) = practice::why(round).or_else(|| who_dropped(round).filter(|_| !is_paused)) {
                    p { class: "detail", aria_hidden: true, {seen} }
                } else if round.awaits_person() {
                    p { class: "detail for-touch", {t!("how-to-win-by-tap")} }
                    p { class: "detail for-keys", {t!(how_to_click)} }
                } else {
                    p { class: "detail", {t!("black-opens", colour = colour(round.turn()))} }
                }
                if hurry.is_some() {
                    span { class: "unseen", {t!("clock-low")} }
                }
            }
        }
    }
}
