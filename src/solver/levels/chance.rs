//! The luck in a move, which comes from the round's seed and the position alone.

use fastrand::Rng;

use crate::game::{COLUMNS, Cells, Column, Viewpoint};

/// Spreads the bits of a seed, since neighbouring ones are common.
pub fn round_seed(seed: u64) -> u64 {
    Rng::with_seed(seed).u64(..)
}

/// Mixing in the position lets one seed serve a whole game.
pub fn turn_rng(seed: u64, view: Viewpoint) -> Rng {
    Rng::with_seed(round_seed(seed) ^ view.key())
}

/// The column of any one of `cells`.
pub fn pick(cells: Cells, rng: &mut Rng) -> Option<Column> {
    shuffled_columns(rng).into_iter().find(|&column| cells.lowest_in(column).is_some())
}

pub fn shuffled_columns(rng: &mut Rng) -> [Column; COLUMNS] {
    let mut columns = Column::ALL;
    for last in 1..COLUMNS {
        // Drawn as a `u32`, since `usize` would give other numbers on the web.
        columns.swap(last, rng.u32(..=last as u32) as usize);
    }
    columns
}
