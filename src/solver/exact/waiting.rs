//! How long the side that has just moved, the *waiter*, can hold out without a search.
//!
//! It stops each of the mover's sideways lines in one of these ways. The names are Victor Allis's.
//!
//! - It *claims* a cell (claimeven, on any row): it never drops under it, and takes it as soon as
//!   the mover has. A claim on a threat of its own ends the game, so nothing above that counts.
//! - It *pairs* two landing cells, and answers either with the other (baseinverse).
//! - It gets the cell above a threat of its own, which the mover has to take first (before).
//!
//! ```text
//!  * * . * . * *    C  claimed
//!  * * C * . * *    _  left to the mover
//!  * x _ * C * *    *  free
//!  * o * x _ * o
//! ```
//!
//! Upright lines are blocked as they come. The waiter's other moves go to the free cells, which have
//! no `_` beneath them. The mover cannot win until those run out with the waiter to move.

use super::{
    cpu::{Cpu, Lanes},
    lines::LineSet,
    node::{Node, UP, above, each, line_starts},
};
use crate::game::{
    CELLS,
    bitboard::{BOARD, BOTTOM, landing_cells},
};

const ROW_3: u64 = BOTTOM << 2;
const ROW_5: u64 = BOTTOM << 4;
const FOR_EVER: i32 = CELLS as i32;

/// The most that the mover scores, if waiting keeps it from winning within `horizon` discs.
#[inline(always)]
pub fn upper_bound(cpu: impl Cpu, node: &Node, horizon: i32) -> Option<i32> {
    let waiter = Waiter::new(node, horizon);
    waiter.plan(cpu, node.mover_threats).map(|plan| node.score_in(waiter.earliest_win(plan)))
}

#[derive(Clone, Copy)]
struct WaitingPlan {
    claims: u64,
    pairs: u64,
}

struct Waiter {
    empty: u64,
    threats: u64,
    /// The cells that the mover has or might get.
    open: u64,
    /// The cells that can be claimed or paired without one drop calling for two answers.
    claimable: u64,
    pairable: u64,
    horizon: i32,
}

impl Waiter {
    #[inline(always)]
    fn new(node: &Node, horizon: i32) -> Self {
        let (empty, landing) = (BOARD & !node.occupied, landing_cells(node.occupied));
        let threats = node.waiter_threats;
        let open = BOARD & !node.waiter() & !(threats << UP);
        let claimable = empty & open & !landing & !(threats << (2 * UP));
        Self { empty, threats, open, claimable, pairable: landing & !threats, horizon }
    }

    /// A plan that stops every line and lasts beyond the horizon.
    #[inline(always)]
    fn plan(&self, cpu: impl Cpu, mover_threats: u64) -> Option<WaitingPlan> {
        // These leave no choice, and most often cost too much already.
        let claims = mover_threats & !above(self.threats);
        let plan = WaitingPlan { claims, pairs: 0 };
        if claims & claims >> UP != 0 || self.earliest_win(plan) <= self.horizon {
            return None;
        }
        self.extend(cpu, plan, LineSet::among(self.open & !claims & !above(claims & self.threats)))
    }

    /// Tries each way to stop the lowest of `lines`, which has the fewest, and then the rest.
    #[inline(always)]
    fn extend(&self, cpu: impl Cpu, plan: WaitingPlan, lines: LineSet) -> Option<WaitingPlan> {
        let WaitingPlan { claims, pairs } = plan;
        let Some(line) = lines.lowest() else {
            return self.can_block_uprights(plan).then_some(plan);
        };
        let extend = |plan, lines| {
            cpu.enter(
                #[inline(always)]
                move || self.extend(cpu, plan, lines),
            )
        };
        let landing = line & self.pairable & !(pairs | claims >> UP);
        let (first, second) = (landing.lowest(), landing.without_lowest().lowest());
        if second != 0
            && let Some(plan) = extend(
                WaitingPlan { claims, pairs: pairs | first | second },
                lines.without_both(first, second),
            )
        {
            return Some(plan);
        }
        let claimable = self.claimable & !((claims | pairs) << UP | claims >> UP);
        for cell in each(claimable & (line | self.threats)) {
            let plan = WaitingPlan { claims: claims | cell, pairs };
            let is_threat = cell & self.threats != 0;
            let stopped = cell | above(cell & self.threats);
            if (stopped & line != 0) & (self.earliest_win(plan) > self.horizon)
                && let Some(plan) = extend(
                    plan,
                    if is_threat { lines.within(BOARD & !stopped) } else { lines.without(cell) },
                )
            {
                return Some(plan);
            }
        }
        None
    }

