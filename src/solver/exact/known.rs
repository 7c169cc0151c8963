//! What the book and the table already know of a node's moves.

use std::hint::select_unpredictable;

use super::{bounds::Bounds, children::Children};

pub struct Known {
    /// The most that some move is sure to score.
    pub assured: i32,
    /// That move.
    pub assuring_move: u64,
    /// The moves that are not known to fall short of the target.
    pub open: u64,
    /// The most that any of the others can score.
    pub best_short: i32,
}

impl Known {
    /// `look_up` gives the bounds on the opponent's score after the move to a cell. No branch here
    /// waits for an entry, so they all load at the same time.
    #[inline(always)]
    pub fn gather(children: &Children, target: i32, look_up: impl Fn(u64) -> Bounds) -> Self {
        let nothing = Bounds::UNKNOWN.lower;
        let mut all = Self { assured: nothing, assuring_move: 0, open: 0, best_short: nothing };
        for slot in 0..children.count() {
            let cell = children.cells[slot];
            let Bounds { lower, upper } = -look_up(cell);
            all.assuring_move = select_unpredictable(lower > all.assured, cell, all.assuring_move);
            all.assured = all.assured.max(lower);
            all.open |= select_unpredictable(upper < target, 0, cell);
            all.best_short =
                all.best_short.max(select_unpredictable(upper < target, upper, nothing));
        }
        all
    }
}
