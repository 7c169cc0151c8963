//! A set of cells, over the bits of [`bitboard`].

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub};

use super::bitboard::{self, BOARD, BOTTOM, STEPS, STRIDE};
use super::{Cell, Column};

/// Any of the board's cells. It iterates column by column, and from the bottom up.
///
/// `&`, `|` and `-` take another set or a single [`Cell`], and `!` gives the rest of the board.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(u64);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(BOARD);
    /// Rows 1, 3 and 5, counting from 1 at the bottom.
    pub const ODD_ROWS: Self = Self(BOTTOM * 0b01_0101);
    /// Rows 2, 4 and 6.
    pub const EVEN_ROWS: Self = Self(BOTTOM * 0b10_1010);

    /// Bits that stand for no cell are dropped.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & BOARD)
    }

    pub const fn bits(self) -> u64 {
        self.0
    }

    pub const fn column(column: Column) -> Self {
        Self(bitboard::column(column))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn any(self) -> bool {
        self.0 != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & cell.bit() != 0
    }

    pub fn first(self) -> Option<Cell> {
        let bit = self.0.trailing_zeros() as usize;
        Cell::new(Column::from_index(bit / STRIDE)?, bit % STRIDE)
    }

    /// The cell, if there is exactly one.
    pub fn only(self) -> Option<Cell> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    /// The lowest of these cells in `column`.
    pub fn lowest_in(self, column: Column) -> Option<Cell> {
        (self & Self::column(column)).first()
    }

    /// The lowest of these cells in each column, from the centre outwards.
    pub fn centre_first(self) -> impl Iterator<Item = Cell> {
        Column::CENTRE_FIRST.into_iter().filter_map(move |column| self.lowest_in(column))
    }

    pub fn to_vec(self) -> Vec<Cell> {
        self.into_iter().collect()
    }

    /// The cell right above each.
    pub const fn above(self) -> Self {
        Self::from_bits(self.0 << 1)
    }

    /// The cell right below each.
    pub const fn below(self) -> Self {
        Self::from_bits(self.0 >> 1)
    }

    /// The cells, free or not, that would give discs on these four in a row.
    pub fn completing(self) -> Self {
        Self(bitboard::completing_cells(self.0))
    }

    /// The same, apart: upright, across, and on a diagonal.
    pub fn completing_by_slant(self) -> [Self; 3] {
        let [upright, across, rising, falling] =
            STEPS.map(|step| Self::from_bits(bitboard::gaps(self.0, step)));
        [upright, across, rising | falling]
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(cell.bit())
    }
}

impl<T: Into<Self>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl From<&[Cell]> for Cells {
    fn from(cells: &[Cell]) -> Self {
        cells.iter().copied().collect()
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Remaining;

    fn into_iter(self) -> Remaining {
        Remaining(self)
    }
}

/// The cells of a set that have not been handed out yet.
#[derive(Clone, Debug)]
pub struct Remaining(Cells);

impl Iterator for Remaining {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0 = self.0 - cell;
        Some(cell)
    }
}

impl<T: Into<Self>> BitAnd<T> for Cells {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Self>> BitOr<T> for Cells {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for Cells {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl<T: Into<Self>> BitAndAssign<T> for Cells {
    fn bitand_assign(&mut self, other: T) {
        *self = *self & other;
    }
}

impl<T: Into<Self>> BitOrAssign<T> for Cells {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn it_behaves_as_an_ordered_set_and_nothing_leaves_the_board() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let [a, b] = [(); 2].map(|()| BTreeSet::from_iter(Cell::all().filter(|_| rng.bool())));
            let [x, y] = [&a, &b].map(|set| Cells::from_iter(set.iter().copied()));
            assert!((x & y).into_iter().eq(&a & &b) && (x | y).into_iter().eq(&a | &b));
            assert!((x - y).into_iter().eq(&a - &b));
            assert!((!x).into_iter().eq(Cell::all().filter(|cell| !a.contains(cell))));
            for (moved, up) in [(x.above(), 1), (x.below(), -1)] {
                assert_eq!(moved, a.iter().filter_map(|cell| cell.offset(0, up)).collect());
            }
        }
    }
}
