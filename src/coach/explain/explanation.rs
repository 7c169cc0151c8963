//! A move's score, reason and line.

use serde::{Deserialize, Serialize};

use super::attack::Finish;
use super::best_play::BestPlay;
use super::cause::Move;
use super::oracle::Oracle;
use super::reason::Reason;
use crate::game::{Cell, Column, Position, Viewpoint};
use crate::solver::{Score, Stopped};

/// A move, why it is played, and how the game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// Where the disc lands.
    pub cell: Cell,
    /// For the side that plays it.
    pub score: Score,
    /// What it does.
    pub reason: Reason,
    /// The move itself, and best play after it.
    pub line: BestPlay,
}

impl Explanation {
    /// Where the disc is dropped.
    pub fn column(&self) -> Column {
        self.cell.column()
    }

    pub(super) fn of_best(
        oracle: &mut Oracle,
        position: Position,
    ) -> Result<Option<Self>, Stopped> {
        let (score, line) = (oracle.score(position)?, BestPlay::from(oracle, position)?);
        Self::of_line(oracle, position, score, line)
    }

    /// The move on `cell`, which may be a bad one, given the best `reply` if the game goes on.
    pub(super) fn of_played(
        oracle: &mut Oracle,
        before: Position,
        cell: Cell,
        score: Score,
        reply: Option<&Self>,
    ) -> Result<Option<Self>, Stopped> {
        let mut line = reply.map(|reply| reply.line.clone()).unwrap_or_default();
        line.drops.insert(0, cell);
        if line.drops.len() == 2 && score < Score::DRAW {
            line.finish = Finish::of(Viewpoint::of(before).opponent());
        }
        Self::of_line(oracle, before, score, line)
    }

    fn of_line(
        oracle: &mut Oracle,
        before: Position,
        score: Score,
        line: BestPlay,
    ) -> Result<Option<Self>, Stopped> {
        let Some(&cell) = line.drops.first() else { return Ok(None) };
        let Some(first) = Move::new(before, cell, score) else { return Ok(None) };
        Ok(Some(Self { cell, score, reason: first.purpose(oracle, &line)?, line }))
    }

    /// Why the move wins, if it does and that can be shown. Its reason may only say why it has to
    /// be played.
    pub(super) fn way_to_win(&self, before: Position) -> Option<Reason> {
        Move::new(before, self.cell, self.score)?.way_to_win(&self.line)
    }
}
