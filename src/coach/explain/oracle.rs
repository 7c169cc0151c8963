//! The solver, behind a record of its answers.
//!
//! A stopped question is asked again from its start. An explanation takes hundreds of searches,
//! more than the solver itself keeps, so this record is what lets it pass over the finished ones.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::game::Position;
use crate::solver::{Score, Solver, Stopped};

/// Far more positions than any one question asks about.
const CAPACITY: usize = 20_000;

/// What each position is known to score.
pub type KnownScores = HashMap<Position, RangeInclusive<Score>>;

pub struct Oracle<'a> {
    solver: &'a mut Solver,
    known: &'a mut KnownScores,
    stop: &'a mut dyn FnMut() -> bool,
}

impl<'a> Oracle<'a> {
    pub fn new(
        solver: &'a mut Solver,
        known: &'a mut KnownScores,
        stop: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        if known.len() > CAPACITY {
            known.clear();
        }
        Self { solver, known, stop }
    }

    pub fn score(&mut self, position: Position) -> Result<Score, Stopped> {
        let (lowest, highest) = self.range(position);
        if lowest == highest {
            return Ok(lowest);
        }
        let score = self.solver.solve(position, self.stop)?;
        self.learn(position, score);
        Ok(score)
    }

    /// Records a score that follows from others.
    pub fn learn(&mut self, position: Position, score: Score) {
        self.known.insert(position, score..=score);
    }

    /// Whether `position` scores at least `value`, which may lie beyond the scale.
    pub fn at_least(&mut self, position: Position, value: i8) -> Result<bool, Stopped> {
        let (lowest, highest) = self.range(position);
        let open = Score::new(value).filter(|&score| lowest < score && score <= highest);
        let (Some(score), Some(below)) = (open, Score::new(value - 1)) else {
            return Ok(value <= lowest.value());
        };
        let is_reached = self.solver.at_least(position, score, self.stop)?;
        self.known.insert(position, if is_reached { score..=highest } else { lowest..=below });
        Ok(is_reached)
    }

    /// Whether the move that led to `after` scores at least `score`.
    pub fn move_keeps(&mut self, after: Position, score: Score) -> Result<bool, Stopped> {
        Ok(!self.at_least(after, 1 - score.value())?)
    }

    pub fn stop(&mut self) -> &mut dyn FnMut() -> bool {
        self.stop
    }

    fn range(&self, position: Position) -> (Score, Score) {
        self.known.get(&position).cloned().unwrap_or(Score::MIN..=Score::MAX).into_inner()
    }
}
