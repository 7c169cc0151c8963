//! A plain search of the game in which only some fours count for the attacker.
//!
//! It has none of the rules, folded keys or shared proofs of the search that it checks: it plays
//! every game out, until a side has a four or the attacker has none left.

use std::cmp::Reverse;

use four_in_a_row::game::{Cell, Disc, Four, Position};

use super::grid::FOURS;

/// Seven bits to a column, of which the top one stays clear.
const FLOOR: u64 = 0x0408_1020_4081;
const BOARD: u64 = FLOOR * 0x3f;
/// A prime.
const SLOTS: usize = 2_097_143;

fn bit(cell: Cell) -> u64 {
    1 << (7 * cell.column().index() + cell.row())
}

/// Whether `attacker` can force one of `fours` before the other side makes any four.
pub fn wins_with(position: Position, attacker: Disc, fours: &[Four]) -> bool {
    let bits = |cells: &[Cell; 4]| cells.iter().copied().map(bit).sum();
    let is_chosen = |cells: &&[Cell; 4]| fours.iter().any(|f| f.ends() == [cells[0], cells[3]]);
    let discs = |disc| Cell::all().filter(|&at| position.disc_at(at) == Some(disc)).map(bit).sum();
    let mut search = Search {
        chosen: FOURS.iter().filter(is_chosen).map(bits).collect(),
        known: vec![0; SLOTS],
        successes: vec![[[0; 49]; 49]; 2],
    };
    let (mover, waiter) = (discs(position.turn()), discs(position.turn().other()));
    let attacks = position.turn() == attacker;
    search.mover_succeeds(mover, waiter, attacks, 0) == attacks
}

struct Search {
    chosen: Vec<u64>,
    /// A whole position, and its answer in the lowest bit.
    known: Vec<u64>,
    /// For the defender and the attacker: how often each cell has worked as the answer to each
    /// other, less how often it has failed.
    successes: Vec<[[i64; 49]; 49]>,
}

impl Search {
    /// The attacker succeeds by winning, and the defender by anything else.
    fn mover_succeeds(&mut self, mover: u64, waiter: u64, attacks: bool, last: usize) -> bool {
        let (taken, defender) = (mover | waiter, if attacks { waiter } else { mover });
        let landing = (taken + FLOOR) & BOARD;
        if landing == 0 || self.chosen.iter().all(|four| four & defender != 0) {
            return !attacks;
        }
        if self.completing(mover, attacks) & landing != 0 {
            return true;
        }
        let theirs = self.completing(waiter, !attacks) & !taken;
        let moves = match (theirs & landing).count_ones() {
            0 => landing,
            1 => theirs & landing,
            _ => return false,
        } & !(theirs >> 1);
        let key = mover + taken + FLOOR;
        let slot = (key % SLOTS as u64) as usize;
        if self.known[slot] >> 1 == key {
            return self.known[slot] & 1 == 1;
        }
        let (side, mut cells) = (
            usize::from(attacks),
            [3, 2, 4, 1, 5, 0, 6].map(|column| moves & 0x3f << (7 * column)),
        );
        let wanted = self.chosen.iter().filter(|&four| four & defender == 0).fold(0, |a, b| a | b);
        cells.sort_by_key(|&cell| {
            let successes = self.successes[side][last].get(cell.trailing_zeros() as usize);
            Reverse((cell & wanted != 0, cell << 1 & wanted == 0, successes.copied()))
        });
        let succeeds = cells.into_iter().filter(|&cell| cell != 0).any(|cell| {
            let place = cell.trailing_zeros() as usize;
            let works = !self.mover_succeeds(waiter, mover | cell, !attacks, place);
            self.successes[side][last][place] += if works { 1 } else { -1 };
            works
        });
        self.known[slot] = key << 1 | u64::from(succeeds);
        succeeds
    }

    /// The cells that would give `discs` a four that counts.
    fn completing(&self, discs: u64, attacks: bool) -> u64 {
        let mut cells = 0;
        if attacks {
            let missing = self.chosen.iter().map(|four| four & !discs);
            missing.filter(|missing| missing.count_ones() == 1).for_each(|cell| cells |= cell);
        } else {
            for step in [1, 6, 7, 8] {
                let [a, b, c] = [1, 2, 3].map(|steps| discs << (steps * step));
                let [x, y, z] = [1, 2, 3].map(|steps| discs >> (steps * step));
                cells |= a & b & c | x & a & b | y & x & a | z & y & x;
            }
        }
        cells & BOARD
    }
}
