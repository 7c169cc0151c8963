//! An attempt at one puzzle.

#[cfg(test)]
mod tests;

use super::hint::hint_marks;
use super::{BoardEffect, Job, Mark, Model};
use crate::coach::{Hint, Outlook, Puzzle, PuzzleGoal, Query, Trial};
use crate::game::tree::Tree;
use crate::game::{CELLS, Column, Game};

/// A refutation this short is played out to the end.
const SHOWN_TO_THE_END: usize = 4;

pub struct PuzzleModel {
    puzzle: Puzzle,
    /// Everything played. Once the attempt is over, the main line is the answer.
    tree: Tree,
    shown: Game,
    /// How many discs were on the board when the player was last asked for a move.
    asked_at: usize,
    phase: Phase,
    /// How many more best moves are to be played out, for both sides.
    to_play_out: usize,
    /// The next of them, once it is known.
    coming: Option<Column>,
    solving: Solving,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Asking(Option<Hint>),
    FindingHint,
    Judging(Column),
    /// The move was right, and the defence is on its way.
    Defending,
    /// The move, what it came to, and the best reply.
    Wrong(Column, Trial, Option<Hint>),
    ShowingAnswer,
    Solved,
}

/// How an attempt has gone so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solving {
    Unaided,
    /// After a wrong move or a hint.
    Aided,
    GivenUp,
}

#[derive(Clone, Copy)]
pub enum PuzzleEvent {
    Drop(Column),
    Retry,
    Hint,
    Answer,
    /// Through the answer.
    Back,
    Forward,
    Leave,
    /// The best move in the position shown, if there is any.
    Best(Option<Hint>),
    PauseOver,
}

#[derive(Debug, PartialEq)]
pub enum PuzzleFact {
    Ended(Solving),
}

type Effects = Vec<BoardEffect<PuzzleFact>>;

impl PuzzleModel {
    pub fn new(puzzle: Puzzle) -> Self {
        let shown = puzzle.game().clone();
        Self {
            tree: Tree::from(&shown),
            asked_at: shown.moves().len(),
            shown,
            puzzle,
            phase: Phase::Asking(None),
            to_play_out: 0,
            coming: None,
            solving: Solving::Unaided,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The puzzle with the right moves so far.
    pub fn asked(&self) -> Game {
        self.shown.prefix(self.asked_at)
    }

    /// How many right moves the player has made and had answered.
    pub fn moves_found(&self) -> usize {
        (self.asked_at - self.puzzle.game().moves().len()) / 2
    }

    /// The goal, counted from [`Self::asked`].
    pub fn goal_left(&self) -> PuzzleGoal {
        match self.puzzle.goal() {
            PuzzleGoal::WinIn(discs) => PuzzleGoal::WinIn(discs.saturating_sub(self.moves_found())),
            PuzzleGoal::Save => PuzzleGoal::Save,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Asking(_) | Phase::FindingHint)
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.phase, Phase::Wrong(..))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::ShowingAnswer)
    }

    pub fn can_go_back(&self) -> bool {
        self.is_over() && self.shown != *self.puzzle.game()
    }

    pub fn can_go_forward(&self) -> bool {
        self.is_over() && (self.shown != self.tree.main_line() || self.to_play_out > 0)
    }

    pub fn marks(&self) -> Vec<Mark> {
        match self.phase {
            Phase::Asking(Some(hint)) => hint_marks(self.shown.position(), hint),
            _ => Vec::new(),
        }
    }

    fn play(&mut self, column: Column, effects: &mut Effects) -> bool {
        let is_played = BoardEffect::play(&mut self.shown, column, effects);
        self.tree.add(&self.shown);
        is_played
    }

    /// Takes back a wrong move and its refutation.
    fn ask_again(&mut self, phase: Phase) {
        if let Phase::Wrong(..) = self.phase {
            self.tree.delete(&self.shown.prefix(self.asked_at + 1));
        }
        self.shown.truncate(self.asked_at);
        (self.phase, self.to_play_out, self.coming) = (phase, 0, None);
    }

    fn end(&mut self, solving: Solving, effects: &mut Effects) {
        self.solving = solving;
        effects.push(BoardEffect::Remember(PuzzleFact::Ended(solving)));
    }

