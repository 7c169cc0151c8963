//! The follow-up strategy, which settles a position without a search.
//!
//! The side that has just moved, the *follower*, answers every disc of the *leader* by dropping on
//! top of it. That hands it every second cell of each column:
//!
//! ```text
//!  F F F F F F F    F  claimed by the follower
//!  . . . . . . .    .  left to the leader
//!  F F F F F F F    *  spare
//!  . . . . . . .
//!  F F * o * F F
//!  . . x x o . .
//! ```
//!
//! A column with an odd number of empty cells starts with a *spare* cell. When the leader takes one
//! spare the follower takes another, so there must be an even number of them. For White as the
//! follower there always is. Black needs a threat on row 3 or 5: by claiming the odd rows of that
//! one column, which the leader can then never fill, it adds or removes a spare.
//!
//! If the leader has no line even with all the spares, the follower cannot lose.

use super::node::{ACROSS, FALLING, RISING, UP, all_if, lowest};
use crate::game::{
    Disc, ROWS,
    bitboard::{BOARD, BOTTOM, has_four},
};

/// Rows 1, 3 and 5, counting from 1 at the bottom.
const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
const EVEN_ROWS: u64 = ODD_ROWS << UP;

/// How the board fills up if one side does nothing but follow.
#[derive(Clone, Copy)]
pub struct FollowUp {
    /// The follower's discs and the cells that it claims.
    follower_cells: u64,
    /// The cells above a claimed threat: the game ends before anyone gets there.
    out_of_reach: u64,
    /// The first cell of each line that the leader might still complete.
    pub leader_lines: u64,
}

impl FollowUp {
    /// `discs` and `threats` belong to `follower`. The leader is to move and cannot win at once.
    #[inline(always)]
    pub fn new(follower: Disc, discs: u64, threats: u64, occupied: u64) -> Self {
        let above_landing = BOARD & !(occupied | (occupied + BOTTOM));
        let (claimed_rows, can_follow) = match follower {
            Disc::White => (EVEN_ROWS, !0),
            Disc::Black => {
                let odd_threat = lowest(threats & ODD_ROWS & above_landing);
                let foot = (odd_threat >> (2 * UP) | odd_threat >> (4 * UP)) & BOTTOM;
                let its_column = (foot << ROWS) - foot;
                (EVEN_ROWS ^ its_column, all_if(odd_threat != 0))
            }
        };
        let claimed = claimed_rows & above_landing & can_follow;
        let follower_cells = discs | claimed;
        let out_of_reach = above(threats & claimed);
        let leader_cells = BOARD & !follower_cells & !out_of_reach;

        // A row that lies directly on one of the follower's is completed too late.
        let undercut = line_starts(follower_cells, ACROSS) << UP;
        // A side that cannot follow can still block every upright line, as they come one at a time.
        let leader_lines = line_starts(leader_cells, UP) & can_follow
            | line_starts(leader_cells, ACROSS) & !undercut
            | line_starts(leader_cells, RISING)
            | line_starts(leader_cells, FALLING);
        Self { follower_cells, out_of_reach, leader_lines }
    }

    /// The least that the follower scores, if the strategy leaves the leader without a line.
    #[inline(always)]
    pub fn guaranteed_score(self) -> Option<i32> {
        if self.leader_lines != 0 {
            return None;
        }
        // A win scores 1, and one more for every two cells that are still empty then.
        let win_leaving = |empty: u32| 1 + empty as i32 / 2;
        let has_line_in_rows =
            |rows: u32| has_four(self.follower_cells & (BOTTOM * ((1 << rows) - 1)));
        Some(if self.out_of_reach != 0 {
            win_leaving(self.out_of_reach.count_ones())
        } else if !has_four(self.follower_cells) {
            0
        } else if has_line_in_rows(2) {
            win_leaving(4)
        } else if has_line_in_rows(4) {
            win_leaving(2)
        } else {
            win_leaving(0)
        })
    }
}

/// The first cell of every four in a row among `cells`, in one direction.
#[inline(always)]
fn line_starts(cells: u64, step: usize) -> u64 {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// Every cell that has one of `cells` somewhere beneath it.
///
/// Subtracting one from a column flips its bits up to the lowest that is set. A guard bit on top
/// keeps the borrow from running into the next column.
#[inline(always)]
fn above(cells: u64) -> u64 {
    let guarded = cells | BOTTOM << ROWS;
    BOARD & !(guarded ^ (guarded - BOTTOM))
}
