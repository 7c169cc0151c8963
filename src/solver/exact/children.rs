//! What each safe move leads to, worked out for several moves at a time.
//!
//! Each loop over `LANES` does the same branch-free arithmetic for every move, which the compiler
//! turns into AVX2, NEON or wasm SIMD instructions. A lane without a move holds the cell 0.

use super::{
    follow_up::FollowUp,
    node::{Node, all_if, lowest, safe_moves, threats},
};
use crate::game::Disc;

/// Moves in one batch.
const LANES: usize = 4;
/// Room for seven moves in whole batches.
pub const SLOTS: usize = 8;

/// The safe moves of a node, from the left, in the first `count` slots of each array.
#[derive(Default)]
#[repr(C, align(32))]
pub struct Children {
    /// Where the disc lands.
    pub cells: [u64; SLOTS],
    /// The mover's threats after it.
    pub threats: [u64; SLOTS],
    /// The opponent's safe replies.
    pub replies: [u64; SLOTS],
    /// The lines left to the opponent if the mover follows up from then on.
    pub leader_lines: [u64; SLOTS],
    pub count: usize,
    /// The moves that leave no safe reply.
    winning: u64,
    /// The moves that leave the opponent no line.
    settling: u64,
}

impl Children {
    #[inline(always)]
    pub fn of(node: &Node) -> Self {
        let count = (node.safe_moves.count_ones() as usize).min(SLOTS);
        let mut children = Self { count, ..Self::default() };
        let mut moves = node.safe_moves;
        for first in (0..count).step_by(LANES) {
            let cells = take_batch(&mut moves);
            // Choosing the colour out here keeps the branch out of the lanes.
            match node.turn() {
                Disc::Black => children.fill(first, cells, node, Disc::Black),
                Disc::White => children.fill(first, cells, node, Disc::White),
            }
        }
        children
    }

    #[inline(always)]
    fn fill(&mut self, first: usize, cells: [u64; LANES], node: &Node, turn: Disc) {
        for (lane, cell) in cells.into_iter().enumerate() {
            let (discs, occupied) = (node.mover | cell, node.occupied | cell);
            let threats = threats(discs, occupied);
            let replies = safe_moves(occupied, threats);
            let leader_lines = FollowUp::new(turn, discs, threats, occupied).leader_lines;
            self.cells[first + lane] = cell;
            self.threats[first + lane] = threats;
            self.replies[first + lane] = replies;
            self.leader_lines[first + lane] = leader_lines;
            self.winning |= cell & all_if(replies == 0);
            self.settling |= cell & all_if(leader_lines == 0);
        }
    }

    /// The node that the move in `slot` leads to.
    #[inline(always)]
    pub fn node(&self, parent: &Node, slot: usize) -> Node {
        parent.play_known(self.cells[slot], self.threats[slot], self.replies[slot])
    }

    /// A score that the mover is sure of without a search, if any move gives one.
    #[inline(always)]
    pub fn guaranteed_score(&self, parent: &Node) -> Option<i32> {
        if self.winning != 0 {
            return Some(parent.score_in(3));
        }
        if self.settling == 0 {
            return None;
        }
        let mut best = None;
        for slot in (0..self.count).filter(|&slot| self.leader_lines[slot] == 0) {
            let child = self.node(parent, slot);
            let plan =
                FollowUp::new(parent.turn(), child.waiter(), child.waiter_threats, child.occupied);
            best = best.max(plan.guaranteed_score());
        }
        best
    }
}

/// Whether the mover has a move that leaves no safe reply, and so wins with its second disc.
#[inline(always)]
pub fn wins_in_three(node: &Node) -> bool {
    let mut moves = node.safe_moves;
    let mut winning = 0;
    while moves != 0 {
        for cell in take_batch(&mut moves) {
            winning |= cell & all_if(node.play(cell).safe_moves == 0);
        }
    }
    winning != 0
}

#[inline(always)]
fn take_batch(moves: &mut u64) -> [u64; LANES] {
    let mut cells = [0; LANES];
    for cell in &mut cells {
        *cell = lowest(*moves);
        *moves ^= *cell;
    }
    cells
}
