//! Sets of cells as the bits of a `u64`, one byte to a column. This is what lies under `Cells`, and
//! what the inner loops of the searches work on.
//!
//! ```text
//!  5 13 21 29 37 45 53
//!  4 12 20 28 36 44 52
//!  3 11 19 27 35 43 51
//!  2 10 18 26 34 42 50
//!  1  9 17 25 33 41 49
//!  0  8 16 24 32 40 48
//! ```
//!
//! The two spare bits on top of each column stay clear, so no line wraps round an edge.

use super::Column;

/// Bits from one column to the next.
pub const STRIDE: usize = 8;
/// The lowest cell of every column.
pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
/// Every cell.
pub const BOARD: u64 = BOTTOM * 0x3f;

/// Shifts that step along a column, a row and the two diagonals.
pub const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

pub const fn column(column: Column) -> u64 {
    0x3f << (column.index() * STRIDE)
}

/// The cell where a disc would land in each open column: adding one to a stack carries to its top.
pub const fn landing_cells(occupied: u64) -> u64 {
    (occupied + BOTTOM) & BOARD
}

/// The same cells seen from behind the board.
pub const fn mirrored(cells: u64) -> u64 {
    cells.swap_bytes() >> STRIDE
}

pub fn has_four(discs: u64) -> bool {
    STEPS.iter().any(|&step| {
        let pairs = discs & (discs >> step);
        pairs & (pairs >> (2 * step)) != 0
    })
}

/// The cells, free or not, that would give `discs` four in a row.
pub fn completing_cells(discs: u64) -> u64 {
    let on_top_of_three = (discs << 1) & (discs << 2) & (discs << 3);
    let sideways = gaps(discs, STEPS[1]) | gaps(discs, STEPS[2]) | gaps(discs, STEPS[3]);
    (on_top_of_three | sideways) & BOARD
}

/// The `_` of `xxx_` and `xx_x`, then of `_xxx` and `x_xx`, in one direction.
pub fn gaps(discs: u64, step: usize) -> u64 {
    let two_before = (discs << step) & (discs << (2 * step));
    let two_after = (discs >> step) & (discs >> (2 * step));
    two_before & ((discs << (3 * step)) | (discs >> step))
        | two_after & ((discs >> (3 * step)) | (discs << step))
}
