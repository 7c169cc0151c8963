//! An attempt at one puzzle.

#[cfg(test)]
mod tests;

use super::evidence::settled_marks;
use super::show_me::ShowMe;
use super::{BoardEffect, Job, Mark, Model};
use crate::coach::explain::{Critique, Explanation};
use crate::coach::{Outlook, Puzzle, PuzzleGoal, Query, Trial};
use crate::game::{CELLS, Column, Game};

/// A refutation this short is played out to the end.
const SHOWN_TO_THE_END: usize = 4;

pub struct PuzzleModel {
    puzzle: Puzzle,
    /// The puzzle with the right moves so far.
    asked: Game,
    shown: Game,
    /// The moves that follow by themselves, up to the end of this game.
    playing_to: Game,
    phase: Phase,
    /// Of the first move, once it has been found or given.
    solution: Option<Box<Explanation>>,
    /// Until a wrong move, a hint or the answer.
    is_unaided: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Asking,
    FindingHint,
    Hinting(Box<Explanation>),
    Judging(Column),
    /// The move was right, and the defence is on its way.
    Defending,
    Wrong(Trial, Box<Critique>),
    FindingAnswer,
    ShowingAnswer,
    Solved,
}

pub enum PuzzleEvent {
    Drop(Column),
    Retry,
    Hint,
    Answer,
    /// The player takes the position to the analysis board.
    LookUp,
    Explained(Option<Box<Explanation>>),
    Judged(Option<Box<Critique>>),
    PauseOver,
}

#[derive(Debug, PartialEq)]
pub enum PuzzleFact {
    /// It can no longer be solved at the first try, even after a restart.
    Stumbled,
    /// The answer was shown, here or on the analysis board.
    Revealed,
    Solved {
        is_unaided: bool,
    },
}

type Effects = Vec<BoardEffect<PuzzleFact>>;

impl PuzzleModel {
    pub fn new(puzzle: Puzzle) -> Self {
        let shown = puzzle.game().clone();
        Self {
            asked: shown.clone(),
            playing_to: shown.clone(),
            shown,
            puzzle,
            phase: Phase::Asking,
            solution: None,
            is_unaided: true,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn asked(&self) -> &Game {
        &self.asked
    }

    /// How many right moves the player has made and had answered.
    pub fn moves_found(&self) -> usize {
        (self.asked.moves().len() - self.puzzle.game().moves().len()) / 2
    }

    /// The goal, counted from [`Self::asked`].
    pub fn goal_left(&self) -> PuzzleGoal {
        match self.puzzle.goal() {
            PuzzleGoal::WinIn(discs) => PuzzleGoal::WinIn(discs.saturating_sub(self.moves_found())),
            PuzzleGoal::Save => PuzzleGoal::Save,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Asking | Phase::FindingHint | Phase::Hinting(_))
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.phase, Phase::Wrong(..))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::FindingAnswer | Phase::ShowingAnswer)
    }

    pub fn can_give_up(&self) -> bool {
        self.is_open() || self.is_wrong()
    }

    pub fn marks(&self) -> Vec<Mark> {
        match &self.phase {
            Phase::Hinting(best) => settled_marks(self.shown.position(), best),
            _ => Vec::new(),
        }
    }

    fn next_move(&self) -> Option<Column> {
        self.playing_to.moves().get(self.shown.moves().len()).copied()
    }

    fn step_forward(&mut self, effects: &mut Effects) {
        if let Some(column) = self.next_move() {
            BoardEffect::play(&mut self.shown, column, effects);
        }
        if self.phase == Phase::Defending {
            (self.phase, self.asked) = (Phase::Asking, self.shown.clone());
        }
    }

    /// Lets up to `length` moves of a line follow the one shown.
    fn play_out(&mut self, best: &Explanation, length: usize) {
        let columns = best.line.columns().take(length);
        self.playing_to =
            columns.fold(self.shown.clone(), |game, next| game.then(next).unwrap_or(game));
    }

    /// Takes back a wrong move and its refutation.
    fn ask_again(&mut self, phase: Phase) {
        (self.shown, self.playing_to) = (self.asked.clone(), self.asked.clone());
        self.phase = phase;
    }

    fn stumble(&mut self, effects: &mut Effects) {
        if std::mem::take(&mut self.is_unaided) {
            effects.push(BoardEffect::Remember(PuzzleFact::Stumbled));
        }
    }

    fn reveal(&mut self, effects: &mut Effects) {
        self.stumble(effects);
        effects.push(BoardEffect::Remember(PuzzleFact::Revealed));
    }

