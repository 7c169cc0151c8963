//! The games by link, as Games lists them.

use std::cmp::Reverse;

use dioxus::prelude::*;

use super::turn;
use crate::game::Disc;
use crate::state::{LinkGame, State};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route};
use crate::ui::board::Thumbnail;
use crate::ui::controls::use_pager;
use crate::ui::words::calendar::{date, day_played, today};
use crate::ui::words::discs::{Discs, use_discs};
use crate::ui::words::names::pairing;
use crate::ui::words::t;

/// For so long a result can be sent again, whatever has been played since.
const RECENT_DAYS: u32 = 7;

/// Those that wait for this player come first, and those that could have a rematch last.
#[component]
pub fn LinkGames() -> Element {
    let (driver, state) = (use_driver(), use_driver().state().clone());
    let is_recent = |game: &LinkGame| {
        today(driver).saturating_sub(day_played(driver, &game.round)) < RECENT_DAYS
    };
    let mut games: Vec<_> = state.links.iter().collect();
    games.sort_by_key(|game| (game.is_finished(), !game.is_due(), Reverse(game.round.played)));
    // Each friend is offered one rematch, however long ago they played.
    let mut friends = Vec::new();
    games.retain(|game| {
        let is_first = !friends.contains(&game.friend());
        friends.extend(is_first.then(|| game.friend()));
        !game.is_finished() || (is_open_to_rematch(&state, game) && (is_first || is_recent(game)))
    });
    let (shown, pager) = use_pager(games.len(), 0);
    rsx! {
        if !games.is_empty() {
            h2 { {t!("link-games")} }
            {pager}
            ul { class: "list link-games",
                for &game in &games[shown] {
                    LinkRow { key: "{game.number()}", game: game.clone() }
                }
            }
        }
    }
}

fn is_open_to_rematch(state: &State, game: &LinkGame) -> bool {
    state.link(game.rematch_number()).is_none() && !state.library.is_dismissed(game.round.trace())
}

#[component]
fn LinkRow(game: ReadSignal<LinkGame>) -> Element {
    let driver = use_driver();
    let (discs, game) = (use_discs(move || Discs::of(&game.read().round)), game());
    let headline = match (game.is_unsent(), game.is_finished()) {
        (true, _) => t!("link-ready"),
        (_, true) => t!("link-offer-rematch"),
        _ => turn::words(&game).0,
    };
    rsx! {
        li {
            class: "card entry",
            class: if game.is_due() { "due" },
            "data-black": discs.word(Disc::Black),
            "data-white": discs.word(Disc::White),
            Link { to: Route::Link(game.number()),
                Thumbnail { position: game.round.moves.position() }
                span { class: "entry-text",
                    strong { {headline} }
                    span { {pairing(&game.round)} }
                    small { class: "dim", {date(day_played(driver, &game.round))} }
                }
            }
        }
    }
}
