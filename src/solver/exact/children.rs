//! What each safe move leads to, worked out for a vector of moves at a time.

use super::{
    cpu::{Cpu, Lanes, SLOTS},
    follow_up::FollowUp,
    node::{Node, safe_moves, take_lowest, threats},
};

/// The safe moves of a node, from the left, in the first `count` slots of each array.
#[derive(Clone, Copy, Default)]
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
    count: usize,
}

impl Children {
    /// The minimum lets the compiler drop the bounds checks of a loop over the slots.
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count.min(SLOTS)
    }

    /// Fills in the moves of `node`. Returns whether any leaves no safe reply or no line, in
    /// which case `guaranteed_score` has something to say.
    #[inline(always)]
    pub fn expand<C: Cpu>(&mut self, cpu: C, node: &Node) -> bool {
        self.count = (node.safe_moves.count_ones() as usize).min(SLOTS);
        let mut moves = node.safe_moves;
        let mut settling = cpu.splat(0);
        let mut first = 0;
        while first < self.count {
            // Lanes beyond the last move get no cell.
            let cells = cpu.lanes(|| take_lowest(&mut moves));
            let (discs, occupied) =
                (cpu.splat(node.mover) | cells, cpu.splat(node.occupied) | cells);
            let threats = threats(discs, occupied);
            let replies = safe_moves(occupied, threats);
            let leader_lines = FollowUp::new(node.turn(), discs, threats, occupied).leader_lines;
            settling = settling | cells & (replies.all_if_empty() | leader_lines.all_if_empty());

            cells.store(&mut self.cells, first);
            threats.store(&mut self.threats, first);
            replies.store(&mut self.replies, first);
            leader_lines.store(&mut self.leader_lines, first);
            first += C::Lanes::COUNT;
        }
        settling.any()
    }

    /// The node that the move in `slot` leads to.
    #[inline(always)]
    pub fn node(&self, parent: &Node, slot: usize) -> Node {
        parent.play_known(self.cells[slot], self.threats[slot], self.replies[slot])
    }

    /// The most that the mover is sure to score without a search, if any move settles that.
    #[inline(always)]
    pub fn guaranteed_score(&self, parent: &Node) -> Option<i32> {
        let mut best = None;
        for slot in 0..self.count() {
            if self.replies[slot] == 0 {
                return Some(parent.score_in(3));
            }
            if self.leader_lines[slot] == 0 {
                let (cell, threats) = (self.cells[slot], self.threats[slot]);
                let plan = FollowUp::new(
                    parent.turn(),
                    parent.mover | cell,
                    threats,
                    parent.occupied | cell,
                );
                best = best.max(plan.guaranteed_score());
            }
        }
        best
    }
}
