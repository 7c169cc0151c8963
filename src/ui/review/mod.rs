//! The review of any game. Nothing here changes the game that it shows.

mod commentary;
mod graph;
mod outcomes;

use dioxus::prelude::*;

use self::commentary::Commentary;
use self::graph::{Graph, Moments};
use self::outcomes::Outcomes;
use super::board::Board;
use super::coaching::notation_fault;
use super::controls::{Button, IconButton, ShareSheet};
use super::driver::use_driver;
use super::icon::Glyph;
use super::model::use_model;
use super::names::pairing;
use super::new_game::NewGameSheet;
use super::route::Route;
use super::stage::{Blank, Message, TopBar};
use super::words::t;
use crate::game::{Disc, Game};
use crate::platform;
use crate::state::{Action, Choices, Forfeit, Mode, Round, RoundId};
use crate::study::review::{Circumstances, ReviewEvent, ReviewFact, ReviewModel};

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Share,
    PlayOn,
}

/// `round` tells apart the player's rounds that have these same moves.
#[component]
pub fn ReviewScreen(moves: String, round: Option<RoundId>) -> Element {
    match Game::from_pasted(&moves) {
        Ok(game) => rsx! {
            GameReview { game, chosen: round }
        },
        Err(error) => rsx! {
            div { class: "page",
                TopBar { up: Route::Games, title: t!("review") }
                div { role: "alert",
                    Blank { glyph: Glyph::Close, text: notation_fault(error) }
                }
            }
        },
    }
}

#[component]
fn GameReview(game: ReadSignal<Game>, chosen: Option<RoundId>) -> Element {
    let driver = use_driver();
    // The player's own round of these moves, if there is one, says who played and who resigned.
    let own = use_hook(|| {
        let history = driver.history();
        let alike = history.rounds().iter().rev().filter(|round| round.moves == game());
        alike.min_by_key(|round| Some(round.id) != chosen).cloned()
    });
    let known = own.as_deref().map(circumstances).unwrap_or_default();
    let board = use_model(
        || ReviewModel::new(game(), known),
        |ReviewFact::Puzzle(puzzle)| Action::AddOwnPuzzle(puzzle),
    );
    let mut sheet = use_signal(|| None);

    let model = board.read();
    let (review, shown, step) = (model.review(), model.shown().clone(), model.step());
    let (percent_done, position) = (review.percent_done(), shown.position());
    let Commentary { headline, detail, tone } = Commentary::on(&model);
    let (is_on_game, can_retry) = (model.is_on_game(), model.can_retry());
    let length = model.game().moves().len();
    let on_step = move |step| board.send(ReviewEvent::Show(game.read().prefix(step)));
    let on_close = move |()| sheet.set(None);

    rsx! {
        div {
            class: "stage study review",
            "data-swipes": is_on_game.then_some(""),
            TopBar {
                up: Route::Games,
                title: t!("review"),
                caption: own.as_deref().map(pairing),
                IconButton {
                    label: t!("share"),
                    glyph: Glyph::Share,
                    on_press: move |()| sheet.set(Some(Sheet::Share)),
                }
            }
            div { class: "status",
                Graph { review, length, step, on_step }
                Moments { moments: model.moments(), percent_done, step, on_step }
                Message {
                    game: shown.clone(),
                    headline,
                    detail,
                    tone,
                    refused: board.refused(),
                }
            }
            div { class: "board-space labelled",
                div {
                    Outcomes {
                        position,
                        scores: model.answers().columns(position),
                        hidden: model.hides_answers(),
                    }
                    Board {
                        game: shown.clone(),
                        open: model.is_open(),
                        marks: model.marks(),
                        numbered_rows: true,
                        on_drop: move |column| board.send(ReviewEvent::Drop(column)),
                    }
                }
            }
            div { class: "actions", dir: "ltr",
                Button {
                    label: t!("step-back"),
                    glyph: Glyph::Back,
                    shortcut: is_on_game.then_some("ArrowLeft"),
                    disabled: is_on_game && step == 0,
                    on_press: move |()| board.send(ReviewEvent::Back),
                }
                Button {
                    label: t!(if can_retry { "try-again" } else { "play-on" }),
                    other_label: t!(if can_retry { "play-on" } else { "try-again" }),
                    glyph: if can_retry { Glyph::Rematch } else { Glyph::Play },
                    primary: can_retry,
                    guarded: true,
                    disabled: !can_retry && position.outcome().is_some(),
                    on_press: move |()| {
                        if can_retry {
                            board.send(ReviewEvent::TryAgain)
                        } else {
                            sheet.set(Some(Sheet::PlayOn))
                        }
                    },
                }
                Button {
                    label: t!(if is_on_game { "step-forward" } else { "return-to-game" }),
                    other_label: t!(if is_on_game { "return-to-game" } else { "step-forward" }),
                    glyph: if is_on_game { Glyph::Forward } else { Glyph::Undo },
                    shortcut: is_on_game.then_some("ArrowRight"),
                    disabled: is_on_game && step == length,
                    on_press: move |()| board.send(ReviewEvent::Forward),
                }
            }
        }
        match sheet() {
            None => rsx! {},
            Some(Sheet::Share) => rsx! {
                ShareSheet { title: t!("share-game"), offers: offers(&game.read()), on_close }
            },
            Some(Sheet::PlayOn) => rsx! {
                NewGameSheet {
                    title: t!("play-on"),
                    initial: taking_over(Disc::ALL[step % 2], driver.state().choices.clone()),
                    from: shown,
                    on_close,
                }
            },
        }
    }
}

fn circumstances(round: &Round) -> Circumstances {
    let resigner = match round.forfeit {
        Some(Forfeit::Resigned(disc)) => Some(disc),
        Some(Forfeit::OutOfTime(_)) | None => None,
    };
    Circumstances { is_own: true, resigner, learner: round.own_disc() }
}

fn offers(game: &Game) -> Vec<(String, String)> {
    let link = platform::site_address()
        .map(|site| (t!("share-link"), format!("{site}#{}", Route::Game(game.to_string()))));
    link.into_iter().chain([(t!("share-moves"), game.to_string())]).collect()
}

fn taking_over(disc: Disc, last: Choices) -> Choices {
    Choices { mode: Mode::Computer, colour: disc.into(), ..last }
}
