//! Threes sorted by the way they run, since some are harder to notice than others.

use crate::game::bitboard::{BOARD, STEPS};

/// The cells, free or not, that would give `discs` four upright, across, and on a diagonal.
pub fn completing_cells_by_slant(discs: u64) -> [u64; 3] {
    let [upright, across, rising, falling] = STEPS.map(|step| {
        let two_before = (discs << step) & (discs << (2 * step));
        let two_after = (discs >> step) & (discs >> (2 * step));
        let cells = two_before & ((discs << (3 * step)) | (discs >> step))
            | two_after & ((discs >> (3 * step)) | (discs << step));
        cells & BOARD
    });
    [upright, across, rising | falling]
}
