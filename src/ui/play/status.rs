//! The turn line, which the result replaces.

use dioxus::prelude::*;

use super::cards::name;
use crate::game::{Column, Direction};
use crate::state::{Ending, Seat, State};
use crate::ui::coaching::last_drop;
use crate::ui::driver::use_driver;
use crate::ui::words::{colour, t};

/// `children` go at the foot of the result's card.
#[component]
pub fn Status(
    advice: Option<String>,
    /// The column that refused the last disc.
    refused: Option<Column>,
    children: Element,
) -> Element {
    let driver = use_driver();
    let state = driver.state();
    let round = &state.round;
    let passes_phone = round.level().is_none() && round.ending().is_none();
    let to_move = passes_phone.then(|| t!("to-move", colour = colour(round.turn())));
    let aside = refused.map(|column| t!("column-full", column = column.number()));
    let aside = aside.or_else(|| advice.clone());
    let (seen, spoken) = last_drop(round.game()).filter(|_| aside.is_none()).unzip();
    let (spoken, detail) = match (round.ending(), aside) {
        (Some(ending), _) => (spoken, Some(explain(&state, ending))),
        (None, Some(aside)) => (to_move, Some(aside)),
        (None, None) => (spoken, to_move),
    };
    let result = round.ending().map(|_| match (round.winner(), round.level()) {
        (None, _) => "result draw",
        (Some(Seat::Second), Some(_)) => "result loss",
        _ => "result win",
    });
    let how_to_click =
        if driver.settings().shortcuts { "how-to-win-by-key" } else { "how-to-win-by-click" };
    rsx! {
        // `keys.js` moves the focus to the board when the round changes.
        div { class: "turn-line", role: "status", "data-round": "{round.id():?}",
            div { class: "turn {result.unwrap_or_default()}",
                span { class: "unseen",
                    {spoken}
                    " "
                }
                p { class: "headline", {headline(&state)} }
                if let Some(detail) = detail {
                    p {
                        class: "detail",
                        class: if advice.is_some() { "advice" },
                        {detail}
                    }
                } else if let Some(seen) = seen {
                    p { class: "detail", aria_hidden: true, {seen} }
                } else if round.awaits_person() {
                    p { class: "detail for-touch", {t!("how-to-win-by-tap")} }
                    p { class: "detail for-keys", {t!(how_to_click)} }
                } else {
                    p { class: "detail", {t!("black-opens")} }
                }
                {children}
            }
        }
    }
}

fn headline(state: &State) -> String {
    let round = &state.round;
    match (round.ending(), round.winner(), round.level()) {
        (Some(_), None, _) => t!("draw"),
        (_, Some(Seat::First), Some(_)) => t!("you-win"),
        (_, Some(Seat::Second), Some(_)) => t!("computer-wins"),
        (_, Some(seat), None) => t!("player-wins", name = name(state, seat)),
        (None, None, None) => t!("turn-of", name = name(state, round.seat_of(round.turn()))),
        _ if round.awaits_person() => t!("your-turn"),
        _ => t!("computer-thinking"),
    }
}

fn explain(state: &State, ending: Ending) -> String {
    let round = &state.round;
    let moves = round.game().moves().len();
    match (ending, round.game().position().winning_lines().as_slice()) {
        (Ending::Draw, _) => t!("ending-full-board"),
        (Ending::Resignation { .. }, _) if round.level().is_some() => t!("ending-you-resigned"),
        (Ending::Resignation { winner }, _) => {
            t!("ending-resigned", name = name(state, round.seat_of(winner.other())))
        }
        (Ending::Line { .. }, [line]) => {
            let id = match line.direction() {
                Direction::Across => "ending-row",
                Direction::Up => "ending-column",
                Direction::Rising | Direction::Falling => "ending-diagonal",
            };
            t!(id, length = line.cells().len(), moves = moves)
        }
        (Ending::Line { .. }, lines) => t!("ending-lines", lines = lines.len(), moves = moves),
    }
}
