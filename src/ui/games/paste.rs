//! The paste box, which shows what it has understood before it opens it.

use dioxus::prelude::*;

use crate::game::{Cell, Column, Game, ReadError, Reading};
use crate::state::Letter;
use crate::ui::app::route::{self, Route};
use crate::ui::board::Thumbnail;
use crate::ui::controls::{Button, Dialog, PasteBox};
use crate::ui::words::reading::{note, read_error};
use crate::ui::words::{colour, list, t};

/// `intercept` is asked first on confirming, and returns whether it has dealt with the text.
#[component]
pub fn PasteGame(intercept: Callback<String, bool>, on_close: EventHandler) -> Element {
    let mut text = use_signal(String::new);
    // Half-typed text is usually at fault, so it is an alert only once it has been confirmed.
    let mut is_refused = use_signal(|| false);
    let reading = use_memo(move || Reading::of(&text.read()));
    let is_quiet = text.read().trim().is_empty() || text.read().contains(Letter::MARK);
    // A review would give the answer away.
    let is_puzzle = text.read().contains("#/puzzle/");
    let open = move |game: Game| {
        let screen = if is_puzzle { Route::SharedPuzzle } else { Route::Game };
        route::go(screen(game.to_string()));
        on_close(());
    };
    let confirm = move |()| match reading() {
        _ if intercept(text()) => on_close(()),
        Ok(reading) => open(reading.game),
        Err(_) => is_refused.set(true),
    };
    let fault = reading.read().as_ref().err().map(read_error);
    rsx! {
        Dialog { title: t!("paste-game"), on_close,
            PasteBox {
                prompt: t!("paste-invitation"),
                rows: 4,
                class: "pasted",
                is_invalid: is_refused(),
                on_text: move |typed| {
                    text.set(typed);
                    is_refused.set(false);
                },
            }
            div { class: "understood",
                div { class: "reading", aria_live: "polite",
                    if let (Ok(Reading { game, notes }), false) = (reading(), is_quiet) {
                        Preview { game: game.clone() }
                        div {
                            p { class: "read-as", {t!("paste-read-as")} " " bdi { "{game}" } }
                            for sentence in notes.iter().map(note) {
                                p { class: "dim", {sentence} }
                            }
                        }
                    }
                }
                match fault {
                    Some(fault) if is_refused() => rsx! { p { class: "fault", role: "alert", {fault} } },
                    Some(fault) if !is_quiet => rsx! { p { class: "dim", {fault} } },
                    _ => rsx! {},
                }
                if let (Err(ReadError::Ambiguous(one, other)), false) = (reading(), is_quiet) {
                    div { class: "readings",
                        for game in [one, other] {
                            button {
                                class: "button",
                                aria_label: t!("paste-choose", moves = game.to_string()),
                                onclick: move |_| open(game.clone()),
                                Thumbnail { position: game.position() }
                                bdi { "{game}" }
                            }
                        }
                    }
                }
            }
            Button { label: t!(if is_puzzle { "puzzle-open" } else { "review" }), primary: true, on_press: confirm }
        }
    }
}

/// A small board, which a screen reader hears column by column.
#[component]
fn Preview(game: Game) -> Element {
    let position = game.position();
    let describe = |column: Column| {
        let discs = Cell::in_column(column).filter_map(|cell| position.disc_at(cell));
        match list(discs.map(|disc| t!("disc-in-column", colour = colour(disc)))) {
            Some(discs) => t!("column-holding", column = column.number(), discs = discs),
            None => t!("column-empty", column = column.number()),
        }
    };
    rsx! {
        div { role: "img", aria_label: Column::ALL.map(describe).join("; "),
            Thumbnail { position }
        }
    }
}
