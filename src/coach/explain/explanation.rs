//! A move's score, reason and line.

use serde::{Deserialize, Serialize};

use super::attack::Finish;
use super::best_play::BestPlay;
use super::cause::PlayedMove;
use super::oracle::Oracle;
use super::reason::Reason;
use crate::game::{Cell, Column, Position, Viewpoint};
use crate::solver::{Enough, Score, Stopped};

/// A line of at most this many discs can be followed without its fours.
const SHORT_LINE: usize = 8;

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
    /// A few fours that are enough for the line's winner: after the move, or whatever the move if
    /// the game is lost already. Only deepening finds them.
    pub fours: Option<Enough>,
    /// Whether it has had its second look.
    pub is_deepened: bool,
}

impl Explanation {
    /// Where the disc is dropped.
    pub fn column(&self) -> Column {
        self.cell.column()
    }

    /// Whether deepening may add anything.
    pub fn can_deepen(&self) -> bool {
        let is_long_win = self.score != Score::DRAW && self.line.drops.len() > SHORT_LINE;
        self.awaits_reason() || (is_long_win && !self.is_deepened && !self.reason.is_whole())
    }

    /// Whether deepening may replace its reason.
    pub fn awaits_reason(&self) -> bool {
        let is_settled = self.is_deepened || self.reason.is_whole() || self.reason.is_pressing();
        !is_settled
            && (self.score > Score::DRAW || (self.score == Score::DRAW && !self.reason.is_cause()))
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
        let Some(first) = PlayedMove::new(before, cell, score) else { return Ok(None) };
        let reason = first.purpose(oracle, &line)?;
        Ok(Some(Self { cell, score, reason, line, fours: None, is_deepened: false }))
    }

    /// Why the move wins, if it does and that can be shown. Its reason may only say why it has to
    /// be played.
    pub(super) fn way_to_win(&self, before: Position) -> Option<Reason> {
        PlayedMove::new(before, self.cell, self.score)?.way_to_win(&self.line)
    }
}
