//! The last few discs before the horizon, where tables and ordering cost more than they save.

use super::{
    cpu::{Cpu, Lanes, SLOTS},
    node::{Node, each, safe_moves, take_lowest, threats},
};

/// The longest horizon that `bound` answers for.
pub const MAX_HORIZON: i32 = 5;

/// A bound on the mover's score, as the search would give for a target with this `horizon`.
#[inline(always)]
pub fn bound(cpu: impl Cpu, node: &Node, horizon: i32) -> i32 {
    let is_over_in_time = match horizon {
        5 => wins_in_five(cpu, node),
        4 => loses_in_four(cpu, node),
        3 => wins_in_three(cpu, node),
        // The mover cannot win at once and has a safe move, so the game lasts three discs more.
        _ => return node.score_in(4 - (horizon & 1)),
    };
    node.score_in(if is_over_in_time { horizon } else { horizon + 2 })
}

/// Whether the mover has a move that leaves no safe reply.
#[inline(always)]
fn wins_in_three(cpu: impl Cpu, node: &Node) -> bool {
    let mut moves = node.safe_moves;
    let mut winning = cpu.splat(0);
    while moves != 0 {
        let cells = cpu.lanes(|| take_lowest(&mut moves));
        winning = winning | cells & replies_to(cpu, node, cells).all_if_empty();
    }
    winning.any()
}

/// The safe replies to the move in each lane of `cells`.
#[inline(always)]
fn replies_to<C: Cpu>(cpu: C, node: &Node, cells: C::Lanes) -> C::Lanes {
    let occupied = cpu.splat(node.occupied) | cells;
    safe_moves(occupied, threats(cpu.splat(node.mover) | cells, occupied))
}

// These two are loops because `all` and `any` are not always inlined, and a call would leave the
// instruction set that the search was compiled for.

#[inline(always)]
fn loses_in_four(cpu: impl Cpu, node: &Node) -> bool {
    for cell in each(node.safe_moves) {
        if !wins_in_three(cpu, &node.play(cell)) {
            return false;
        }
    }
    true
}

#[inline(always)]
fn wins_in_five<C: Cpu>(cpu: C, node: &Node) -> bool {
    let mut first_replies = [0; SLOTS];
    let (mut moves, mut first) = (node.safe_moves, 0);
    while moves != 0 {
        let cells = cpu.lanes(|| take_lowest(&mut moves));
        replies_to(cpu, node, cells).lowest().store(&mut first_replies, first);
        first += C::Lanes::COUNT;
    }
    for (cell, &reply) in each(node.safe_moves).zip(&first_replies) {
        // Nearly always any reply will do. Leaving out the threats that it makes is much cheaper,
        // and only gives the mover more moves.
        let occupied = node.occupied | cell | reply;
        let safe_moves = safe_moves(occupied, node.waiter_threats & !reply);
        let sketch = Node { mover: node.mover | cell, occupied, safe_moves, ..*node };
        if (reply == 0 || wins_in_three(cpu, &sketch)) && loses_in_four(cpu, &node.play(cell)) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::exact::{cpu::Baseline, oracle};

    #[test]
    fn bounds_near_the_horizon_agree_with_minimax() {
        let mut answers_seen = std::collections::BTreeSet::new();
        for position in oracle::positions(28..=41, 3).take(3000) {
            let (node, score) = (Node::new(position), oracle::minimax(position));
            for target in (-9..=9).filter(|&target| node.horizon(target) <= MAX_HORIZON) {
                let bound = bound(Baseline, &node, node.horizon(target));
                let holds = if bound >= target { score >= bound } else { score <= bound };
                assert!(holds, "{position:?} scores {score}, not {bound} for {target}");
                answers_seen.insert((node.horizon(target).max(2), bound >= target));
            }
        }
        assert_eq!(answers_seen.len(), 8, "both answers at each horizon: {answers_seen:?}");
    }
}