    /// The fourth cell is no place to block if the third calls for its pair, or if it lies under a
    /// claim. In that case the third will do, while the second is still to be had.
    #[inline(always)]
    fn can_block_uprights(&self, WaitingPlan { claims, pairs }: WaitingPlan) -> bool {
        let third = line_starts(self.open & !claims, UP) << (2 * UP);
        third & (pairs | claims >> (2 * UP) & (!self.empty | pairs) << UP) == 0
    }

    /// In how many discs the mover can win, at the least.
    ///
    /// It needs the last free cell. If their number is even, it has to open claims until that frees
    /// an odd number more: above an odd row, or between claims three rows apart. It cannot pass a
    /// claimed threat.
    #[inline(always)]
    fn earliest_win(&self, WaitingPlan { claims, .. }: WaitingPlan) -> i32 {
        let left = claims >> UP;
        let free = (self.empty & !left & !above(left)).count_ones() as i32;
        let ends = claims & self.threats;
        let passable = claims & !ends & !(ends >> (2 * UP));
        let detour = if free % 2 == 1 {
            0
        } else if claims & claims << (3 * UP) | passable & ROW_5 & !(claims << (2 * UP)) != 0 {
            3
        } else if passable & ROW_3 != 0 {
            5
        } else {
            FOR_EVER
        };
        free + detour + 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::exact::{cpu::Baseline, oracle};

    /// Checks the bound against minimax, on 300 positions that `rule` picks out. Each is asked for
    /// the longest wait that it has a plan for.
    fn assert_sound(rule: impl Fn(&Waiter, WaitingPlan) -> bool) {
        let cases = oracle::positions(26..=38, 8).take(400_000).filter_map(|position| {
            let node = Node::new(position);
            let horizons = (3..=CELLS as i32 - node.discs).step_by(2);
            let plans = horizons.map_while(|horizon| {
                let waiter = Waiter::new(&node, horizon);
                Some((waiter.plan(Baseline, node.mover_threats)?, waiter))
            });
            let (plan, waiter) = plans.last()?;
            let bound = upper_bound(Baseline, &node, waiter.horizon)?;
            rule(&waiter, plan).then_some((position, bound))
        });
        let (mut checked, mut tight) = (0, 0);
        for (position, bound) in cases.take(300) {
            let score = oracle::minimax(position);
            assert!(score <= bound, "{position:?} scores {score}, over {bound}");
            checked += 1;
            tight += usize::from(score == bound);
        }
        assert_eq!(checked, 300, "the rule seldom applies");
        assert!(tight > 0, "a rule that promised more would pass too");
    }

    /// The discs that the mover spends on opening claims.
    fn detour(waiter: &Waiter, plan: WaitingPlan) -> i32 {
        let left = plan.claims >> UP;
        waiter.earliest_win(plan) - 2 - (waiter.empty & !left & !above(left)).count_ones() as i32
    }

    #[test]
    fn a_claim_holds_until_the_free_cells_run_out() {
        assert_sound(|waiter, plan| plan.claims != 0 && detour(waiter, plan) == 0);
    }

    #[test]
    fn an_even_number_of_free_cells_lasts_until_an_odd_claim_is_opened() {
        for discs in [3, 5] {
            assert_sound(|waiter, plan| detour(waiter, plan) == discs);
        }
    }

    #[test]
    fn claims_three_rows_apart_free_an_odd_number_of_cells() {
        assert_sound(|_, plan| plan.claims & plan.claims << (3 * UP) != 0);
    }

    #[test]
    fn claims_that_free_no_odd_number_of_cells_hold_for_ever() {
        assert_sound(|waiter, plan| plan.claims != 0 && detour(waiter, plan) == FOR_EVER);
    }

    #[test]
    fn two_landing_cells_stop_a_line() {
        assert_sound(|_, plan| plan.pairs != 0);
    }

    #[test]
    fn a_claimed_threat_shuts_its_column() {
        assert_sound(|waiter, plan| above(plan.claims & waiter.threats) != 0);
    }

    #[test]
    fn the_waiter_gets_the_cell_above_its_threat() {
        assert_sound(|waiter, plan| {
            let kept = (waiter.threats & !plan.claims) << UP & BOARD;
            plan.pairs == 0
                && LineSet::among((waiter.open | kept) & !plan.claims)
                    .lowest()
                    .is_some_and(|line| line & kept != 0)
        });
    }

    #[test]
    fn an_upright_line_under_a_claim_is_blocked_early() {
        assert_sound(|waiter, plan| {
            line_starts(waiter.open & !plan.claims, UP) << (4 * UP) & plan.claims != 0
        });
    }
}
