//! The solver's follow-up rule, for either side of a contest. Its diagram is in `exact::follow_up`.

use super::contest::{Choice, Contest, ContestNode};
use crate::game::bitboard::{BOARD, BOTTOM, STEPS, STRIDE};
use crate::game::{Cells, Disc, ROWS};
use crate::solver::exact::node::{ODD_ROWS, above, cells_of, each, line_starts};

const EVEN_ROWS: u64 = Cells::EVEN_ROWS.bits();
const FIRST_COLUMN: u64 = BOARD / BOTTOM;

/// What following gives the side that has just moved.
struct Followed {
    /// The upper cell of each pair.
    cells: u64,
    /// The landing cells that are in no pair. Of any two, the follower can make sure of one.
    spares: u64,
}

impl Followed {
    /// `None` for Black without a threat on an odd row, as it would run out of spares.
    #[inline(always)]
    fn of(follower: Disc, node: ContestNode, threats: u64) -> Option<Self> {
        let waiting = BOARD & !node.occupied() & !node.landing();
        let rows = match follower {
            Disc::White => EVEN_ROWS,
            Disc::Black => EVEN_ROWS ^ column_of(each(threats & ODD_ROWS & waiting).next()?),
        };
        Some(Self { cells: rows & waiting, spares: rows & node.landing() })
    }

    /// Stops `line` by pairing two of its spares, unless one pair of `pairs` does so already.
    #[inline(always)]
    fn split(&mut self, line: u64, pairs: &mut [u64; 3]) -> bool {
        if pairs.iter().any(|&pair| pair != 0 && line & pair == pair) {
            return true;
        }
        let mut spares = each(line & self.spares);
        let (Some(first), Some(second)) = (spares.next(), spares.next()) else { return false };
        self.spares ^= first | second;
        *pairs = [first | second, pairs[0], pairs[1]];
        true
    }
}

fn column_of(cell: u64) -> u64 {
    FIRST_COLUMN << (cell.trailing_zeros() as usize / STRIDE * STRIDE)
}

/// The fours with which the attacker, who has just moved, wins by following. If that does not win,
/// how many lines the defender would be left with.
#[inline(always)]
pub fn attack(contest: &Contest, node: ContestNode, threats: u64) -> Result<Choice, u32> {
    let claims = Followed::of(contest.attacker, node, threats);
    let claimed = claims.as_ref().map_or(0, |claims| claims.cells);
    let held = node.attacker | claimed;
    let mut lines = STEPS.map(|step| line_starts(BOARD & !held, step));
    let mut winning = 0;
    for (four, cells) in contest.each(node.alive).filter(|(_, cells)| cells & !held == 0) {
        // A line that has a cell above each of this four's free cells is completed too late.
        let mut late = lines;
        for over in each(cells & claimed).map(above) {
            for (late, step) in late.iter_mut().zip(STEPS) {
                let pairs = over | over >> step;
                *late &= pairs | pairs >> (2 * step);
            }
        }
        // Black cannot follow without its odd threat, so the proof rests on that four too.
        let is_odd_threat = cells & claimed & ODD_ROWS != 0;
        if winning == 0 || late != [0; 4] || is_odd_threat {
            winning |= four;
        }
        lines.iter_mut().zip(late).for_each(|(lines, late)| *lines &= !late);
    }
    let left = lines.iter().map(|starts| starts.count_ones()).sum();
    let Some(mut claims) = claims.filter(|_| winning != 0) else { return Err(left) };
    let mut pairs = [0; 3];
    for (starts, step) in lines.into_iter().zip(STEPS) {
        if !each(starts).all(|start| claims.split(cells_of(start, step), &mut pairs)) {
            return Err(left);
        }
    }
    Ok(winning)
}

/// How many fours the attacker is left with if the defender, who has just moved, follows.
#[inline(always)]
pub fn defence(contest: &Contest, node: ContestNode, threats: u64) -> u32 {
    let Some(mut claims) = Followed::of(contest.attacker.other(), node, threats) else {
        return odd_claim(contest, node);
    };
    let lost = claims.cells | above(threats & claims.cells);
    let mut pairs = [0; 3];
    let is_left =
        |&(_, cells): &(Choice, u64)| cells & lost == 0 && !claims.split(cells, &mut pairs);
    contest.each(node.alive).filter(is_left).count() as u32
}

/// The same for a Black that cannot follow, but has rows 3 and 5 of any one column.
#[inline(always)]
fn odd_claim(contest: &Contest, node: ContestNode) -> u32 {
    let mut common = ODD_ROWS & !node.occupied() & !node.landing();
    let mut left = 0;
    for (_, cells) in contest.each(node.alive) {
        // Adding a full column carries into the bit above it, unless the column is empty.
        let columns = (((cells & common) + BOARD) >> ROWS & BOTTOM) * FIRST_COLUMN;
        match columns {
            0 => left += 1,
            _ => common &= columns,
        }
    }
    left
}
