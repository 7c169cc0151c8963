//! A position played out against Perfect, which stops at the move that throws it away.

#[cfg(test)]
mod tests;

use super::evidence::{played_marks, reply_marks, settled_marks};
use super::show_me::ShowMe;
use super::{BoardEffect, Job, Mark, Model};
use crate::coach::Query;
use crate::coach::drill::Target;
use crate::coach::explain::{Critique, Explanation, Reason};
use crate::game::{Column, Four, Game};
use crate::solver::{Score, Strength};

pub struct DrillModel {
    /// Up to the player's present turn.
    asked: Game,
    /// The same, and then the move that was tried.
    shown: Game,
    purpose: Purpose,
    /// Chooses among Perfect's equal moves.
    seed: u32,
    /// For the player. Perfect's replies never change it.
    score: Option<Score>,
    phase: Phase,
    /// Those of the latest hint, which the next keeps to.
    fours: Vec<Four>,
    is_unaided: bool,
    /// Playing on after a mended move is for fun, and cannot undo that.
    has_passed: bool,
    /// How to win, as it was drawn on the first position.
    plan: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// Win it if it is won, and else hold the draw.
    PlayOut,
    /// Find one move that is no error.
    Mend,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Weighing,
    /// The position is lost or over, so there is nothing to play for.
    Hopeless,
    Asking,
    FindingHint,
    Hinting(Box<Explanation>),
    Judging(Column),
    Thrown(Box<Critique>),
    Mended(Box<Critique>),
    /// Perfect is thinking, or has this reply ready.
    Replying(Option<Column>),
    Passed,
}

pub enum DrillEvent {
    Drop(Column),
    Retry,
    Hint,
    /// After a mended move.
    PlayOn,
    Weighed(Score),
    Explained(Option<Box<Explanation>>),
    Judged(Option<Box<Critique>>),
    Chosen(Option<Column>),
    PauseOver,
}

#[derive(Debug, PartialEq)]
pub struct Passed {
    pub is_unaided: bool,
}

type Effects = Vec<BoardEffect<Passed>>;

impl DrillModel {
    pub fn new(start: Game, purpose: Purpose, seed: u32) -> Self {
        Self {
            shown: start.clone(),
            asked: start,
            purpose,
            seed,
            score: None,
            phase: Phase::Weighing,
            fours: Vec::new(),
            is_unaided: true,
            has_passed: false,
            plan: Vec::new(),
        }
    }

    /// For a drill that is taken up where it was left.
    pub fn after_help(self, was_helped: bool) -> Self {
        Self { is_unaided: !was_helped, ..self }
    }

    pub fn with_plan(self, plan: Vec<Mark>) -> Self {
        Self { plan, ..self }
    }

    pub fn asked(&self) -> &Game {
        &self.asked
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// For the side to move at [`Self::asked`].
    pub fn score(&self) -> Option<Score> {
        self.score
    }

    pub fn is_unaided(&self) -> bool {
        self.is_unaided
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Asking | Phase::FindingHint | Phase::Hinting(_))
    }

    pub fn is_thrown(&self) -> bool {
        matches!(self.phase, Phase::Thrown(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Passed | Phase::Mended(_) | Phase::Hopeless)
    }

    pub fn can_play_on(&self) -> bool {
        matches!(&self.phase, Phase::Mended(critique)
            if critique.reply.is_some() && Target::of(critique.played.score).is_some())
    }

    pub fn marks(&self) -> Vec<Mark> {
        let (before, shown) = (self.asked.position(), self.shown.position());
        match &self.phase {
            Phase::Hinting(best) => settled_marks(before, best),
            Phase::Thrown(critique) => {
                critique.reply.iter().flat_map(|reply| reply_marks(shown, reply)).collect()
            }
            Phase::Mended(critique) => played_marks(before, &critique.played),
            Phase::Passed => Vec::new(),
            _ => self.rest_of_plan(),
        }
    }

    /// The marks that play has not overtaken. A plan whose winning cell is gone has none.
    fn rest_of_plan(&self) -> Vec<Mark> {
        let position = self.shown.position();
        let is_free = |cell| position.disc_at(cell).is_none();
        if self.plan.iter().any(|mark| matches!(*mark, Mark::Wins(_, cell) if !is_free(cell))) {
            return Vec::new();
        }
        let stands = |mark: &Mark| match *mark {
            Mark::Pair { lower, answerer } => {
                position.disc_at(lower) != Some(answerer) && lower.offset(0, 1).is_some_and(is_free)
            }
            Mark::Look(cell) => is_free(cell),
            Mark::Wins(..) | Mark::Four(..) => true,
            _ => false,
        };
        self.plan.iter().copied().filter(stands).collect()
    }

    fn judge(&mut self, critique: Box<Critique>, effects: &mut Effects) {
        let played = &critique.played;
        let is_kept = match self.purpose {
            Purpose::Mend => !critique.is_error(),
            Purpose::PlayOut => Target::of(played.score) == Target::of(critique.best.score),
        };
        if !is_kept {
            (self.phase, self.is_unaided) = (Phase::Thrown(critique), false);
            return;
        }
        self.score = Some(played.score);
        let is_dead = critique.reply.as_ref().is_none_or(|reply| reply.reason == Reason::DeadDraw);
        match self.purpose {
            Purpose::Mend => self.pass(Phase::Mended(critique), effects),
            Purpose::PlayOut if is_dead => self.pass(Phase::Passed, effects),
            Purpose::PlayOut => self.phase = Phase::Replying(None),
        }
    }

    fn pass(&mut self, phase: Phase, effects: &mut Effects) {
        effects.push(BoardEffect::Solved);
        if !std::mem::replace(&mut self.has_passed, true) {
            effects.push(BoardEffect::Remember(Passed { is_unaided: self.is_unaided }));
        }
        self.phase = phase;
    }
}

impl Model for DrillModel {
    type Event = DrillEvent;
    type Fact = Passed;

