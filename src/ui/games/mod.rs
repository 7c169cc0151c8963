//! The Games screen: the record against each level, and every finished round.

mod record;
mod row;

use dioxus::prelude::*;

use self::record::Record;
use self::row::Row;
pub use self::row::pairing;
use super::coaching::notation_fault;
use super::controls::{Button, Check, PasteSheet};
use super::driver::use_driver;
use super::icon::Glyph;
use super::level_offer::LevelOffer;
use super::route::{self, Link, Route};
use super::stage::Blank;
use super::words::t;
use crate::game::Game;
use crate::state::{Action, PastGame, RoundId};

/// Only this many rows are ever drawn, however many games there are.
const PAGE: usize = 25;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Paste,
    ConfirmDelete(RoundId),
}

#[component]
pub fn GamesScreen() -> Element {
    let driver = use_driver();
    let mut sheet = use_signal(|| None);
    let mut page = use_signal(|| 0);
    let state = driver.state();
    let games = state.past_games();
    let last_page = games.len().saturating_sub(1) / PAGE;
    let shown_page = page().min(last_page);
    let shown = games.iter().skip(shown_page * PAGE).take(PAGE);
    let on_close = move |()| sheet.set(None);
    let open = |text: String| match Game::from_pasted(&text) {
        Ok(game) => {
            route::go(Route::Game(game.to_string()));
            None
        }
        Err(error) => Some(notation_fault(error)),
    };
    rsx! {
        div { class: "page",
            header { class: "page-header",
                h1 { tabindex: -1, {t!("nav-games")} }
                Button {
                    label: t!("paste-game"),
                    glyph: Glyph::Paste,
                    on_press: move |()| sheet.set(Some(Sheet::Paste)),
                }
            }
            if games.is_empty() {
                Blank { glyph: Glyph::Chart, text: t!("games-empty"),
                    Link { to: Route::Play, class: "button primary", {t!("play-a-game")} }
                }
            }
            Record {}
            LevelOffer { terse: false }
            if last_page > 0 {
                div { class: "pager",
                    Button {
                        label: t!("newer"),
                        disabled: shown_page == 0,
                        on_press: move |()| page.set(shown_page - 1),
                    }
                    p { class: "dim", aria_live: "polite",
                        {t!("page-of", page = shown_page + 1, pages = last_page + 1)}
                    }
                    Button {
                        label: t!("older"),
                        disabled: shown_page == last_page,
                        on_press: move |()| page.set(shown_page + 1),
                    }
                }
            }
            ul { class: "list",
                for &(round, names) in shown {
                    Row {
                        game: PastGame {
                            round: round.clone(),
                            names: names.clone(),
                        },
                        on_delete: move |id| sheet.set(Some(Sheet::ConfirmDelete(id))),
                    }
                }
            }
        }
        match sheet() {
            None => rsx! {},
            Some(Sheet::Paste) => rsx! {
                PasteSheet {
                    title: t!("paste-game"),
                    prompt: t!("paste-prompt"),
                    confirm: t!("review"),
                    read: open,
                    on_close,
                }
            },
            Some(Sheet::ConfirmDelete(id)) => rsx! {
                Check {
                    title: t!("delete-title"),
                    consequence: t!("delete-consequence"),
                    confirm: t!("delete"),
                    decline: t!("keep-it"),
                    on_confirm: move |()| driver.tell(Action::Delete(id)),
                    on_close,
                }
            },
        }
    }
}
