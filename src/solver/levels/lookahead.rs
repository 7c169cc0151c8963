//! From Medium to Hard: alpha-beta search to a fixed depth.
//!
//! Every line stops at the same disc count, the horizon, so a position has one value however it
//! was reached. What the table holds therefore changes the speed and never the answer.

use std::cmp::Reverse;

use super::evaluation::evaluate;
use crate::game::{CELLS, COLUMNS, Cell, Cells, Viewpoint};
use crate::solver::Stopped;

/// A win is worth this, less the discs on the board when it comes.
const WIN: i16 = 10_000;
const SLOWEST_WIN: i16 = WIN - CELLS as i16;
/// Early guesses mean little, and variety there is what defeats a memorised sequence.
const OPENING_DISCS: usize = 8;
/// For the deepest searches. A shallow one takes less memory.
const MOST_TABLE_BITS: u32 = 17;
const NODES_PER_POLL: u32 = 2048;

#[derive(Clone, Copy)]
pub struct Style {
    /// Discs to search.
    pub depth: u32,
    /// Moves whose guessed value is this close to the best count as equally good.
    pub tolerance: i16,
}

#[derive(Clone, Copy, Default)]
struct DepthEntry {
    key: u64,
    lower: i16,
    upper: i16,
}

#[derive(Default)]
pub struct Lookahead {
    table: Vec<DepthEntry>,
}

impl Lookahead {
    /// The best moves that `style` can see; never none in an unfinished game.
    pub fn candidates(
        &mut self,
        root: Viewpoint,
        style: Style,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Cells, Stopped> {
        let safe = root.safe();
        if root.wins().any() {
            return Ok(root.wins());
        } else if safe.is_empty() {
            // All is lost, but a block still makes the opponent find the other win.
            return Ok(if root.blocks().is_empty() { root.landing() } else { root.blocks() });
        }
        self.best_among(root, safe, style, stop)
    }

    /// The best of `safe`, which holds at least one move and only safe ones.
    pub fn best_among(
        &mut self,
        root: Viewpoint,
        safe: Cells,
        style: Style,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Cells, Stopped> {
        if safe.only().is_some() {
            return Ok(safe);
        }
        let entries = 1 << (12 + style.depth).min(MOST_TABLE_BITS);
        self.table.resize(self.table.len().max(entries), DepthEntry::default());
        let horizon = root.occupied().len() + style.depth as usize;
        let mut search = DepthSearch { table: &mut self.table, horizon, nodes: 0, stop };
        let tolerance = style.tolerance * if root.occupied().len() < OPENING_DISCS { 2 } else { 1 };
        let mut good_enough = -WIN;
        let mut values = Vec::new();
        for cell in promising_first(root, safe) {
            let value = -search.value(root.play(cell), -WIN, 1 - good_enough)?;
            let is_guess = value.abs() < SLOWEST_WIN;
            good_enough = good_enough.max(if is_guess { value - tolerance } else { value });
            values.push((cell, value));
        }
        Ok(values
            .iter()
            .filter(|(_, value)| *value >= good_enough)
            .map(|&(cell, _)| cell)
            .collect())
    }
}

struct DepthSearch<'a> {
    table: &'a mut [DepthEntry],
    horizon: usize,
    nodes: u32,
    stop: &'a mut dyn FnMut() -> bool,
}

impl DepthSearch<'_> {
    /// The value for a mover who cannot win at once: exact inside the window, a bound outside it.
    fn value(&mut self, view: Viewpoint, alpha: i16, beta: i16) -> Result<i16, Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) && (self.stop)() {
            return Err(Stopped);
        }
        let (discs, moves) = (view.occupied().len(), view.safe());
        if discs == CELLS {
            return Ok(0);
        } else if moves.is_empty() {
            return Ok(discs as i16 + 2 - WIN);
        } else if discs >= self.horizon {
            return Ok(evaluate(view));
        }

        let key = view.key() | ((self.horizon as u64) << 56);
        let slot =
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.table.len().ilog2())) as usize;
        let mut entry = self.table[slot];
        if entry.key != key {
            entry = DepthEntry { key, lower: -WIN, upper: WIN };
        } else if entry.lower >= beta || entry.lower == entry.upper {
            return Ok(entry.lower);
        } else if entry.upper <= alpha {
            return Ok(entry.upper);
        }

        let mut best = -WIN;
        for cell in promising_first(view, moves) {
            best = best.max(-self.value(view.play(cell), -beta, -alpha.max(best))?);
            if best >= beta {
                break;
            }
        }
        if best > alpha {
            entry.lower = best;
        }
        if best < beta {
            entry.upper = best;
        }
        self.table[slot] = entry;
        Ok(best)
    }
}

/// Good moves early make for early cut-offs.
fn promising_first(view: Viewpoint, moves: Cells) -> impl Iterator<Item = Cell> {
    let mut ranked = [(Reverse(0), None); COLUMNS];
    for (count, cell) in moves.centre_first().enumerate() {
        let rank = Reverse(-evaluate(view.play(cell)));
        let place = ranked[..count].partition_point(|(earlier, _)| *earlier <= rank);
        ranked.copy_within(place..count, place + 1);
        ranked[place] = (rank, Some(cell));
    }
    ranked.into_iter().map_while(|(_, cell)| cell)
}
