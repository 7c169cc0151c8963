//! One puzzle on the board.

use dioxus::prelude::*;
use futures_util::future::join;

use crate::coach::{Hint, Outlook, Puzzle, Trial};
use crate::game::{Column, Game};
use crate::state::{Action, Attempt, Day, Finish};
use crate::ui::board::Board;
use crate::ui::coaching::{advice, consequence, lit_by};
use crate::ui::controls::Button;
use crate::ui::driver::{Driver, use_driver};
use crate::ui::icon::Glyph;
use crate::ui::route::Route;
use crate::ui::stage::{Message, Tone, TopBar};
use crate::ui::task::use_task;
use crate::ui::words::{colour, list, sentences, t};

/// A refutation this short is played out to the end.
const SHOWN_TO_THE_END: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Asking(Option<Hint>),
    FindingHint,
    Judging(Column),
    /// The move, what it came to, and the best reply.
    Wrong(Column, Trial, Option<Hint>),
    ShowingAnswer,
    Finished,
}

/// Each phase has its own work, which stops when the phase changes.
#[derive(Clone, Copy)]
struct Session {
    driver: Driver,
    puzzle: ReadSignal<Puzzle>,
    daily: Option<Day>,
    /// The puzzle with the right moves so far.
    line: Signal<Game>,
    /// That, and perhaps a wrong move and its refutation.
    shown: Signal<Game>,
    phase: Signal<Phase>,
    finish: Signal<Finish>,
}

#[component]
pub fn PuzzleBoard(
    puzzle: ReadSignal<Puzzle>,
    title: String,
    daily: Option<Day>,
    on_next: EventHandler,
) -> Element {
    let mut session = Session {
        driver: use_driver(),
        puzzle,
        daily,
        line: use_signal(|| puzzle.read().game().clone()),
        shown: use_signal(|| puzzle.read().game().clone()),
        phase: use_signal(|| Phase::Asking(None)),
        finish: use_signal(|| Finish::FirstTry),
    };
    use_task(move || session.work((session.phase)()));

    let (phase, shown) = ((session.phase)(), (session.shown)());
    let hint = if let Phase::Asking(hint) = phase { hint } else { None };
    let is_open = matches!(phase, Phase::Asking(_) | Phase::FindingHint);
    let (is_wrong, is_done) = (
        matches!(phase, Phase::Wrong(..)),
        matches!(phase, Phase::Finished | Phase::ShowingAnswer),
    );
    let (headline, detail, tone) = session.message();
    rsx! {
        div { class: "stage study",
            TopBar {
                up: Route::Puzzles,
                title,
                caption: t!("puzzle-difficulty", difficulty = puzzle.read().difficulty()),
            }
            div { class: "status",
                Message {
                    game: shown.clone(),
                    headline,
                    detail,
                    tone,
                }
            }
            div { class: "board-space",
                Board {
                    open: is_open,
                    lit: lit_by(shown.position(), hint),
                    best: hint.map(|hint| hint.column),
                    game: shown,
                    on_drop: move |column| session.try_move(column),
                }
            }
            div { class: "actions",
                Button {
                    label: t!("retry"),
                    glyph: Glyph::Rematch,
                    primary: is_wrong,
                    disabled: !is_wrong,
                    on_press: move |()| session.return_to_line(Phase::Asking(None), Finish::WithHelp),
                }
                Button {
                    label: t!("hint"),
                    glyph: Glyph::Bulb,
                    shortcut: "H",
                    disabled: !is_open && !is_wrong,
                    on_press: move |()| session.return_to_line(Phase::FindingHint, Finish::WithHelp),
                }
                Button {
                    label: t!("answer"),
                    glyph: Glyph::Eye,
                    disabled: !is_open && !is_wrong,
                    on_press: move |()| session.return_to_line(Phase::ShowingAnswer, Finish::GivenUp),
                }
                Button {
                    label: t!(if is_done { "next" } else { "skip" }),
                    other_label: t!(if is_done { "skip" } else { "next" }),
                    glyph: Glyph::Forward,
                    primary: is_done,
                    guarded: true,
                    on_press: move |()| {
                        // Leaving after a wrong move or a hint counts as failing.
                        if !is_done && (is_wrong || (session.finish)() != Finish::FirstTry) {
                            session.finish.set(Finish::GivenUp);
                            session.record();
                        }
                        on_next(());
                    },
                }
            }
        }
    }
}

impl Session {
    fn try_move(&mut self, column: Column) {
        if let Some(after) = self.driver.try_move(&self.line.peek(), column) {
            self.shown.set(after);
            self.phase.set(Phase::Judging(column));
        }
    }