    fn judge(&mut self, column: Column, reply: Option<Hint>, effects: &mut Effects) {
        let trial = self.puzzle.judge(self.shown.position(), reply);
        (self.phase, self.coming, self.to_play_out) = match trial {
            Trial::Solved => (Phase::Solved, None, 0),
            Trial::Continues(defence) => (Phase::Defending, Some(defence), 1),
            Trial::Refuted(Some(refutation), outlook) => {
                let is_short = matches!(outlook, Outlook::LossIn(..=SHOWN_TO_THE_END));
                let length = if is_short { CELLS } else { 1 };
                (Phase::Wrong(column, trial, reply), Some(refutation), length)
            }
            // Like the task, a slower win is counted from the position that was asked about.
            Trial::Slower(discs) => {
                (Phase::Wrong(column, Trial::Slower(discs - self.moves_found()), reply), None, 0)
            }
            Trial::Refuted(None, _) => (Phase::Wrong(column, trial, reply), None, 0),
        };
        match self.phase {
            Phase::Solved => self.end(self.solving, effects),
            Phase::Wrong(..) => self.solving = Solving::Aided,
            _ => {}
        }
    }

    fn play_coming(&mut self, effects: &mut Effects) {
        let Some(column) = self.coming.take() else { return };
        self.play(column, effects);
        let is_finished = self.shown.position().outcome().is_some();
        self.to_play_out = if is_finished { 0 } else { self.to_play_out - 1 };
        if self.phase == Phase::Defending {
            (self.phase, self.asked_at) = (Phase::Asking(None), self.shown.moves().len());
        }
    }

    /// Best moves are added at the end of the line, and wait while the player looks further back.
    fn is_playing_out(&self) -> bool {
        self.to_play_out > 0 && self.tree.continuations(&self.shown).is_empty()
    }
}

impl Model for PuzzleModel {
    type Event = PuzzleEvent;
    type Fact = PuzzleFact;

    fn update(&mut self, event: PuzzleEvent) -> Effects {
        let mut effects = Vec::new();
        let can_help = self.is_open() || self.is_wrong();
        match (event, self.phase) {
            (PuzzleEvent::Drop(column), _) if self.is_open() => {
                let is_played = self.play(column, &mut effects);
                self.phase = if is_played { Phase::Judging(column) } else { self.phase };
            }
            (PuzzleEvent::Retry, Phase::Wrong(..)) => self.ask_again(Phase::Asking(None)),
            (PuzzleEvent::Hint, _) if can_help => {
                self.ask_again(Phase::FindingHint);
                self.solving = Solving::Aided;
            }
            (PuzzleEvent::Answer, _) if can_help => {
                self.ask_again(Phase::ShowingAnswer);
                self.to_play_out = if self.puzzle.goal() == PuzzleGoal::Save { 1 } else { CELLS };
                self.end(Solving::GivenUp, &mut effects);
            }
            (PuzzleEvent::Back, _) if self.can_go_back() => {
                self.shown.truncate(self.shown.moves().len() - 1);
            }
            (PuzzleEvent::Forward, _) if self.can_go_forward() => {
                match self.tree.continuations(&self.shown).first() {
                    Some(&column) => _ = self.play(column, &mut effects),
                    None => self.play_coming(&mut effects),
                }
            }
            (PuzzleEvent::Leave, _) if !self.is_over() && self.solving == Solving::Aided => {
                self.end(Solving::GivenUp, &mut effects);
            }
            (PuzzleEvent::Best(hint), Phase::FindingHint) => self.phase = Phase::Asking(hint),
            (PuzzleEvent::Best(reply), Phase::Judging(column)) => {
                self.judge(column, reply, &mut effects);
            }
            (PuzzleEvent::Best(best), _) if self.is_playing_out() => {
                self.coming = best.map(|hint| hint.column);
            }
            (PuzzleEvent::PauseOver, _) if self.is_playing_out() => self.play_coming(&mut effects),
            _ => {}
        }
        effects
    }

    fn job(&self) -> Option<Job<PuzzleEvent>> {
        let ask = || Job::Ask(Query::hint(self.shown.clone()).map(PuzzleEvent::Best));
        match (self.phase, self.coming) {
            (Phase::FindingHint | Phase::Judging(_), _) => Some(ask()),
            _ if !self.is_playing_out() => None,
            (_, Some(_)) => Some(Job::Pause(self.shown.clone(), PuzzleEvent::PauseOver)),
            (_, None) => Some(ask()),
        }
    }
}
