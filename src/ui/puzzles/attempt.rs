//! One puzzle on the board.

use dioxus::prelude::*;

use crate::coach::{Puzzle, PuzzleGoal, Trial};
use crate::state::{Action, Attempt, Day};
use crate::study::puzzle::{Phase, PuzzleEvent, PuzzleFact, PuzzleModel};
use crate::ui::board::Board;
use crate::ui::coaching::{recommendation, refutation};
use crate::ui::controls::{Button, IconButton};
use crate::ui::icon::Glyph;
use crate::ui::model::{Held, use_model};
use crate::ui::route::{self, Route};
use crate::ui::show_me::{ShowMeButtons, narration};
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
    let (headline, detail, tone) = message(&model);
    rsx! {
        div { class: "stage study",
            TopBar {
                up: Route::Puzzles,
                title,
                caption: t!("puzzle-difficulty", difficulty = puzzle.read().difficulty()),
                IconButton {
                    label: t!("analysis-board"),
                    glyph: Glyph::Chart,
                    on_press: move |()| {
                        board.send(PuzzleEvent::LookUp);
                        route::go(Route::Analysis(board.read().shown().to_string()));
                    },
                }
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
            div { class: "actions", dir: model.show_me().map(|_| "ltr"),
                if let Some(line) = model.show_me().cloned() {
                    ShowMeButtons {
                        line,
                        on_stride: move |stride| board.send(PuzzleEvent::Stride(stride)),
                        on_close: move |()| board.send(PuzzleEvent::CloseLine),
                    }
                } else {
                    Buttons { board, on_next }
                }
            }
        }
    }
}

/// Once the attempt is over, the first two step through the answer.
#[component]
fn Buttons(board: Held<PuzzleModel>, on_next: EventHandler) -> Element {
    let model = board.read();
    let (is_wrong, is_over, can_help) = (model.is_wrong(), model.is_over(), model.can_help());
    rsx! {
        Button {
            label: t!(if is_over { "step-back" } else { "retry" }),
            other_label: t!(if is_over { "retry" } else { "step-back" }),
            glyph: if is_over { Glyph::Back } else { Glyph::Rematch },
            shortcut: is_over.then_some("ArrowLeft"),
            primary: is_wrong,
            disabled: !is_wrong && !model.can_go_back(),
            on_press: move |()| board.send(if is_over { PuzzleEvent::Back } else { PuzzleEvent::Retry }),
        }
        Button {
            label: t!(if is_over { "step-forward" } else { "hint" }),
            other_label: t!(if is_over { "hint" } else { "step-forward" }),
            glyph: if is_over { Glyph::Forward } else { Glyph::Bulb },
            shortcut: Some(if is_over { "ArrowRight" } else { "H" }),
            disabled: !can_help && !model.can_go_forward(),
            on_press: move |()| board.send(if is_over { PuzzleEvent::Forward } else { PuzzleEvent::Hint }),
        }
        Button {
            label: t!("show-me"),
            glyph: Glyph::Play,
            disabled: model.line().is_none(),
            on_press: move |()| board.send(PuzzleEvent::ShowMe),
        }
        Button {
            label: t!("answer"),
            glyph: Glyph::Eye,
            disabled: !can_help,
            guarded: true,
            on_press: move |()| board.send(PuzzleEvent::Answer),
        }
        Button {
            label: t!(if is_over { "next" } else { "skip" }),
            other_label: t!(if is_over { "skip" } else { "next" }),
            glyph: Glyph::Forward,
            primary: is_over,
            guarded: true,
            on_press: on_next,
        }
    }
}

fn action(fact: PuzzleFact, puzzle: Puzzle, daily: Option<Day>) -> Action {
    match fact {
        PuzzleFact::Stumbled => Action::Stumble(puzzle.game().clone()),
        PuzzleFact::Solved { is_unaided } => {
            Action::FinishPuzzle(Attempt { puzzle, is_unaided, daily })
        }
    }
}

fn message(model: &PuzzleModel) -> (String, String, Tone) {
    if let Some((headline, detail)) = model.show_me().map(narration) {
        return (headline, detail, Tone::Plain);
    }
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
        (Phase::Hinting(best), _) => (task, recommendation(position, best), Tone::Plain),
        (Phase::Asking, _) => (task, t!(how), Tone::Plain),
        (Phase::FindingHint, _) => (task, t!("hint-pending"), Tone::Plain),
        (Phase::Judging(_) | Phase::Defending, _) => (task, String::new(), Tone::Plain),
        (&Phase::Wrong(Trial::Slower(moves), _), PuzzleGoal::WinIn(fastest)) => (
            t!("puzzle-slower"),
            t!("puzzle-slower-detail", moves = moves, fastest = fastest),
            Tone::Wrong,
        ),
        (Phase::Wrong(_, critique), _) => {
            (t!("try-wrong"), refutation(position, critique), Tone::Wrong)
        }
        (Phase::FindingAnswer | Phase::ShowingAnswer, _) => {
            (t!("puzzle-answer"), idea(model.puzzle()), Tone::Plain)
        }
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
