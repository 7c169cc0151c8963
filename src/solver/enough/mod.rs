//! Why a position is won: a few fours that are enough.
//!
//! The game is solved again under a harder rule. Only some chosen fours count for the winner, while
//! all of the opponent's do. A win under that rule is a win in the real game.
//!
//! A position fails at once if the defender has touched every chosen four, or would by following. It
//! wins if the attacker can follow until one is complete. A line of the defender's does not spoil that
//! if it needs a cell above each free cell of such a four, or two landing cells that can be split.
//!
//! | File | Job |
//! |---|---|
//! | `prover` | Adds fours until they are enough, and then takes away those that are not needed |
//! | `search` | Whether one choice of fours wins |
//! | `habits` | Which move to try first |
//! | `following` | Settles a position without a search |
//! | `memory` | Remembers what has been proved, for every choice at once |
//! | `contest` | The harder rule |

mod contest;
mod following;
mod habits;
mod memory;
mod prover;
mod search;

use serde::{Deserialize, Serialize};

pub use self::prover::Prover;
use crate::game::{Cell, Cells, Disc, Four, Position};

/// Fours with which the winner forces a win, even if no other four counts for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enough {
    /// Whose fours they are.
    pub winner: Disc,
    /// At least one.
    pub fours: Vec<Four>,
    /// Whether it was also proved that without any one of them, the rest are not enough.
    pub each_is_needed: bool,
}

impl Enough {
    /// The fours that the loser has not touched in `position`.
    pub fn open_in(&self, position: Position) -> impl Iterator<Item = Four> {
        let is_lost = move |cell| position.disc_at(cell) == Some(self.winner.other());
        self.fours.iter().copied().filter(move |four| !four.cells().into_iter().any(is_lost))
    }

    /// Whether `cell` lies in one of the fours.
    pub fn has(&self, cell: Cell) -> bool {
        self.cells().contains(cell)
    }

    pub(crate) fn cells(&self) -> Cells {
        self.fours.iter().map(|four| four.cells()).collect()
    }
}
