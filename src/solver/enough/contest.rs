//! The game in which only some fours count for one side, the *attacker*, and all for the other.

use std::cmp::Reverse;

use crate::game::bitboard::{BOARD, BOTTOM, STEPS, landing_cells};
use crate::game::{Cell, Cells, Disc, Four, Position, Viewpoint};
use crate::solver::exact::node::{cells_of, line_starts, safe_moves, threats};

/// Some of a contest's fours, a bit for each.
pub type Choice = u32;

/// The fours that can be chosen, and what follows from them.
pub struct Contest {
    pub attacker: Disc,
    /// The attacker's, at the start.
    side: Viewpoint,
    /// Whether the attacker moves first.
    attacks: bool,
    /// At most as many as a [`Choice`] has bits.
    fours: Vec<Four>,
    cells: [u64; Choice::BITS as usize],
    /// The fours through each cell, by the cell's bit.
    through: [Choice; u64::BITS as usize],
}

/// A position of the contest.
#[derive(Clone, Copy, Default)]
pub struct ContestNode {
    pub attacker: u64,
    pub defender: u64,
    /// The chosen fours that the defender has not touched.
    pub alive: Choice,
}

impl Contest {
    /// Of the attacker's open fours, the `favourites` come first and then the most promising.
    pub fn new(position: Position, attacker: Disc, favourites: &[Four]) -> Self {
        let (mover, attacks) = (Viewpoint::of(position), position.turn() == attacker);
        let side = if attacks { mover } else { mover.opponent() };
        let mut fours = Vec::from_iter(side.open_fours(Cells::ALL));
        fours.sort_by_cached_key(|&four| {
            Reverse((favourites.contains(&four), promise(attacker, side, four)))
        });
        fours.truncate(Choice::BITS as usize);
        let mut contest = Self { attacker, side, attacks, fours, cells: [0; _], through: [0; _] };
        for (index, four) in contest.fours.iter().enumerate() {
            contest.cells[index] = four.cells().bits();
            for cell in four.cells() {
                contest.through[cell.bit().ilog2() as usize] |= 1 << index;
            }
        }
        contest
    }

    pub fn fours(&self) -> &[Four] {
        &self.fours
    }

    /// From the left.
    pub fn chosen(&self, choice: Choice) -> Vec<Four> {
        let is_chosen = |&(index, _): &(usize, &Four)| choice >> index & 1 == 1;
        let chosen = self.fours.iter().enumerate().filter(is_chosen);
        let mut fours = Vec::from_iter(chosen.map(|(_, &four)| four));
        fours.sort_by_key(|four| four.ends());
        fours
    }

    /// The position at the start, and whether the attacker is to move.
    pub fn root(&self, alive: Choice) -> (ContestNode, bool) {
        let (attacker, defender) = (self.side.own.bits(), self.side.other.bits());
        (ContestNode { attacker, defender, alive }, self.attacks)
    }

    /// Each four of `choice`, as its bit and its cells.
    #[inline(always)]
    pub fn each(&self, mut choice: Choice) -> impl Iterator<Item = (Choice, u64)> {
        std::iter::from_fn(move || {
            let index = choice.trailing_zeros() as usize;
            let cells = *self.cells.get(index)?;
            choice &= choice - 1;
            Some((1 << index, cells))
        })
    }

    #[inline(always)]
    pub fn through(&self, cell: u64) -> Choice {
        self.through[cell.trailing_zeros() as usize % u64::BITS as usize]
    }

    /// The attacker's threats, and the fours behind those that restrict the defender's next move.
    #[inline(always)]
    pub fn threats(&self, node: ContestNode) -> (u64, Choice) {
        let landing = node.landing();
        let (mut threats, mut pressing) = (0, 0);
        for (four, cells) in self.each(node.alive) {
            let missing = cells & !node.attacker;
            if missing & missing.wrapping_sub(1) == 0 {
                threats |= missing;
                pressing |= if missing & (landing | landing << 1) != 0 { four } else { 0 };
            }
        }
        (threats, pressing)
    }
}

impl ContestNode {
    #[inline(always)]
    pub fn occupied(self) -> u64 {
        self.attacker | self.defender
    }

    #[inline(always)]
    pub fn landing(self) -> u64 {
        landing_cells(self.occupied())
    }

    #[inline(always)]
    pub fn defender_threats(self) -> u64 {
        threats(self.defender, self.occupied())
    }

    /// The landing cells after which a side with `threats` cannot win at once.
    #[inline(always)]
    pub fn safe_against(self, threats: u64) -> u64 {
        safe_moves(self.occupied(), threats)
    }

    /// The heights, and the defender's discs that lie in a line which it can still make. No other
    /// disc matters but through `alive`, so positions that differ only in those share a key.
    #[inline(always)]
    pub fn key(self) -> u64 {
        let open = BOARD & !self.attacker;
        let in_lines = |step| cells_of(line_starts(open, step), step);
        let [up, across, rising, falling] = STEPS;
        let useful = in_lines(up) | in_lines(across) | in_lines(rising) | in_lines(falling);
        (self.defender & useful) + self.occupied() + BOTTOM
    }
}

/// A guess at how likely a four is to be one that wins: full, low, and free on the attacker's rows.
/// A cell within reach is easily taken away, and so is any of an upright four.
fn promise(attacker: Disc, side: Viewpoint, four: Four) -> isize {
    let (free, [from, to]) = (four.cells() - side.own, four.ends());
    let own_rows = match attacker {
        Disc::Black => Cells::ODD_ROWS,
        Disc::White => Cells::EVEN_ROWS,
    };
    let cost = 10 * (free.len() + usize::from(from.column() == to.column()))
        + 2 * (free & side.landing()).len()
        + free.into_iter().map(Cell::row).sum::<usize>();
    (3 * (free & own_rows).len()).cast_signed() - cost.cast_signed()
}
