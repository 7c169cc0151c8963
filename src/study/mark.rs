//! What can be marked on a board. Each mark has one meaning on every screen.

use crate::game::{Cell, Column, Disc};

/// The board itself marks the landing cells, the last move and a finished line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Drop here.
    DropHere(Column),
    /// The same, large enough for someone who cannot read a number.
    Arrow(Cell),
    /// That side wins on this cell.
    Wins(Disc, Cell),
    /// Keep out of this cell: a drop here gives up the win, or loses.
    HandsOver(Cell),
    /// A move of the line being shown, counted from 1.
    Step { cell: Cell, disc: Disc, number: u8 },
    /// If the other side takes `lower`, `answerer` takes the cell above.
    Pair { lower: Cell, answerer: Disc },
    /// The ends of a four that would be completed.
    Four(Cell, Cell),
    /// The move that was played from here in the game.
    Played(Column),
    /// The cell to look at.
    Look(Cell),
    /// A row to look at, counted from 0.
    Row(usize),
}
