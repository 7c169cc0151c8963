//! The paste box, which shows what it has understood before it opens it.

use dioxus::prelude::*;

use crate::game::{Cell, Column, Form, Game, ReadError, Reading};
use crate::state::Letter;
use crate::ui::app::arrival::PASTE;
use crate::ui::app::route::{self, Route};
use crate::ui::board::Thumbnail;
use crate::ui::controls::{Button, Dialog, PasteBox};
use crate::ui::words::reading::{note, read_error};
use crate::ui::words::{colour, list, t};

#[derive(Clone, PartialEq)]
enum Pasted {
    /// Games by link, whose own screen says what has come of them.
    Letters(Vec<String>),
    Game(Reading),
    Refused(ReadError),
}

impl Pasted {
    fn of(text: &str) -> Self {
        let game = || Reading::of(text).map_or_else(Self::Refused, Self::Game);
        let letters = Letter::all_in(text);
        if letters.is_empty() { game() } else { Self::Letters(letters) }
    }
}

/// A review would judge moves of a picture that nobody played.
fn destination(Reading { game, form, .. }: Reading) -> Route {
    match form {
        Form::Moves => Route::Game(game.to_string()),
        Form::Picture => Route::Analysis(format!("{game}?position")),
        Form::Link(address) => Route::parse(&address),
    }
}

/// Answers a call for the paste box, on whichever screen is showing.
#[component]
pub fn PasteOnCall() -> Element {
    let on_close = |()| *PASTE.write() = None;
    let letters = use_memo(|| Letter::all_in(&PASTE().unwrap_or_default()));
    use_effect(move || {
        let letters = letters();
        if !letters.is_empty() {
            on_close(());
            route::go(Route::Letter(letters.join(Letter::MARK)));
        }
    });
    rsx! {
        for given in PASTE().filter(|_| letters.read().is_empty()) {
            PasteGame { key: "{given}", given: given.clone(), on_close }
        }
    }
}

/// The box starts with the text that is `given`.
#[component]
fn PasteGame(given: String, on_close: EventHandler) -> Element {
    let mut text = use_signal(|| given.clone());
    // Half-typed text is usually at fault, so it is an alert only once it has been confirmed.
    let mut is_refused = use_signal(|| false);
    let pasted = use_memo(move || Pasted::of(&text.read()));
    let open = move |route| {
        route::go(route);
        on_close(());
    };
    let route = match pasted() {
        Pasted::Letters(letters) => Some(Route::Letter(letters.join(Letter::MARK))),
        Pasted::Game(reading) => Some(destination(reading)),
        Pasted::Refused(_) => None,
    };
    let label = match route {
        Some(Route::Analysis(_)) => "analysis-board",
        Some(Route::SharedPuzzle(_)) => "puzzle-open",
        Some(Route::Letter(_)) => "link-open-own",
        _ => "review",
    };
    rsx! {
        Dialog { title: t!("paste-game"), on_close,
            PasteBox {
                prompt: t!("paste-invitation"),
                given,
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
                    if let Pasted::Letters(letters) = pasted() {
                        LettersPreview { letters }
                    }
                    if let Pasted::Game(Reading { game, notes, .. }) = pasted() {
                        Preview { game: game.clone() }
                        div {
                            p { class: "read-as", {t!("paste-read-as")} " " bdi { "{game}" } }
                            for sentence in notes.iter().map(note) {
                                p { class: "dim", {sentence} }
                            }
                        }
                    }
                }
                if let Pasted::Refused(error) = pasted() {
                    if is_refused() {
                        p { class: "fault", role: "alert", {read_error(&error)} }
                    } else if !text.read().trim().is_empty() {
                        p { class: "dim", {read_error(&error)} }
                    }
                }
                if let Pasted::Refused(ReadError::Ambiguous(one, other)) = pasted() {
                    div { class: "readings",
                        for game in [one, other] {
                            button {
                                class: "button",
                                aria_label: t!("paste-choose", moves = game.to_string()),
                                onclick: move |_| open(Route::Game(game.to_string())),
                                Thumbnail { position: game.position() }
                                bdi { "{game}" }
                            }
                        }
                    }
                }
            }
            Button {
                label: t!(label),
                primary: true,
                on_press: move |()| route.clone().map_or_else(|| is_refused.set(true), open),
            }
        }
    }
}

#[component]
fn LettersPreview(letters: Vec<String>) -> Element {
    let sound: Vec<Letter> = letters.iter().filter_map(|letter| letter.parse().ok()).collect();
    rsx! {
        if let Some(first) = sound.first() {
            Preview { game: first.moves.clone() }
            p { class: "read-as", {t!("paste-letters", games = sound.len())} }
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
