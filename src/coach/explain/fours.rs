//! What a move has to do with the fours that are enough.

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Cells, Position, Viewpoint};
use crate::solver::Enough;

/// What a winning move does for the fours that are enough after it. The first that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    /// Its disc is in one of them.
    Builds,
    /// It makes the opponent block.
    Forces,
    /// It takes a cell from which the opponent would make a threat.
    Guards,
    /// It fills a column beneath one of their cells.
    Climbs,
    /// It keeps out from under their cells, where another safe move would not.
    Waits,
    /// None of these.
    Keeps,
}

/// What a better move does about the fours that a worse one lets through. The first that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Remedy {
    /// It takes one of their cells.
    Spoils,
    /// It keeps out from under their cells, and the worse move does not.
    KeepsOut,
    /// It takes the cell on which the opponent would answer the worse move.
    Forestalls,
    /// It makes a threat.
    Threatens,
    /// None of these, but it does not lose, so they are no longer enough.
    Escapes,
}

/// A move that looks natural and loses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pitfall {
    /// Where its disc would land.
    pub cell: Cell,
    /// What the opponent would win with.
    pub fours: Enough,
    /// What the move that is explained does about them.
    pub remedy: Remedy,
}

impl Role {
    pub(super) fn of(before: Position, cell: Cell, fours: &Enough) -> Self {
        let mover = Viewpoint::of(before);
        let free = fours.cells() - mover.occupied();
        if free.contains(cell) {
            Self::Builds
        } else if mover.with(cell).wins().any() {
            Self::Forces
        } else if mover.opponent().threats_made_by(cell).any() {
            Self::Guards
        } else if (free & Cells::column(cell.column())).any() {
            Self::Climbs
        } else if (free.below() & (mover.safe() - free)).any() {
            Self::Waits
        } else {
            Self::Keeps
        }
    }
}

impl Remedy {
    /// `reply` is the opponent's best answer to the `worse` move.
    pub(super) fn of(before: Position, [better, worse, reply]: [Cell; 3], fours: &Enough) -> Self {
        let under = fours.cells().below();
        if fours.has(better) {
            Self::Spoils
        } else if under.contains(worse) && !under.contains(better) {
            Self::KeepsOut
        } else if better == reply {
            Self::Forestalls
        } else if Viewpoint::of(before).threats_made_by(better).any() {
            Self::Threatens
        } else {
            Self::Escapes
        }
    }
}
