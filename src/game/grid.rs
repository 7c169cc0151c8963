//! Discs placed freely, as in a picture or while a position is being set up.

use serde::{Deserialize, Serialize};

use super::{COLUMNS, Cell, Disc, Position, ROWS};

/// Any discs in any cells, whether or not play could lead to them. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid([[Option<Disc>; ROWS]; COLUMNS]);

impl Grid {
    /// The grid that has `disc_at(cell)` in each cell.
    pub fn from_fn(mut disc_at: impl FnMut(Cell) -> Option<Disc>) -> Self {
        let mut grid = Self::default();
        Cell::all().for_each(|cell| grid.set(cell, disc_at(cell)));
        grid
    }

    /// The disc in `cell`, if any.
    pub const fn disc_at(&self, cell: Cell) -> Option<Disc> {
        self.0[cell.column().index()][cell.row()]
    }

    /// Puts a disc in `cell`, or empties it. No other disc moves.
    pub const fn set(&mut self, cell: Cell, disc: Option<Disc>) {
        self.0[cell.column().index()][cell.row()] = disc;
    }

    /// How many discs have this colour.
    pub fn count(&self, disc: Disc) -> usize {
        self.bits(disc).count_ones() as usize
    }

    /// The discs that stand right above an empty cell, from the left.
    pub fn floating(&self) -> impl Iterator<Item = Cell> {
        let is_empty = |cell| self.disc_at(cell).is_none();
        Cell::all().filter(move |&cell| !is_empty(cell) && cell.offset(0, -1).is_some_and(is_empty))
    }

    pub(super) fn bits(&self, disc: Disc) -> u64 {
        Cell::all().filter(|&cell| self.disc_at(cell) == Some(disc)).map(Cell::bit).sum()
    }
}

impl From<Position> for Grid {
    fn from(position: Position) -> Self {
        Self::from_fn(|cell| position.disc_at(cell))
    }
}
