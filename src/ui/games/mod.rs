//! The Games screen: games by link, how the player is doing, and every finished round.

mod level;
mod paste;
mod record;
mod row;
mod sight;

use dioxus::prelude::*;

use self::level::LevelCard;
pub use self::paste::PasteOnCall;
use self::record::{Record, Rivalries};
use self::row::GameRow;
use self::sight::SightCard;
use crate::state::Action;
use crate::ui::app::arrival::PASTE;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Link, Route};
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::controls::{Button, Check, use_pager};
use crate::ui::link::LinkGames;
use crate::ui::new_game::level_offer::LevelOffer;
use crate::ui::stage::Blank;
use crate::ui::words::t;

#[component]
pub fn GamesScreen() -> Element {
    let driver = use_driver();
    let mut to_delete = use_signal(|| None);
    let history = driver.history();
    let games = history.rounds();
    let resumed = use_hook(|| {
        let came_from @ Route::Round(_, id) = route::visit().came_from else { return None };
        games.iter().rev().position(|round| round.id == id && Route::review_of(round) == came_from)
    });
    let (page, pager) = use_pager(games.len(), resumed.unwrap_or(0));
    let shown = games.iter().rev().enumerate().skip(page.start).take(page.len());
    let is_empty = games.is_empty() && driver.state().links.is_empty();
    rsx! {
        div { class: "page",
            h1 { tabindex: -1, {t!("nav-games")} }
            LinkGames {}
            LevelCard {}
            LevelOffer {}
            SightCard {}
            Rivalries {}
            Record {}
            div { class: "button-row tools",
                Link { to: Route::Analysis(String::new()), class: "button",
                    Icon { glyph: Glyph::Eye }
                    span { {t!("analysis-board")} }
                }
                Button { label: t!("paste-game"), glyph: Glyph::Paste, on_press: move |()| *PASTE.write() = Some(String::new()) }
            }
            if is_empty {
                Blank { glyph: Glyph::Chart, text: t!("games-empty"),
                    Link { to: Route::Play, class: "button primary", {t!("play-a-game")} }
                }
            }
            {pager}
            ul { class: "list past-games",
                for (index, round) in shown {
                    GameRow {
                        round: round.clone(),
                        is_resumed: resumed == Some(index),
                        on_delete: move |trace| to_delete.set(Some(trace)),
                    }
                }
            }
        }
        if let Some(trace) = to_delete() {
            Check {
                title: t!("delete-title"),
                consequence: t!("delete-consequence"),
                confirm: t!("delete"),
                decline: t!("keep-it"),
                on_confirm: move |()| driver.tell(Action::Delete(trace)),
                on_close: move |()| to_delete.set(None),
            }
        }
    }
}
