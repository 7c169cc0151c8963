//! The turn line, which the result replaces.

use dioxus::prelude::*;

use super::cards::name;
use crate::game::Direction;
use crate::state::{Ending, Seat, State};
use crate::ui::coaching::last_drop;
use crate::ui::driver::use_driver;
use crate::ui::words::{colour, t};

#[component]
pub fn Status(advice: Option<String>) -> Element {
    let driver = use_driver();
    let state = driver.state();
    let round = &state.round;
    let full_column = (driver.full_column)();
    let passes_phone = round.level().is_none() && round.ending().is_none();
    let detail = match (full_column, round.ending()) {
        (Some(column), _) => Some(t!("column-full", column = column.number())),
        (None, Some(ending)) => Some(explain(&state, ending)),
        _ if advice.is_some() => advice.clone(),
        _ if passes_phone => Some(t!("turn-of", name = name(&state, round.seat_of(round.turn())))),
        _ => None,
    };
    let (seen, spoken) =
        last_drop(round.game()).filter(|_| full_column.is_none() && advice.is_none()).unzip();
    rsx! {
        div { class: "turn-line", role: "status",
            div {
                class: "turn",
                class: if passes_phone { "handover {colour(round.turn())}" },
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
                    p { class: "detail for-touch", {t!("how-to-tap")} }
                    p { class: "detail for-keys", {t!("how-to-key")} }
                } else {
                    p { class: "detail", {t!("black-opens")} }
                }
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
        (None, None, None) => t!("to-move", colour = colour(round.turn())),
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
