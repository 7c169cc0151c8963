//! The review of any game. Nothing here changes the game that it shows.

mod actions;
mod commentary;
mod graph;
mod outcomes;
mod summary;

use dioxus::prelude::*;

use self::actions::Actions;
use self::commentary::Commentary;
use self::graph::{Graph, Moments};
pub use self::outcomes::Outcomes;
use self::summary::SummaryTable;
use crate::game::{CELLS, Disc, Game};
use crate::platform;
use crate::state::{Action, Choices, Forfeit, Mode, Round, RoundId, Subject};
use crate::study::review::{Circumstances, ReviewEvent, ReviewFact, ReviewModel, Topic};
use crate::ui::app::driver::use_driver;
use crate::ui::app::model::use_model;
use crate::ui::app::route::{Link, Route};
use crate::ui::board::Board;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::controls::{IconButton, ShareSheet};
use crate::ui::new_game::NewGameSheet;
use crate::ui::stage::move_list::MoveList;
use crate::ui::stage::{Blank, Message, TopBar};
use crate::ui::words::names::pairing;
use crate::ui::words::reading::{linked_game, notation_fault};
use crate::ui::words::t;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Share,
    PlayOn,
}

/// `round` tells apart the player's rounds that have these same moves.
#[component]
pub fn ReviewScreen(moves: String, round: Option<RoundId>) -> Element {
    match linked_game(&moves) {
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
        || {
            ReviewModel::new(
                game(),
                known,
                Some(&driver.state_now().analyses.tree(&Subject::Game(game()))),
            )
        },
        move |fact| match fact {
            ReviewFact::Puzzle(puzzle) => Action::AddOwnPuzzle(puzzle),
            ReviewFact::Mistake(before) => Action::AddMistake(before),
            ReviewFact::Explored(tree) => {
                let subject = Subject::Game(game());
                let kept = driver.state_now().analyses.tree(&subject);
                let new = tree.lines().into_iter().find(|line| !kept.contains(line));
                Action::Explore(subject, crate::game::tree::Edit::Add(new.unwrap_or_default()))
            }
        },
    );
    let mut sheet = use_signal(|| None);

    let model = board.read();
    let (review, shown, step) = (model.review(), model.shown().clone(), model.step());
    let (percent_done, position) = (review.percent_done(), shown.position());
    let Commentary { headline, detail, tone } = Commentary::on(&model);
    let on_board = model.line().map_or(&shown, |line| line.shown()).clone();
    let length = model.game().moves().len();
    let errors = review.judgements().filter(|judgement| judgement.is_error());
    let errors: Vec<Game> = errors.map(|error| model.game().prefix(error.index + 1)).collect();
    let on_step = move |step| board.send(ReviewEvent::Show(game.read().prefix(step)));
    let on_close = move |()| sheet.set(None);

    rsx! {
        div {
            class: "stage study review",
            "data-swipes": (model.is_on_game() || model.line().is_some()).then_some(""),
            TopBar {
                up: Route::Games,
                title: t!("review"),
                caption: caption(&model, own.as_deref().map(pairing)),
                Link {
                    to: Route::Analysis(format!("{shown}?game={game}")),
                    class: "icon-button",
                    label: t!("analysis-board"),
                    Icon { glyph: Glyph::Board }
                }
                IconButton {
                    label: t!("share"),
                    glyph: Glyph::Share,
                    on_press: move |()| sheet.set(Some(Sheet::Share)),
                }
            }
            div { class: "status",
                Graph { review, length, step, on_step }
                if !matches!(model.topic(), Topic::End(_)) {
                    Moments {
                        moments: model.summary().map(|summary| in_order(&summary.moments)),
                        percent_done,
                        step,
                        on_step,
                    }
                }
                Message {
                    game: on_board.clone(),
                    headline,
                    detail,
                    tone,
                    refused: board.refused(),
                }
                if let Topic::End(summary) = model.topic() {
                    SummaryTable { highlights: summary.highlights, on_step }
                }
            }
            MoveList {
                tree: model.tree().clone(),
                at: model.discussed(),
                errors,
                on_pick: move |path| board.send(ReviewEvent::Discuss(path)),
            }
            div { class: "board-space labelled",
                div {
                    Outcomes {
                        position,
                        scores: model.answers().columns(position),
                        hidden: model.hides_outcomes(),
                    }
                    Board {
                        game: on_board,
                        open: model.is_open(),
                        marks: model.marks(),
                        numbered_rows: true,
                        on_drop: move |column| board.send(ReviewEvent::Drop(column)),
                    }
                }
            }
            Actions { board, on_play_on: move |()| sheet.set(Some(Sheet::PlayOn)) }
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

/// Which move is discussed, and who played the game.
fn caption(model: &ReviewModel, pairing: Option<String>) -> Option<String> {
    let (number, total) = (model.step() + 1, model.game().moves().len());
    let place = (number <= total).then(|| t!("graph-move", number = number, total = total));
    place
        .into_iter()
        .chain(pairing)
        .reduce(|first, next| t!("side-by-side", first = first, next = next))
}

fn in_order(moments: &[usize]) -> Vec<usize> {
    (0..CELLS).filter(|step| moments.contains(step)).collect()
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
