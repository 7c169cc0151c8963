//! How long the side that has just moved, the *waiter*, can hold out without a search.
//!
//! It claims a cell in each of the mover's lines. It never drops under a claim, and takes the claim
//! as soon as the mover has. Two landing cells of a line serve too: it answers either with the
//! other. Upright lines are blocked as they come.
//!
//! ```text
//!  * * . * . * *    C  claimed
//!  * * C * . * *    _  left to the mover
//!  * x _ * C * *    *  free
//!  * o * x _ * o
//! ```
//!
//! Its other moves go to the free cells, which have no `_` beneath them. Until those run out, the
//! mover cannot win.

use super::{
    cpu::Lanes,
    node::{ACROSS, FALLING, Node, RISING, UP, above, cells_of, line_starts},
};
use crate::game::bitboard::{BOARD, landing_cells};

#[derive(Clone, Copy)]
struct WaitingPlan {
    claims: u64,
    /// Two landing cells, or none.
    pair: u64,
}

/// The most that the mover scores, if waiting keeps it from winning within `horizon` discs.
#[inline(always)]
pub fn upper_bound(node: &Node, horizon: i32) -> Option<i32> {
    WaitingPlan::find(node, horizon).map(|plan| node.score_in(plan.earliest_win(node)))
}

impl WaitingPlan {
    #[inline(always)]
    fn find(node: &Node, horizon: i32) -> Option<Self> {
        let landing = landing_cells(node.occupied);
        let claimable = BOARD & !node.occupied & !landing;
        // The game ends at a claim that is the waiter's own threat, so nothing above it counts.
        let own_threats = node.waiter_threats & claimable & !(node.mover_threats << UP);
        let open = BOARD & !node.waiter() & !above(own_threats);
        let mut plan = Self { claims: (own_threats | node.mover_threats) & open, pair: 0 };
        if plan.earliest_win(node) <= horizon {
            return None;
        }
        for step in [ACROSS, RISING, FALLING] {
            let mut starts = line_starts(open & !plan.claims, step);
            while starts != 0 {
                plan.stop(cells_of(starts.lowest(), step), step, landing, claimable)?;
                starts = starts.without_lowest() & line_starts(open & !plan.claims, step);
            }
        }
        let Self { claims, pair } = plan;
        // An upright line cannot be blocked under a claim, or while the pair wants an answer.
        let third_of_upright = line_starts(open & !claims, UP) << (2 * UP);
        let clashes = claims & claims >> UP | third_of_upright & (claims >> (2 * UP) | pair);
        (clashes == 0 && plan.earliest_win(node) > horizon).then_some(plan)
    }

    /// Stops `line` in the way that leaves the most cells free, if there is a way.
    #[inline(always)]
    fn stop(&mut self, line: u64, step: usize, landing: u64, claimable: u64) -> Option<()> {
        let free_now = line & landing & !(self.claims >> UP);
        if self.pair == 0 && free_now.without_lowest() != 0 {
            self.pair = free_now.lowest() | free_now.without_lowest().lowest();
        }
        if self.pair == 0 || line & self.pair != self.pair {
            let choice = line & claimable & !((self.claims | self.pair) << UP | self.claims >> UP);
            let costless = choice & above(self.claims);
            let choice = if costless != 0 { costless } else { choice };
            let rightmost = 1 << choice.checked_ilog2()?;
            self.claims |= if step == FALLING { choice.lowest() } else { rightmost };
        }
        Some(())
    }

    /// In how many discs the mover can win, at the least.
    #[inline(always)]
    fn earliest_win(self, node: &Node) -> i32 {
        let left = self.claims >> UP;
        let free = (BOARD & !node.occupied & !left & !above(left)).count_ones() as i32;
        // The mover needs the last free cell, and has to open a claim first if their number is even.
        free + if free % 2 == 1 { 2 } else { 5 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::exact::oracle;

    /// Checks the bound against minimax, on 300 positions that `rule` picks out.
    fn assert_sound(rule: impl Fn(&Node, WaitingPlan) -> bool) {
        let cases = oracle::positions(26..=38, 8).take(400_000).filter_map(|position| {
            let node = Node::new(position);
            let bound = upper_bound(&node, 3)?;
            rule(&node, WaitingPlan::find(&node, 3)?).then_some((position, bound))
        });
        let (mut checked, mut tight) = (0, 0);
        for (position, bound) in cases.take(300) {
            let score = oracle::minimax(position);
            assert!(score <= bound, "{position:?} scores {score}, over {bound}");
            checked += 1;
            tight += usize::from(score == bound && score > 0);
        }
        assert_eq!(checked, 300, "the rule seldom applies");
        assert!(tight > 0, "a rule that promised more would pass too");
    }

    #[test]
    fn a_threat_wins_no_sooner_than_the_free_cells_run_out() {
        assert_sound(|node, plan| plan.claims != 0 && plan.claims == node.mover_threats);
    }

    #[test]
    fn an_even_number_of_free_cells_lasts_longer() {
        assert_sound(|node, plan| {
            let left = plan.claims >> UP;
            (BOARD & !node.occupied & !left & !above(left)).count_ones().is_multiple_of(2)
        });
    }

    #[test]
    fn a_claim_stops_a_line_that_is_no_threat_yet() {
        assert_sound(|node, plan| plan.claims & !node.mover_threats & !node.waiter_threats != 0);
    }

    #[test]
    fn two_landing_cells_stop_a_line() {
        assert_sound(|_, plan| plan.pair != 0);
    }

    #[test]
    fn the_waiters_threat_shuts_its_column() {
        assert_sound(|node, plan| above(plan.claims & node.waiter_threats) != 0);
    }
}
