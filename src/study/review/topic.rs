//! What a review has to say about its board, and the marks that go with that.

use crate::coach::explain::{Critique, Explanation, Fault, Summary};
use crate::game::{Column, Position};
use crate::solver::Score;
use crate::study::Mark;
use crate::study::evidence::{move_marks, reason_marks};

/// A move of the game is discussed on the board before it, and a try on the board after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic<'a> {
    Pending,
    /// The best thing that its side found in the game.
    Find(&'a Critique),
    Best(&'a Critique),
    /// Not best, but not worth correcting.
    Inexact(&'a Critique),
    Error(&'a Critique),
    /// The player is to find a better move than the game's.
    Question,
    /// With what the game's move scored.
    RightTry(&'a Critique, Score),
    WrongTry(&'a Critique),
    /// One off the game, with its best move unless that is on its way or there is none.
    Position(Option<&'a Explanation>),
    End(&'a Summary),
}

impl<'a> Topic<'a> {
    /// The explanation that makes the point, and the move that has to be played before it.
    pub(super) fn subject(self) -> Option<(Option<Column>, &'a Explanation)> {
        Some(match self {
            Self::Find(critique) | Self::Best(critique) => (None, &critique.played),
            Self::Error(critique) if critique.fault != Some(Fault::Misses) => {
                (Some(critique.played.column()), critique.proof())
            }
            Self::Error(critique) | Self::Inexact(critique) => (None, &critique.best),
            Self::RightTry(critique, _) | Self::WrongTry(critique) => {
                (None, critique.reply.as_ref()?)
            }
            Self::Position(best) => (None, best?),
            Self::Pending | Self::Question | Self::End(_) => return None,
        })
    }

    pub(super) fn marks(self, shown: Position, before_try: Position) -> Vec<Mark> {
        match (self, self.subject()) {
            (Self::RightTry(critique, _), _) => {
                let mut marks = reason_marks(before_try, &critique.played);
                // The disc itself is on the board by now.
                marks.retain(|mark| match *mark {
                    Mark::Step { cell, .. } | Mark::Wins(_, cell) => cell != critique.played.cell,
                    _ => true,
                });
                marks
            }
            (Self::WrongTry(_), Some((_, reply))) if reply.score > Score::DRAW => {
                reason_marks(shown, reply)
            }
            (Self::WrongTry(_), _) | (_, None) => Vec::new(),
            (Self::Error(critique), Some((Some(played), reply))) => {
                let mut marks = reason_marks(shown.play(played).unwrap_or(shown), reply);
                marks.push(Mark::DropHere(critique.best.column()));
                marks
            }
            (_, Some((_, explanation))) => move_marks(shown, explanation),
        }
    }
}
