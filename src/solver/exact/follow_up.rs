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

use super::{
    cpu::Lanes,
    node::{ACROSS, FALLING, Node, ODD_ROWS, RISING, UP, above, line_starts},
};
use crate::game::{
    Cells, Disc, Position, ROWS,
    bitboard::{BOARD, BOTTOM, has_four},
};

const EVEN_ROWS: u64 = ODD_ROWS << UP;

/// How the board fills up if one side does nothing but follow.
#[derive(Clone, Copy)]
pub struct FollowUp<L> {
    /// The follower's discs and the cells that it claims.
    follower_cells: L,
    /// The cells above a claimed threat: the game ends before anyone gets there.
    out_of_reach: L,
    /// The first cell of each line that the leader might still complete.
    pub leader_lines: L,
}

impl<L: Lanes> FollowUp<L> {
    /// `discs` and `threats` belong to `follower`. The leader is to move and cannot win at once.
    #[inline(always)]
    pub fn new(follower: Disc, discs: L, threats: L, occupied: L) -> Self {
        let (board, bottom) = (discs.filled(BOARD), discs.filled(BOTTOM));
        let above_landing = board.without(occupied | occupied.plus(bottom));
        let (claimed_rows, cannot_follow) = match follower {
            Disc::White => (discs.filled(EVEN_ROWS), discs.filled(0)),
            Disc::Black => {
                let odd_threat = (threats & discs.filled(ODD_ROWS) & above_landing).lowest();
                let foot = (odd_threat >> (2 * UP) | odd_threat >> (4 * UP)) & bottom;
                let its_column = (foot << ROWS).minus(foot);
                (discs.filled(EVEN_ROWS) ^ its_column, odd_threat.all_if_empty())
            }
        };
        let claimed = (claimed_rows & above_landing).without(cannot_follow);
        let follower_cells = discs | claimed;
        let out_of_reach = above(threats & claimed);
        let leader_cells = board.without(follower_cells | out_of_reach);

        // A row that lies directly on one of the follower's is completed too late.
        let undercut = line_starts(follower_cells, ACROSS) << UP;
        // A side that cannot follow can still block every upright line, as they come one at a time.
        let leader_lines = line_starts(leader_cells, UP).without(cannot_follow)
            | line_starts(leader_cells, ACROSS).without(undercut)
            | line_starts(leader_cells, RISING)
            | line_starts(leader_cells, FALLING);
        Self { follower_cells, out_of_reach, leader_lines }
    }
}

impl FollowUp<u64> {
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

impl Position {
    /// The free cells that the side that has just moved gets by following, if that keeps it from
    /// losing. The game ends before any cell above one of its threats, so those are left out.
    pub(crate) fn cells_claimed_by_following(self) -> Option<Cells> {
        let node = Node::new(self);
        if self.outcome().is_some() || node.can_win_at_once() {
            return None;
        }
        let follower = self.turn().other();
        let plan = FollowUp::new(follower, node.waiter(), node.waiter_threats, node.occupied);
        let claimed = plan.follower_cells & !node.occupied & !plan.out_of_reach;
        (plan.leader_lines == 0 && claimed != 0).then_some(Cells::from_bits(claimed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::exact::oracle;

    /// Checks the promised score against minimax, on 150 positions that `rule` picks out.
    fn assert_sound(rule: impl Fn(Disc, &Node, FollowUp<u64>, i32) -> bool) {
        let cases = oracle::positions(26..=38, 4).take(200_000).filter_map(|position| {
            let (node, follower) = (Node::new(position), position.turn().other());
            let plan = FollowUp::new(follower, node.waiter(), node.waiter_threats, node.occupied);
            let promised = plan.guaranteed_score()?;
            rule(follower, &node, plan, promised).then_some((position, promised))
        });
        let (mut checked, mut tight) = (0, 0);
        for (position, promised) in cases.take(150) {
            let score = -oracle::minimax(position);
            assert!(score >= promised, "{position:?} gives {score}, not {promised}");
            checked += 1;
            tight += usize::from(score == promised);
        }
        assert_eq!(checked, 150, "the rule seldom applies");
        assert!(tight > 0, "a rule that promised more would pass too");
    }

    fn has_line(cells: u64, step: usize) -> bool {
        line_starts(cells, step) != 0
    }

    #[test]
    fn white_draws_by_claiming_the_even_rows() {
        assert_sound(|follower, _, _, score| follower == Disc::White && score == 0);
    }

    #[test]
    fn white_wins_with_a_threat_on_an_even_row() {
        assert_sound(|follower, _, plan, _| follower == Disc::White && plan.out_of_reach != 0);
    }

    #[test]
    fn white_wins_with_a_line_of_claimed_cells() {
        assert_sound(|_, _, plan, score| plan.out_of_reach == 0 && score == 1);
    }

    #[test]
    fn a_low_line_of_claimed_cells_wins_sooner() {
        assert_sound(|_, _, plan, score| plan.out_of_reach == 0 && score > 1);
    }

    #[test]
    fn black_wins_with_a_threat_on_an_odd_row() {
        assert_sound(|follower, _, _, score| follower == Disc::Black && score > 0);
    }

    #[test]
    fn lines_above_a_claimed_threat_do_not_count() {
        assert_sound(|_, _, plan, _| {
            let unclaimed = BOARD & !plan.follower_cells;
            has_line(unclaimed, RISING) || has_line(unclaimed, FALLING)
        });
    }

    #[test]
    fn an_undercut_row_does_not_count() {
        assert_sound(|_, _, plan, _| {
            has_line(BOARD & !plan.follower_cells & !plan.out_of_reach, ACROSS)
        });
    }

    #[test]
    fn upright_lines_alone_cannot_beat_black() {
        assert_sound(|follower, node, _, score| {
            follower == Disc::Black && score == 0 && has_line(BOARD & !node.waiter(), UP)
        });
    }
}
