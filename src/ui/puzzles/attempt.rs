//! One puzzle on the board.

use dioxus::prelude::*;

use crate::coach::{Puzzle, PuzzleGoal, Trial};
use crate::platform;
use crate::state::{Attempt, Day, Practice, Progress};
use crate::study::puzzle::{Phase, PuzzleEvent, PuzzleFact, PuzzleModel};
use crate::ui::app::driver::use_driver;
use crate::ui::app::model::{Held, use_model};
use crate::ui::app::route::{self, Route};
use crate::ui::coaching::{hint, refutation};
use crate::ui::controls::icon::Glyph;
use crate::ui::controls::{Button, Check, IconButton, ShareSheet};
use crate::ui::stage::Tone;
use crate::ui::stage::exercise::{Caption, Exercise};
use crate::ui::stage::show_me::ShowMeButton;
use crate::ui::stage::study_bar::{StudyBar, is_in_today};
use crate::ui::words::{colour, sentences, t};

#[component]
pub fn PuzzleBoard(
    puzzle: ReadSignal<Puzzle>,
    title: String,
    daily: Option<Day>,
    on_next: EventHandler,
) -> Element {
    let driver = use_driver();
    let board = use_model(
        || PuzzleModel::new(puzzle()),
        move |fact| remember(fact, puzzle(), daily).into(),
    );
    let mut is_sharing = use_signal(|| false);
    let mut is_asking = use_signal(|| false);
    let model = board.read();
    let caption = daily.map(|day| streak(&driver.state().progress, &puzzle.read(), day));
    let look_up = move |()| {
        board.send(PuzzleEvent::LookUp);
        route::go(Route::Analysis(board.read().shown().to_string()));
    };
    let top_bar = rsx! {
        StudyBar { up: Route::Puzzles, title, caption,
            IconButton {
                label: t!("analysis-board"),
                glyph: Glyph::Board,
                on_press: move |()| {
                    let is_over = board.read().is_over();
                    if is_over { look_up(()) } else { is_asking.set(true) }
                },
            }
            IconButton { label: t!("share"), glyph: Glyph::Share, on_press: move |()| is_sharing.set(true) }
        }
    };
    rsx! {
        Exercise {
            board,
            top_bar,
            game: model.shown().clone(),
            saying: message(&model),
            open: model.is_open(),
            marks: model.marks(),
            on_drop: move |column| board.send(PuzzleEvent::Drop(column)),
            Buttons { board, on_next }
        }
        if is_sharing() {
            ShareSheet {
                title: t!("share-puzzle"),
                offers: vec![(t!("share-link"), link(&puzzle.read()))],
                on_close: move |()| is_sharing.set(false),
            }
        }
        if is_asking() {
            Check {
                title: t!("look-up-title"),
                consequence: t!(if daily.is_some() { "look-up-daily" } else { "look-up-cost" }),
                confirm: t!("look-up-confirm"),
                decline: t!("look-up-decline"),
                on_confirm: look_up,
                on_close: move |()| is_asking.set(false),
            }
        }
    }
}

/// An app that knows no site shares only the fragment, which Paste a game opens.
fn link(puzzle: &Puzzle) -> String {
    let site = platform::site_address().unwrap_or_default();
    format!("{site}#{}", Route::SharedPuzzle(puzzle.game().to_string()))
}

fn streak(progress: &Progress, puzzle: &Puzzle, today: Day) -> String {
    let streak = t!("daily-streak", days = progress.daily.length_on(today));
    match progress.daily.includes(today) {
        true if progress.has_finished(puzzle) => {
            t!("side-by-side", first = t!("daily-solved"), next = streak)
        }
        false if progress.has_seen_answer(puzzle.game(), today) => t!("daily-revealed"),
        _ => streak,
    }
}

#[component]
fn Buttons(board: Held<PuzzleModel>, on_next: EventHandler) -> Element {
    let model = board.read();
    let (is_wrong, is_over) = (model.is_wrong(), model.is_over());
    let skips = !is_over && !is_in_today();
    rsx! {
        Button {
            label: t!("retry"),
            glyph: Glyph::Rematch,
            primary: is_wrong,
            disabled: !is_wrong,
            on_press: move |()| board.send(PuzzleEvent::Retry),
        }
        ShowMeButton { board, can_hint: model.is_open(), on_hint: move |()| board.send(PuzzleEvent::Hint) }
        Button {
            label: t!("answer"),
            glyph: Glyph::Eye,
            disabled: !model.can_give_up(),
            on_press: move |()| board.send(PuzzleEvent::Answer),
        }
        Button {
            label: t!(if skips { "skip" } else { "next" }),
            other_label: t!(if skips { "next" } else { "skip" }),
            glyph: Glyph::Forward,
            primary: is_over,
            disabled: !is_over && !skips,
            once: true,
            on_press: on_next,
        }
    }
}

fn remember(fact: PuzzleFact, puzzle: Puzzle, daily: Option<Day>) -> Practice {
    match fact {
        PuzzleFact::Stumbled => Practice::Stumble(puzzle.game().clone()),
        PuzzleFact::Revealed => Practice::Reveal(puzzle.game().clone()),
        PuzzleFact::Solved { is_unaided } => {
            Practice::FinishPuzzle(Attempt { puzzle, is_unaided, daily })
        }
    }
}

fn message(model: &PuzzleModel) -> Caption {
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
        (Phase::Hinting(best), _) => (task, hint(position, best), Tone::Plain),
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

/// The idea of a save is that of the attack that it stops.
fn idea(puzzle: &Puzzle) -> String {
    let id =
        if puzzle.goal() == PuzzleGoal::Save { "puzzle-themes-stopped" } else { "puzzle-themes" };
    let theme = puzzle.idea().map(|theme| t!("puzzle-theme", theme = theme.name()));
    sentences(theme.map(|themes| t!(id, themes = themes)))
}
