//! One puzzle on the board.

use dioxus::prelude::*;

use crate::coach::{Puzzle, PuzzleGoal, Trial};
use crate::state::{Action, Attempt, Day, Finish};
use crate::study::puzzle::{Phase, PuzzleEvent, PuzzleFact, PuzzleModel, Solving};
use crate::ui::board::Board;
use crate::ui::coaching::{advice, consequence};
use crate::ui::controls::Button;
use crate::ui::icon::Glyph;
use crate::ui::model::use_model;
use crate::ui::route::Route;
use crate::ui::stage::{Message, Tone, TopBar};
use crate::ui::words::{colour, list, sentences, t};

#[component]
pub fn PuzzleBoard(
    puzzle: ReadSignal<Puzzle>,
    title: String,
    daily: Option<Day>,
    on_next: EventHandler,
) -> Element {
    let board = use_model(|| PuzzleModel::new(puzzle()), move |fact| action(fact, puzzle(), daily));
    let model = board.read();
    let (is_wrong, is_over) = (model.is_wrong(), model.is_over());
    let can_help = model.is_open() || is_wrong;
    let (headline, detail, tone) = message(&model);
    // Once it is over, the first two buttons step through the answer.
    let (first, second) = match is_over {
        true => (PuzzleEvent::Back, PuzzleEvent::Forward),
        false => (PuzzleEvent::Retry, PuzzleEvent::Hint),
    };
    rsx! {
        div { class: "stage study",
            TopBar {
                up: Route::Puzzles,
                title,
                caption: t!("puzzle-difficulty", difficulty = puzzle.read().difficulty()),
            }
            div { class: "status",
                Message {
                    game: model.shown().clone(),
                    headline,
                    detail,
                    tone,
                    refused: board.refused(),
                }
            }
            div { class: "board-space",
                Board {
                    game: model.shown().clone(),
                    open: model.is_open(),
                    marks: model.marks(),
                    numbered_rows: true,
                    on_drop: move |column| board.send(PuzzleEvent::Drop(column)),
                }
            }
            div { class: "actions",
                Button {
                    label: t!(if is_over { "step-back" } else { "retry" }),
                    other_label: t!(if is_over { "retry" } else { "step-back" }),
                    glyph: if is_over { Glyph::Back } else { Glyph::Rematch },
                    shortcut: is_over.then_some("ArrowLeft"),
                    primary: is_wrong,
                    disabled: !is_wrong && !model.can_go_back(),
                    on_press: move |()| board.send(first),
                }
                Button {
                    label: t!(if is_over { "step-forward" } else { "hint" }),
                    other_label: t!(if is_over { "hint" } else { "step-forward" }),
                    glyph: if is_over { Glyph::Forward } else { Glyph::Bulb },
                    shortcut: Some(if is_over { "ArrowRight" } else { "H" }),
                    disabled: !can_help && !model.can_go_forward(),
                    on_press: move |()| board.send(second),
                }
                Button {
                    label: t!("answer"),
                    glyph: Glyph::Eye,
                    disabled: !can_help,
                    on_press: move |()| board.send(PuzzleEvent::Answer),
                }
                Button {
                    label: t!(if is_over { "next" } else { "skip" }),
                    other_label: t!(if is_over { "skip" } else { "next" }),
                    glyph: if is_over { Glyph::Play } else { Glyph::Forward },
                    primary: is_over,
                    guarded: true,
                    on_press: move |()| {
                        board.send(PuzzleEvent::Leave);
                        on_next(());
                    },
                }
            }
        }
    }
}

fn action(fact: PuzzleFact, puzzle: Puzzle, daily: Option<Day>) -> Action {
    let PuzzleFact::Ended(solving) = fact;
    let result = match solving {
        Solving::Unaided => Finish::FirstTry,
        Solving::Aided => Finish::WithHelp,
        Solving::GivenUp => Finish::GivenUp,
    };
    Action::FinishPuzzle(Attempt { puzzle, result, daily })
}

fn message(model: &PuzzleModel) -> (String, String, Tone) {
    let (position, goal) = (model.asked().position(), model.goal_left());
    let colour = colour(position.turn());
    let (task, how) = match goal {
        PuzzleGoal::Save => (t!("task-save", colour = colour), "task-save-detail"),
        PuzzleGoal::WinIn(moves) => (
            t!("task-win", colour = colour, moves = moves),
            if model.moves_found() > 0 { "puzzle-keep-going" } else { "task-win-detail" },
        ),
    };
    match (model.phase(), goal) {
        (Phase::Asking(Some(hint)), _) => (task, advice(position, hint), Tone::Plain),
        (Phase::Asking(None), _) => (task, t!(how), Tone::Plain),
        (Phase::FindingHint, _) => (task, t!("hint-pending"), Tone::Plain),
        (Phase::Judging(_) | Phase::Defending, _) => (task, String::new(), Tone::Plain),
        (Phase::Wrong(_, Trial::Slower(moves), _), PuzzleGoal::WinIn(fastest)) => (
            t!("puzzle-slower"),
            t!("puzzle-slower-detail", moves = moves, fastest = fastest),
            Tone::Wrong,
        ),
        (Phase::Wrong(column, _, reply), _) => {
            let after = position.play(column).ok();
            let allowed = after.zip(reply).map(|(after, reply)| consequence(column, after, reply));
            (t!("try-wrong"), allowed.unwrap_or_default(), Tone::Wrong)
        }
        (Phase::ShowingAnswer, _) => (t!("puzzle-answer"), idea(model.puzzle()), Tone::Plain),
        (Phase::Solved, _) => (t!("puzzle-solved"), idea(model.puzzle()), Tone::Solved),
    }
}

/// The themes of a save are those of the attack that it stops.
fn idea(puzzle: &Puzzle) -> String {
    let id =
        if puzzle.goal() == PuzzleGoal::Save { "puzzle-themes-stopped" } else { "puzzle-themes" };
    let themes = list(puzzle.themes().iter().map(|theme| t!("puzzle-theme", theme = theme.name())));
    sentences(themes.map(|themes| t!(id, themes = themes)))
}