    fn judge(&mut self, critique: Box<Critique>, effects: &mut Effects) {
        let Critique { played, reply, .. } = (*critique).clone();
        let outcome = reply.as_ref().map(|reply| (reply.column(), reply.score));
        let (phase, length) = match self.puzzle.judge(self.shown.position(), outcome) {
            Trial::Solved => (Phase::Solved, 0),
            Trial::Continues(_) => (Phase::Defending, 1),
            // Like the task, a slower win is counted from the position that was asked about.
            Trial::Slower(discs) => {
                (Phase::Wrong(Trial::Slower(discs - self.moves_found()), critique), 0)
            }
            trial @ Trial::Refuted(_, outlook) => {
                let is_short = matches!(outlook, Outlook::LossIn(..=SHOWN_TO_THE_END));
                (Phase::Wrong(trial, critique), if is_short { CELLS } else { 1 })
            }
        };
        self.phase = phase;
        if let Some(reply) = reply {
            self.play_out(&reply, length);
        }
        if self.is_wrong() {
            return self.stumble(effects);
        }
        self.solution.get_or_insert(Box::new(played));
        if self.phase == Phase::Solved {
            let solved = PuzzleFact::Solved { is_unaided: self.is_unaided };
            effects.extend([BoardEffect::Solved, BoardEffect::Remember(solved)]);
        }
    }
}

impl Model for PuzzleModel {
    type Event = PuzzleEvent;
    type Fact = PuzzleFact;

    fn update(&mut self, event: PuzzleEvent) -> Effects {
        let mut effects = Vec::new();
        match (event, &self.phase) {
            (PuzzleEvent::Drop(column), _) if self.is_open() => {
                let is_legal = BoardEffect::play(&mut self.shown, column, &mut effects);
                if is_legal {
                    self.phase = Phase::Judging(column);
                }
            }
            (PuzzleEvent::Retry, Phase::Wrong(..)) => self.ask_again(Phase::Asking),
            (PuzzleEvent::Hint, _) if self.is_open() => {
                self.phase = Phase::FindingHint;
                self.stumble(&mut effects);
            }
            (PuzzleEvent::Answer, _) if self.can_give_up() => {
                self.ask_again(Phase::FindingAnswer);
                self.reveal(&mut effects);
            }
            (PuzzleEvent::LookUp, _) if !self.is_over() => self.reveal(&mut effects),
            (PuzzleEvent::Explained(best), Phase::FindingHint | Phase::Hinting(_)) => {
                self.phase = best.map_or(Phase::Asking, Phase::Hinting);
            }
            (PuzzleEvent::Explained(best), Phase::FindingAnswer) => {
                let length = if self.puzzle.goal() == PuzzleGoal::Save { 1 } else { CELLS };
                self.phase = Phase::ShowingAnswer;
                if let Some(best) = best {
                    self.play_out(&best, length);
                    self.solution.get_or_insert(best);
                }
            }
            (PuzzleEvent::Judged(Some(critique)), Phase::Judging(_)) => {
                self.judge(critique, &mut effects)
            }
            (PuzzleEvent::PauseOver, _) => self.step_forward(&mut effects),
            _ => {}
        }
        effects
    }

    /// The line behind a hint, the one that refutes a wrong move, or at the end the whole solution.
    fn line_to_show(&self) -> Option<ShowMe> {
        match &self.phase {
            Phase::Hinting(best) => Some(ShowMe::new(self.asked.clone(), best)),
            Phase::Wrong(_, critique) => Some(ShowMe::new(
                self.asked.then(critique.played.column())?,
                critique.reply.as_ref()?,
            )),
            Phase::Solved | Phase::ShowingAnswer => {
                Some(ShowMe::new(self.puzzle.game().clone(), self.solution.as_ref()?))
            }
            _ => None,
        }
    }

    fn job(&self) -> Option<Job<PuzzleEvent>> {
        Some(match self.phase {
            Phase::Hinting(ref first) if first.can_deepen() => Job::Ask(
                Query::deeper(self.asked.clone(), (**first).clone(), Vec::new())
                    .map(|best| PuzzleEvent::Explained(Some(Box::new(best)))),
            ),
            Phase::FindingHint | Phase::FindingAnswer => Job::Ask(
                Query::explanation(self.asked.clone())
                    .map(|best| PuzzleEvent::Explained(best.map(Box::new))),
            ),
            Phase::Judging(column) => Job::Ask(
                Query::critique(self.asked.clone(), column)
                    .map(|found| PuzzleEvent::Judged(found.map(Box::new))),
            ),
            _ if self.next_move().is_some() => {
                Job::Pause(self.shown.clone(), PuzzleEvent::PauseOver)
            }
            _ => return None,
        })
    }
}
