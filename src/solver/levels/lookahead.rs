//! From Medium to Hard: alpha-beta search to a fixed depth.
//!
//! Every line stops at the same disc count, the horizon, so a position has one value however it
//! was reached. What the table holds therefore changes the speed and never the answer.

use std::cmp::Reverse;

use super::evaluation::evaluate;
use super::sketch::{Sketch, centre_first};
use crate::game::{CELLS, COLUMNS};
use crate::solver::Stopped;

/// A win is worth this, less the discs on the board when it comes.
const WIN: i16 = 10_000;
const SLOWEST_WIN: i16 = WIN - CELLS as i16;
/// Early guesses mean little, and variety there is what defeats a memorised sequence.
const OPENING_DISCS: u32 = 8;
const TABLE_BITS: u32 = 17;
const NODES_PER_POLL: u32 = 2048;

#[derive(Clone, Copy)]
pub struct Style {
    /// Discs to search.
    pub depth: u32,
    /// Moves whose guessed value is this close to the best count as equally good.
    pub tolerance: i16,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    lower: i16,
    upper: i16,
}

#[derive(Default)]
pub struct Lookahead {
    table: Vec<Entry>,
}

impl Lookahead {
    /// The best moves that `style` can see; never none in an unfinished game.
    pub fn candidates(
        &mut self,
        root: Sketch,
        style: Style,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<u64, Stopped> {
        let safe = root.safe_moves();
        if root.wins() != 0 {
            return Ok(root.wins());
        } else if safe == 0 {
            // All is lost, but a block still makes the opponent find the other win.
            return Ok(if root.blocks() == 0 { root.moves() } else { root.blocks() });
        }
        self.best_among(root, safe, style, stop)
    }

    /// The best of `safe`, which holds at least one move and only safe ones.
    pub fn best_among(
        &mut self,
        root: Sketch,
        safe: u64,
        style: Style,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<u64, Stopped> {
        if safe.is_power_of_two() {
            return Ok(safe);
        }
        self.table.resize(1 << TABLE_BITS, Entry::default());
        let horizon = root.disc_count() + style.depth;
        let mut search = Search { table: &mut self.table, horizon, nodes: 0, stop };
        let tolerance = style.tolerance * if root.disc_count() < OPENING_DISCS { 2 } else { 1 };
        let mut good_enough = -WIN;
        let mut values = Vec::new();
        for cell in promising_first(root, safe) {
            let value = -search.value(root.play(cell), -WIN, 1 - good_enough)?;
            let is_guess = value.abs() < SLOWEST_WIN;
            good_enough = good_enough.max(if is_guess { value - tolerance } else { value });
            values.push((cell, value));
        }
        Ok(values.iter().filter(|(_, value)| *value >= good_enough).map(|(cell, _)| cell).sum())
    }
}

struct Search<'a> {
    table: &'a mut [Entry],
    horizon: u32,
    nodes: u32,
    stop: &'a mut dyn FnMut() -> bool,
}

impl Search<'_> {
    /// The value for a mover who cannot win at once: exact inside the window, a bound outside it.
    fn value(&mut self, sketch: Sketch, alpha: i16, beta: i16) -> Result<i16, Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) && (self.stop)() {
            return Err(Stopped);
        }
        let (discs, moves) = (sketch.disc_count(), sketch.safe_moves());
        if discs == CELLS as u32 {
            return Ok(0);
        } else if moves == 0 {
            return Ok(discs as i16 + 2 - WIN);
        } else if discs >= self.horizon {
            return Ok(evaluate(sketch));
        }

        let key = sketch.key() | (u64::from(self.horizon) << 56);
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize;
        let mut entry = self.table[slot];
        if entry.key != key {
            entry = Entry { key, lower: -WIN, upper: WIN };
        } else if entry.lower >= beta || entry.lower == entry.upper {
            return Ok(entry.lower);
        } else if entry.upper <= alpha {
            return Ok(entry.upper);
        }

        let mut best = -WIN;
        for cell in promising_first(sketch, moves) {
            best = best.max(-self.value(sketch.play(cell), -beta, -alpha.max(best))?);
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
fn promising_first(sketch: Sketch, moves: u64) -> impl Iterator<Item = u64> {
    let mut ranked = [(Reverse(0), 0); COLUMNS];
    let mut count = 0;
    for cell in centre_first(moves) {
        let rank = Reverse(-evaluate(sketch.play(cell)));
        let place = ranked[..count].partition_point(|(earlier, _)| *earlier <= rank);
        ranked.copy_within(place..count, place + 1);
        ranked[place] = (rank, cell);
        count += 1;
    }
    ranked.into_iter().take(count).map(|(_, cell)| cell)
}
