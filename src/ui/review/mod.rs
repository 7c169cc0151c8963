//! The review of any game. Nothing here changes the game that it shows.

mod address;
mod commentary;
mod findings;
mod graph;
mod next_time;
mod outcomes;

use std::rc::Rc;

use dioxus::prelude::*;

use self::address::SharedGame;
use self::commentary::{narration, saying};
pub use self::findings::use_findings;
use self::graph::Graph;
use self::next_time::NextTime;
pub use self::outcomes::Outcomes;
use crate::coach::Circumstances;
use crate::game::Game;
use crate::platform;
use crate::solver::Level;
use crate::state::{Round, RoundId};
use crate::study::review::{ReviewEvent, ReviewModel, Topic};
use crate::ui::app::driver::{Driver, use_driver};
use crate::ui::app::model::use_model;
use crate::ui::app::route::{Link, Route};
use crate::ui::board::Board;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::controls::{Button, IconButton, ShareSheet};
use crate::ui::stage::show_me::{ButtonRow, ShowMeButton};
use crate::ui::stage::{Blank, Message, TopBar};
use crate::ui::words::cast::Cast;
use crate::ui::words::names::pairing;
use crate::ui::words::reading::notation_fault;
use crate::ui::words::result::{circumstances, forfeiter};
use crate::ui::words::t;

/// "Lately" is so many games against the computer.
const RECENT: usize = 10;

/// `round` tells apart the player's rounds that have these same moves.
#[component]
pub fn ReviewScreen(moves: String, round: Option<RoundId>) -> Element {
    match SharedGame::read(&moves) {
        Ok(shared) => rsx! {
            Story { shared, chosen: round }
        },
        Err((error, legal)) => rsx! {
            div { class: "page",
                TopBar { up: Route::Games, title: t!("review") }
                div { role: "alert",
                    Blank { glyph: Glyph::Close, text: notation_fault(error),
                        if !legal.moves().is_empty() {
                            Link { to: Route::Game(legal.to_string()), class: "button primary", {t!("review-up-to-fault")} }
                        }
                    }
                }
            }
        },
    }
}

/// What is known of `game` if it is one of the player's rounds.
pub fn circumstances_of(driver: Driver, game: &Game) -> Circumstances {
    own_round(driver, game, None).map(|round| with_level(driver, &round)).unwrap_or_default()
}

fn own_round(driver: Driver, game: &Game, chosen: Option<RoundId>) -> Option<Rc<Round>> {
    let history = driver.history();
    let alike = history.rounds().iter().rev().filter(|round| round.moves == *game);
    alike.min_by_key(|round| Some(round.id) != chosen).cloned()
}

fn with_level(driver: Driver, round: &Round) -> Circumstances {
    // Until the player's level has settled, they are taken to be a match for any level up to Medium.
    let shown = driver.levels().last().map(|level| level.strength());
    let level =
        round.strength().map(|opponent| shown.unwrap_or(opponent.min(Level::Medium.into())));
    Circumstances { level, ..circumstances(round) }
}

fn begin(driver: Driver, shared: &SharedGame, own: Option<&Round>) -> ReviewModel {
    let Some(round) = own else {
        let (preset, forfeiter) = (shared.preset, shared.forfeit.map(forfeiter));
        let known = Circumstances { preset, forfeiter, ..Circumstances::default() };
        return ReviewModel::new(shared.game.clone(), known);
    };
    let history = driver.history();
    let recent =
        history.against_computer().rev().take(RECENT).filter(|_| round.strength().is_some());
    let recent = recent.map(|round| (round.moves.clone(), circumstances(round))).collect();
    ReviewModel::new(round.moves.clone(), with_level(driver, round)).own(recent)
}

#[component]
fn Story(shared: SharedGame, chosen: Option<RoundId>) -> Element {
    let driver = use_driver();
    // The player's own round of these moves says who played, unless the link tells another ending.
    let own = use_hook(|| {
        let is_alike =
            |round: &Rc<Round>| shared.forfeit.is_none_or(|it| round.forfeit == Some(it));
        own_round(driver, &shared.game, chosen).filter(is_alike)
    });
    let shared = match &own {
        Some(round) => SharedGame { preset: round.preset, forfeit: round.forfeit, ..shared },
        None => shared,
    };
    let board = use_model(|| begin(driver, &shared, own.as_deref()), |never| match never {});
    let mut is_sharing = use_signal(|| false);

    let (model, cast) = (board.read(), Cast::of(own.as_deref()));
    let analysis =
        |step| Route::Analysis(format!("{}?game={}", shared.game.prefix(step), shared.game));
    let place =
        model.place().map(|(number, total)| t!("story-place", number = number, total = total));
    let top_bar = rsx! {
        TopBar { up: Route::Games, title: t!("review"), caption: place.or(own.as_deref().map(pairing)),
            Link { to: analysis(model.step()), class: "icon-button", label: t!("analysis-board"),
                Icon { glyph: Glyph::Board }
            }
            IconButton { label: t!("share"), glyph: Glyph::Share, on_press: move |()| is_sharing.set(true) }
        }
    };
    let line = model.open_line();
    let ((headline, detail, tone), game, marks) = match line {
        Some(line) => (narration(line, &cast), line.shown().clone(), line.marks()),
        None => (saying(&model, &cast, shared.forfeit), model.shown(), model.marks()),
    };
    rsx! {
        if model.topic() == Topic::NextTime {
            div { class: "page review-end",
                {top_bar}
                NextTime { habit: model.habit(), toll: model.toll(), round: own.clone(), every_move: analysis(shared.preset) }
            }
        } else {
            div { class: "stage study review",
                {top_bar}
                div { class: "status",
                    Graph { board, cast }
                    Message { game: game.clone(), headline, detail, tone, refused: board.refused() }
                }
                div { class: "board-space",
                    Board {
                        game,
                        open: model.is_open() && line.is_none(),
                        marks,
                        on_drop: move |column| board.send(ReviewEvent::Drop(column)),
                    }
                }
                ButtonRow { board,
                    ShowMeButton { board }
                    Button {
                        label: t!("next"),
                        glyph: Glyph::Forward,
                        primary: true,
                        once: true,
                        disabled: model.summary().is_none(),
                        on_press: move |()| board.send(ReviewEvent::Next),
                    }
                }
            }
        }
        if is_sharing() {
            ShareSheet { title: t!("share-game"), offers: offers(&shared), on_close: move |()| is_sharing.set(false) }
        }
    }
}

fn offers(shared: &SharedGame) -> Vec<(String, String)> {
    let link = platform::site_address()
        .map(|site| (t!("share-link"), format!("{site}#{}", Route::Game(shared.address()))));
    link.into_iter().chain([(t!("share-moves"), shared.game.to_string())]).collect()
}