    fn return_to_line(&mut self, phase: Phase, finish: Finish) {
        self.shown.set(self.line.cloned());
        self.finish.set(finish);
        self.phase.set(phase);
    }

    async fn work(mut self, phase: Phase) {
        let shown = self.shown.peek().clone();
        match phase {
            Phase::FindingHint => self.phase.set(Phase::Asking(self.driver.hint(shown).await)),
            Phase::Judging(column) => self.judge(column, shown).await,
            Phase::Wrong(_, Trial::Refuted(Some(_), outlook), _) => {
                let is_short = matches!(outlook, Outlook::LossIn(..=SHOWN_TO_THE_END));
                self.play_best(if is_short { usize::MAX } else { 1 }).await;
            }
            Phase::ShowingAnswer => {
                self.record();
                let is_save = self.puzzle.peek().discs_to_win() == 0;
                self.play_best(if is_save { 1 } else { usize::MAX }).await;
            }
            Phase::Finished => self.record(),
            Phase::Asking(_) | Phase::Wrong(..) => {}
        }
    }

    async fn judge(mut self, column: Column, after: Game) {
        let reply = self.driver.hint(after.clone()).await;
        let trial = self.puzzle.peek().judge(after.position(), reply);
        let next = match trial {
            Trial::Solved => Phase::Finished,
            Trial::Continues(defence) => {
                self.driver.pause_after(&after).await;
                self.line.set(self.driver.try_move(&after, defence).unwrap_or(after));
                self.shown.set(self.line.peek().clone());
                Phase::Asking(None)
            }
            Trial::Slower(_) | Trial::Refuted(..) => Phase::Wrong(column, trial, reply),
        };
        self.phase.set(next);
    }

    /// Plays up to so many best moves, for both sides.
    async fn play_best(mut self, moves: usize) {
        for _ in 0..moves {
            let game = self.shown.peek().clone();
            let (hint, ()) =
                join(self.driver.hint(game.clone()), self.driver.pause_after(&game)).await;
            let Some(next) = hint.and_then(|hint| self.driver.try_move(&game, hint.column)) else {
                return;
            };
            self.shown.set(next);
        }
    }

    fn record(self) {
        let attempt = Attempt {
            puzzle: self.puzzle.peek().clone(),
            result: *self.finish.peek(),
            daily: self.daily,
        };
        self.driver.send(Action::FinishPuzzle(attempt));
    }

    fn message(self) -> (String, String, Tone) {
        let (puzzle, line) = (self.puzzle.read(), self.line.read());
        let (position, played) =
            (line.position(), (line.moves().len() - puzzle.game().moves().len()) / 2);
        let task = match puzzle.discs_to_win() {
            0 => t!("task-save", colour = colour(position.turn())),
            moves => t!(
                "task-win",
                colour = colour(position.turn()),
                moves = moves.saturating_sub(played)
            ),
        };
        let themes =
            list(puzzle.themes().iter().map(|theme| t!("puzzle-theme", theme = theme.name())));
        let themes = themes.map(|themes| t!("puzzle-themes", themes = themes));
        match (self.phase)() {
            Phase::Asking(Some(hint)) => (task, advice(position, hint), Tone::Plain),
            Phase::Asking(None) if played > 0 => (task, t!("puzzle-keep-going"), Tone::Plain),
            Phase::Asking(None) if puzzle.discs_to_win() == 0 => {
                (task, t!("task-save-detail"), Tone::Plain)
            }
            Phase::Asking(None) => (task, t!("task-win-detail"), Tone::Plain),
            Phase::FindingHint => (task, t!("hint-pending"), Tone::Plain),
            Phase::Judging(_) => (task, String::new(), Tone::Plain),
            Phase::Wrong(_, Trial::Slower(moves), _) => (
                t!("puzzle-slower"),
                t!("puzzle-slower-detail", moves = moves, fastest = puzzle.discs_to_win()),
                Tone::Wrong,
            ),
            Phase::Wrong(column, _, reply) => {
                let allowed = position
                    .play(column)
                    .ok()
                    .zip(reply)
                    .map(|(after, reply)| consequence(column, after, reply));
                (t!("try-wrong"), allowed.unwrap_or_default(), Tone::Wrong)
            }
            Phase::ShowingAnswer => (t!("puzzle-answer"), sentences(themes), Tone::Plain),
            Phase::Finished => (t!("puzzle-solved"), sentences(themes), Tone::Right),
        }
    }
}
