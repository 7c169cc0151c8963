//! A short number for each position, so that a sorted book has small gaps between its entries.
//!
//! From the top bit down, a code is the shape and then the colours. The shape has, for each column
//! from the left, a one and then a zero for each disc. The colours have, for each column from the
//! left and each disc from the top, a one if it is the mover's:
//!
//! ```text
//!  . . . o . . .
//!  . . . x x . .    o to move:   1 1 1 100 10 1 1   10 0
//!                                      shape        colours
//! ```
//!
//! Of a position and its mirror image, the smaller code stands for both.

use crate::game::{COLUMNS, bitboard::mirrored};

/// The most discs in a book's position. Its code has 55 bits.
pub const MAX_DISCS: usize = 24;

/// The code for a key, in which each column is a byte with a marker bit on top of its discs.
pub fn of(key: u64) -> u64 {
    as_it_stands(key).min(as_it_stands(mirrored(key)))
}

fn as_it_stands(key: u64) -> u64 {
    let (mut shape, mut colours, mut discs) = (0_u64, 0_u64, 0);
    for &column in &key.to_le_bytes()[..COLUMNS] {
        let height = (column | 1).ilog2();
        shape = (shape << 1 | 1) << height;
        colours = colours << height | u64::from(column) & !(1 << height);
        discs += height;
    }
    shape << discs | colours
}

/// A code has a bit for each column and two for each disc.
pub fn disc_count(code: u64) -> i32 {
    (u64::BITS - code.leading_zeros()).saturating_sub(COLUMNS as u32) as i32 / 2
}
