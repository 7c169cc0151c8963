//! A position as the search sees it. A *threat* is an empty cell that would complete a line.
//!
//! Functions over [`Lanes`] have no branches, and serve one board or a vector of them.

use super::cpu::Lanes;
use crate::game::{
    Disc, Position, ROWS,
    bitboard::{BOARD, BOTTOM, STRIDE, landing_cells},
};
use crate::solver::score::{last_disc_to_score, win_with};

/// Shifts that step along a line.
pub const UP: usize = 1;
pub const ACROSS: usize = STRIDE;
pub const RISING: usize = STRIDE + 1;
pub const FALLING: usize = STRIDE - 1;

/// Rows 1, 3 and 5, counting from 1 at the bottom.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;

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
    /// The cell just filled; none at the root of a search.
    pub last_disc: u64,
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
            last_disc: 0,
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
            last_disc: cell,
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

/// The first cell of every four in a row among `cells`, in one direction.
#[inline(always)]
pub fn line_starts<L: Lanes>(cells: L, step: usize) -> L {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// All four cells of the lines that begin at `starts`.
#[inline(always)]
pub fn cells_of<L: Lanes>(starts: L, step: usize) -> L {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

/// Every cell that has one of `cells` somewhere beneath it.
///
/// Subtracting one from a column flips its bits up to the lowest that is set. A guard bit on top
/// keeps the borrow from running into the next column.
#[inline(always)]
pub fn above<L: Lanes>(cells: L) -> L {
    let guarded = cells | cells.filled(BOTTOM << ROWS);
    cells.filled(BOARD).without(guarded ^ guarded.minus(cells.filled(BOTTOM)))
}

/// The empty cells that would give `discs` four in a row.
#[inline(always)]
pub fn threats<L: Lanes>(discs: L, occupied: L) -> L {
    let on_top_of_three = (discs << UP) & (discs << (2 * UP)) & (discs << (3 * UP));
    let sideways = gaps(discs, ACROSS) | gaps(discs, RISING) | gaps(discs, FALLING);
    (on_top_of_three | sideways) & occupied.filled(BOARD).without(occupied)
}

/// The `_` of `xxx_` and `xx_x`, then of `_xxx` and `x_xx`, in one direction.
#[inline(always)]
fn gaps<L: Lanes>(discs: L, step: usize) -> L {
    let (before, after) = (discs << step, discs >> step);
    let two_before = before & (discs << (2 * step));
    let two_after = after & (discs >> (2 * step));
    two_before & (discs << (3 * step) | after) | two_after & (discs >> (3 * step) | before)
}

/// The landing cells after which an opponent with `threats` cannot win at once.
///
/// A threat on a landing cell must be blocked, two cannot be, and no disc may go under a threat.
#[inline(always)]
pub fn safe_moves<L: Lanes>(occupied: L, threats: L) -> L {
    let landing = occupied.plus(occupied.filled(BOTTOM)) & occupied.filled(BOARD);
    let urgent = landing & threats;
    let candidates = urgent | landing & urgent.all_if_empty();
    (candidates & urgent.without_lowest().all_if_empty()).without(threats >> UP)
}

/// Removes the lowest of `cells` and returns it; 0 if there is none.
#[inline(always)]
pub fn take_lowest(cells: &mut u64) -> u64 {
    let lowest = cells.lowest();
    *cells = cells.without_lowest();
    lowest
}

/// Each of `cells` alone, lowest first.
#[inline(always)]
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || (cells != 0).then(|| take_lowest(&mut cells)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::exact::oracle;

    #[test]
    fn a_move_is_safe_exactly_if_the_opponent_cannot_then_win_at_once() {
        for position in oracle::positions(0..=41, 1).take(3000) {
            let node = Node::new(position);
            for column in position.legal_moves() {
                let cell = position.landing_cell(column).unwrap().bit();
                let child = position.play(column).unwrap();
                assert_eq!(node.safe_moves & cell == 0, oracle::wins_at_once(child), "{child:?}");
                assert_eq!(node.play(cell).can_win_at_once(), oracle::wins_at_once(child));
                assert_eq!(node.key_after(cell), Node::new(child).key());
            }
        }
    }

    #[test]
    fn the_horizon_is_the_last_disc_whose_win_decides_the_question() {
        for position in oracle::positions(0..=36, 2).take(200) {
            let node = Node::new(position);
            for target in (node.score_in(2) + 1)..=node.score_in(1) {
                let horizon = node.horizon(target);
                assert_eq!(node.score_in(horizon) >= target, target > 0);
                assert_eq!(node.score_in(horizon + 2) >= target, target <= 0);
            }
        }
    }
}
