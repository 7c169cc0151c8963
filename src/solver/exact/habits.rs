//! Which moves have worked lately, learnt as the search goes.
//!
//! What refutes one line usually refutes its neighbours. Keeping to the same answers also leads to
//! the same positions, which the table then knows. A habit costs time at worst, never a score.

use super::{children::Children, node::Node};

/// The record of a move that always works. One that always fails has its negative.
const SUCCESS: i32 = 120;
/// Each outcome moves a record an eighth of the way towards it.
const RATE_BITS: u32 = 3;
/// What a record is worth in the units of the network's promise: a perfect one outweighs it.
const WEIGHT: i32 = 17;
const HASH_BITS: u32 = 7;

/// A record for each cell, by its bit.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Records([i8; 64]);

const BLANK: Records = Records([0; 64]);

/// One colour's records in each kind of situation. Situations that share a hash share a habit.
pub struct Habits {
    always: Records,
    by_last_disc: [Records; 64],
    by_threats: [Records; 1 << HASH_BITS],
    by_leader_lines: [Records; 1 << HASH_BITS],
}

impl Habits {
    pub const NONE: Self = Self {
        always: BLANK,
        by_last_disc: [BLANK; _],
        by_threats: [BLANK; _],
        by_leader_lines: [BLANK; _],
    };

    /// How well the move in `slot` has done; higher is better.
    #[inline(always)]
    pub fn promise(&self, node: &Node, children: &Children, slot: usize) -> i32 {
        let cell = bit_of(children.cells[slot]);
        let record = |records: &Records| i32::from(records.0[cell]);
        let others = record(&self.always)
            + record(&self.by_threats[threats_hash(node)])
            + record(&self.by_leader_lines[hash(children.leader_lines[slot])]);
        WEIGHT * (2 * others + 3 * record(&self.by_last_disc[bit_of(node.last_disc)]))
    }

    /// Notes that the move to `success` reached the target, after those to `failures` had not. The
    /// records of the other moves fade.
    #[inline(always)]
    pub fn learn(&mut self, node: &Node, children: &Children, success: u64, failures: u64) {
        if children.count() == 1 {
            return;
        }
        let (last_disc, threats) = (bit_of(node.last_disc), threats_hash(node));
        for slot in 0..children.count() {
            let cell = children.cells[slot];
            let outcome = SUCCESS * (i32::from(cell == success) - i32::from(cell & failures != 0));
            let rounded = outcome + (1 << RATE_BITS) / 2;
            let nudge = |records: &mut Records| {
                let record = &mut records.0[bit_of(cell)];
                *record += ((rounded - i32::from(*record)) >> RATE_BITS) as i8;
            };
            nudge(&mut self.always);
            nudge(&mut self.by_last_disc[last_disc]);
            nudge(&mut self.by_threats[threats]);
            nudge(&mut self.by_leader_lines[hash(children.leader_lines[slot])]);
        }
    }
}

#[inline(always)]
fn bit_of(cell: u64) -> usize {
    cell.trailing_zeros() as usize % 64
}

#[inline(always)]
fn threats_hash(node: &Node) -> usize {
    hash(node.mover_threats ^ node.waiter_threats.rotate_left(7))
}

#[inline(always)]
fn hash(cells: u64) -> usize {
    (cells.wrapping_mul(super::table::MULTIPLIER) >> (u64::BITS - HASH_BITS)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::exact::cpu::Baseline;

    #[test]
    fn a_success_comes_first_and_a_failure_last_until_they_change_places() {
        let (node, mut children) = (Node::from_bits(0, 0), Children::default());
        children.expand(Baseline, &node);
        let mut habits = Habits::NONE;
        for (good, bad) in [(2, 5), (5, 2)] {
            // Often enough for a record to overflow, if it could.
            for _ in 0..1000 {
                habits.learn(&node, &children, children.cells[good], children.cells[bad]);
            }
            let promises = [good, 0, bad].map(|slot| habits.promise(&node, &children, slot));
            assert!(promises[0] > promises[1] && promises[1] > promises[2], "{promises:?}");
        }
    }
}
