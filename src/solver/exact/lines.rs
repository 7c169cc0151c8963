//! A set of sideways lines as the bits of one word.
//!
//! A line's bit is that of its leftmost cell, which lies in the low half of a board. Diagonals move
//! to the high half, where the rising ones start on rows 1 to 3 and the falling ones on rows 4 to 6.

use std::hint::select_unpredictable;

use super::node::{ACROSS, FALLING, RISING, line_starts};
use crate::game::bitboard::STRIDE;

const DIAGONALS: usize = 32;

/// The cells of the line with each bit.
const CELLS: [u64; 64] = {
    let (mut cells, mut bit) = ([0; 64], 0);
    while bit < 64 {
        let step = match bit {
            ..DIAGONALS => ACROSS,
            _ if bit % STRIDE < 3 => RISING,
            _ => FALLING,
        };
        cells[bit] = (1 | 1 << step | 1 << (2 * step) | 1 << (3 * step)) << (bit % DIAGONALS);
        bit += 1;
    }
    cells
};

/// The lines through the cell with each bit.
const THROUGH: [u64; 64] = {
    let (mut through, mut both) = ([0; 64], 0);
    while both < 64 * 64 {
        let (cell, line) = (both / 64, both % 64);
        through[cell] |= (CELLS[line] >> cell & 1) << line;
        both += 1;
    }
    through
};

#[derive(Clone, Copy)]
pub struct LineSet(u64);

impl LineSet {
    /// Those that lie wholly in `cells`.
    #[inline(always)]
    pub fn among(cells: u64) -> Self {
        let diagonals = line_starts(cells, RISING) | line_starts(cells, FALLING);
        Self(line_starts(cells, ACROSS) | diagonals << DIAGONALS)
    }

    /// The cells of a line that ends by row 4, or else by row 5, or else of any.
    #[inline(always)]
    pub fn lowest(self) -> Option<u64> {
        let prefer = |all: u64, some: u64| select_unpredictable(all & some != 0, all & some, all);
        let lines = prefer(prefer(self.0, const { up_to_row(4) }), const { up_to_row(5) });
        (lines != 0).then(|| CELLS[lines.trailing_zeros() as usize])
    }

    #[inline(always)]
    pub fn within(self, cells: u64) -> Self {
        Self(self.0 & Self::among(cells).0)
    }

    /// Less those through `cell`.
    #[inline(always)]
    pub fn without(self, cell: u64) -> Self {
        Self(self.0 & !through(cell))
    }

    /// Less those through both cells.
    #[inline(always)]
    pub fn without_both(self, first: u64, second: u64) -> Self {
        Self(self.0 & !(through(first) & through(second)))
    }
}

/// The lines in the lowest `rows` rows.
const fn up_to_row(rows: u32) -> u64 {
    let across = (1 << rows) - 1;
    let rising = across >> 3;
    0x0101_0101 * (across | (rising | rising << 3) << DIAGONALS)
}

#[inline(always)]
fn through(cell: u64) -> u64 {
    THROUGH[cell.trailing_zeros() as usize % 64]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Four, bitboard::BOARD};

    #[test]
    fn every_sideways_four_is_handed_out_once_and_the_low_ones_first() {
        let (mut lines, mut found) = (LineSet::among(BOARD), Vec::new());
        while let Some(line) = lines.lowest() {
            found.push(line);
            lines = lines.without_both(1 << line.trailing_zeros(), 1 << line.ilog2());
        }
        let top_row = |&line: &u64| line.to_le_bytes().into_iter().max().unwrap().ilog2() + 1;
        assert!(found.iter().map(top_row).map(|row| row.max(4)).is_sorted());

        let is_sideways = |&line: &u64| line >> line.trailing_zeros() != 0b1111;
        let fours = Four::ALL.iter().map(|four| four.cells().bits());
        let mut expected: Vec<_> = fours.filter(is_sideways).collect();
        expected.sort_unstable();
        found.sort_unstable();
        assert_eq!(found, expected);
    }
}
