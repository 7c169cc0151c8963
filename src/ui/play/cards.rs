//! The two player cards. The lit one is to move, or has won.

use dioxus::prelude::*;

use crate::state::{PastGameRef, Seat, State};
use crate::ui::driver::use_driver;
use crate::ui::words::{colour, quoted, t};

pub fn name(state: &State, seat: Seat) -> String {
    name_in((&state.round, &state.players.names), seat)
}

pub fn name_in((round, names): PastGameRef, seat: Seat) -> String {
    match (round.level(), seat, names[seat as usize].as_str()) {
        (Some(_), Seat::First, _) => t!("you"),
        (Some(_), Seat::Second, _) => t!("computer"),
        (None, _, "") => default_name(seat),
        (None, _, typed) => quoted(typed).into(),
    }
}

pub fn default_name(seat: Seat) -> String {
    t!("player-number", number = seat as usize + 1)
}

#[component]
pub fn Cards(on_edit: EventHandler) -> Element {
    let driver = use_driver();
    let state = driver.state();
    let round = &state.round;
    let lit =
        if round.ending().is_some() { round.winner() } else { Some(round.seat_of(round.turn())) };
    let card = |seat| {
        let class = if lit == Some(seat) { "card player lit" } else { "card player" };
        let (name, colour) = (name(&state, seat), colour(round.disc_of(seat)));
        let caption = match (round.level(), seat) {
            (Some(level), Seat::Second) => t!("level", level = level.name()),
            _ => t!("colour", colour = colour),
        };
        let face = rsx! {
            span { class: "chip {colour}" }
            span { class: "who",
                strong { "{name}" }
                small { {caption} }
            }
        };
        let wins = state.score(seat);
        match round.level() {
            Some(_) => rsx! {
                div { class, {face} }
            },
            None => rsx! {
                button {
                    class,
                    aria_haspopup: "dialog",
                    aria_label: t!("player-card", name = name, colour = colour, wins = wins),
                    onclick: move |_| on_edit(()),
                    {face}
                    span { class: "score", "{wins}" }
                }
            },
        }
    };
    rsx! {
        div { class: "cards", {Seat::ALL.into_iter().map(card)} }
    }
}