    fn update(&mut self, event: DrillEvent) -> Effects {
        let mut effects = Vec::new();
        match (event, &self.phase) {
            (DrillEvent::Drop(column), _) if self.is_open() => {
                let is_legal = BoardEffect::play(&mut self.shown, column, &mut effects);
                if is_legal {
                    self.phase = Phase::Judging(column);
                }
            }
            (DrillEvent::Retry, Phase::Thrown(_)) => {
                (self.shown, self.phase) = (self.asked.clone(), Phase::Asking);
            }
            (DrillEvent::Hint, _) if self.is_open() => {
                (self.phase, self.is_unaided) = (Phase::FindingHint, false);
            }
            (DrillEvent::PlayOn, _) if self.can_play_on() => {
                (self.purpose, self.phase) = (Purpose::PlayOut, Phase::Replying(None));
            }
            (DrillEvent::Weighed(score), Phase::Weighing) => {
                let has_point = self.purpose == Purpose::Mend || Target::of(score).is_some();
                let is_on = has_point && self.asked.position().outcome().is_none();
                self.phase = if is_on { Phase::Asking } else { Phase::Hopeless };
                self.score = Some(score);
            }
            (DrillEvent::Explained(best), Phase::FindingHint | Phase::Hinting(_)) => {
                if let Some(enough) = best.as_ref().and_then(|best| best.fours.as_ref()) {
                    self.fours.clone_from(&enough.fours);
                }
                self.phase = best.map_or(Phase::Asking, Phase::Hinting);
            }
            (DrillEvent::Judged(Some(critique)), Phase::Judging(_)) => {
                self.judge(critique, &mut effects)
            }
            (DrillEvent::Chosen(reply), Phase::Replying(None)) => {
                self.phase = reply.map_or(Phase::Passed, |reply| Phase::Replying(Some(reply)));
            }
            (DrillEvent::PauseOver, &Phase::Replying(Some(reply))) => {
                BoardEffect::play(&mut self.shown, reply, &mut effects);
                (self.asked, self.phase) = (self.shown.clone(), Phase::Asking);
                if self.shown.position().outcome().is_some() {
                    self.pass(Phase::Passed, &mut effects);
                }
            }
            _ => {}
        }
        effects
    }

    /// The line behind a hint, or the one that follows the move tried.
    fn line_to_show(&self) -> Option<ShowMe> {
        let best = match &self.phase {
            Phase::Hinting(best) => best,
            Phase::Thrown(critique) | Phase::Mended(critique) => critique.reply.as_ref()?,
            _ => return None,
        };
        Some(ShowMe::new(self.shown.clone(), best))
    }

    fn job(&self) -> Option<Job<DrillEvent>> {
        let (asked, shown) = (self.asked.clone(), self.shown.clone());
        Some(Job::Ask(match self.phase {
            Phase::Weighing => Query::score(asked).map(DrillEvent::Weighed),
            Phase::FindingHint => {
                Query::explanation(asked).map(|best| DrillEvent::Explained(best.map(Box::new)))
            }
            Phase::Hinting(ref first) if first.can_deepen() => {
                let query = Query::deeper(asked, (**first).clone(), self.fours.clone());
                query.map(|best| DrillEvent::Explained(Some(Box::new(best))))
            }
            Phase::Judging(column) => {
                Query::critique(asked, column).map(|found| DrillEvent::Judged(found.map(Box::new)))
            }
            Phase::Replying(None) => {
                Query::choice(shown, Strength::HIGHEST, self.seed).map(DrillEvent::Chosen)
            }
            Phase::Replying(Some(_)) => return Some(Job::Pause(shown, DrillEvent::PauseOver)),
            _ => return None,
        }))
    }
}
