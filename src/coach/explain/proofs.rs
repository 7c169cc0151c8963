//! The prover, behind a record of its answers, as the oracle is for the solver.

use std::collections::VecDeque;

use super::oracle::Oracle;
use super::prepared;
use crate::game::{Cells, Four, Position, Viewpoint};
use crate::solver::{Enough, Prover, Stopped};

/// More sets than any one question asks for.
const CAPACITY: usize = 16;

#[derive(Debug, Default)]
pub struct Proofs {
    prover: Prover,
    recent: VecDeque<(Position, Vec<Four>, Option<Enough>)>,
}

impl Proofs {
    pub fn enough(
        &mut self,
        oracle: &mut Oracle,
        position: Position,
        previous: &[Four],
    ) -> Result<Option<Enough>, Stopped> {
        let (mover, turn) = (Viewpoint::of(position), position.turn());
        let (winner, side) = if oracle.at_least(position, 1)? {
            (turn, mover)
        } else if oracle.at_least(position, 0)? {
            return Ok(None);
        } else {
            (turn.other(), mover.opponent())
        };
        let kept = Vec::from_iter(side.open_fours(Cells::ALL).filter(|it| previous.contains(it)));
        let is_steady = |listed: &Option<Enough>| {
            let is_kept = |it: &Enough| it.fours.iter().all(|four| kept.contains(four));
            kept.is_empty() || listed.as_ref().is_some_and(is_kept)
        };
        if let Some(fours) = prepared::look_up(position).filter(is_steady) {
            return Ok(fours);
        }
        if let Some((.., fours)) = self.recent.iter().find(|it| it.0 == position && it.1 == kept) {
            return Ok(fours.clone());
        }
        let fours = self.prover.enough(position, winner, &kept, Prover::BUDGET, oracle.stop())?;
        self.recent.truncate(CAPACITY - 1);
        self.recent.push_front((position, kept, fours.clone()));
        Ok(fours)
    }
}
