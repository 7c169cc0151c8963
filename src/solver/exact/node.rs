//! A position as the search sees it. A *threat* is an empty cell that would complete a line.
//!
//! The free functions have no branches, so that the compiler can run them in vector lanes.

use super::score::{last_disc_to_score, win_with};
use crate::game::{
    Disc, Position,
    bitboard::{BOTTOM, STRIDE, completing_cells, landing_cells},
};

/// Shifts that step along a line.
pub const UP: usize = 1;
pub const ACROSS: usize = STRIDE;
pub const RISING: usize = STRIDE + 1;
pub const FALLING: usize = STRIDE - 1;

/// An unfinished position. The search only visits those in which the mover cannot win at once and
/// has a safe move.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub mover: u64,
    pub occupied: u64,
    pub mover_threats: u64,
    pub waiter_threats: u64,
    /// The landing cells after which the opponent cannot win at once.
    pub safe_moves: u64,
    pub discs: i32,
}

impl Node {
    pub fn new(position: Position) -> Self {
        Self::from_bits(position.mover_bits(), position.mover_bits() | position.waiter_bits())
    }

    pub fn from_bits(mover: u64, occupied: u64) -> Self {
        let waiter_threats = threats(mover ^ occupied, occupied);
        Self {
            mover,
            occupied,
            mover_threats: threats(mover, occupied),
            waiter_threats,
            safe_moves: safe_moves(occupied, waiter_threats),
            discs: occupied.count_ones() as i32,
        }
    }

    #[inline(always)]
    pub fn waiter(&self) -> u64 {
        self.mover ^ self.occupied
    }

    #[inline(always)]
    pub fn turn(&self) -> Disc {
        if self.discs & 1 == 0 { Disc::Black } else { Disc::White }
    }

    /// The node after the mover fills the landing cell `cell`.
    #[inline(always)]
    pub fn play(&self, cell: u64) -> Self {
        let threats = threats(self.mover | cell, self.occupied | cell);
        self.play_known(cell, threats, safe_moves(self.occupied | cell, threats))
    }

    /// As `play`, where the mover's threats and the safe replies have been worked out already.
    #[inline(always)]
    pub fn play_known(&self, cell: u64, threats: u64, replies: u64) -> Self {
        Self {
            mover: self.waiter(),
            occupied: self.occupied | cell,
            mover_threats: self.waiter_threats & !cell,
            waiter_threats: threats,
            safe_moves: replies,
            discs: self.discs + 1,
        }
    }

    /// A number that no other position has: a byte for each column, in which a marker bit sits on
    /// top of the discs and the mover's discs are ones.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.mover + self.occupied + BOTTOM
    }

    /// The key of `self.play(cell)`.
    #[inline(always)]
    pub fn key_after(&self, cell: u64) -> u64 {
        self.waiter() + self.occupied + BOTTOM + cell
    }

    pub fn can_win_at_once(&self) -> bool {
        self.mover_threats & landing_cells(self.occupied) != 0
    }

    /// The mover's score if the game is won `plies` discs from now: the mover wins if that is odd.
    #[inline(always)]
    pub fn score_in(&self, plies: i32) -> i32 {
        let win = win_with(self.discs + plies);
        if plies & 1 == 1 { win } else { -win }
    }

    /// How many more discs can matter to whether the mover scores at least `target`.
    ///
    /// To reach a positive target the mover must win within an odd number of discs. To reach any
    /// other it must hold out for an even number.
    #[inline(always)]
    pub fn horizon(&self, target: i32) -> i32 {
        if target > 0 {
            (last_disc_to_score(target) - self.discs - 1) | 1
        } else {
            (last_disc_to_score(1 - target) - self.discs) & !1
        }
    }
}

/// The empty cells that would give `discs` four in a row.
#[inline(always)]
pub fn threats(discs: u64, occupied: u64) -> u64 {
    completing_cells(discs) & !occupied
}

/// The landing cells after which an opponent with `threats` cannot win at once.
///
/// A threat on a landing cell must be blocked, two cannot be, and no disc may go under a threat.
#[inline(always)]
pub fn safe_moves(occupied: u64, threats: u64) -> u64 {
    let landing = landing_cells(occupied);
    let urgent = landing & threats;
    let candidates = urgent | landing & all_if(urgent == 0);
    candidates & all_if(without_lowest(urgent) == 0) & !(threats >> UP)
}

/// Every bit if `condition` holds, and otherwise none.
#[inline(always)]
pub fn all_if(condition: bool) -> u64 {
    u64::from(condition).wrapping_neg()
}

#[inline(always)]
pub fn lowest(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
}

#[inline(always)]
pub fn without_lowest(cells: u64) -> u64 {
    cells & cells.wrapping_sub(1)
}

/// Each of `cells` alone, lowest first.
#[inline(always)]
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let cell = lowest(cells);
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}
