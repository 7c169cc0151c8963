//! A position as the levels search it. Moves and threats are sets of cells.

use crate::game::bitboard::{self, BOTTOM};
use crate::game::{Column, Position};

#[derive(Clone, Copy)]
pub struct Sketch {
    pub mover: u64,
    pub waiter: u64,
}

impl From<Position> for Sketch {
    fn from(position: Position) -> Self {
        Self { mover: position.mover_bits(), waiter: position.waiter_bits() }
    }
}

impl Sketch {
    pub fn occupied(self) -> u64 {
        self.mover | self.waiter
    }

    pub fn disc_count(self) -> u32 {
        self.occupied().count_ones()
    }

    /// Unique, in 56 bits: the mover's discs, and one bit on top of each stack.
    pub fn key(self) -> u64 {
        self.mover | (self.occupied() + BOTTOM)
    }

    pub fn play(self, cell: u64) -> Self {
        Self { mover: self.waiter, waiter: self.mover | cell }
    }

    pub fn moves(self) -> u64 {
        bitboard::landing_cells(self.occupied())
    }

    /// The free cells that would give `discs` four in a row.
    pub fn threats(self, discs: u64) -> u64 {
        bitboard::completing_cells(discs) & !self.occupied()
    }

    pub fn wins(self) -> u64 {
        self.threats(self.mover) & self.moves()
    }

    pub fn blocks(self) -> u64 {
        self.threats(self.waiter) & self.moves()
    }

    /// The moves after which the opponent cannot win at once.
    pub fn safe_moves(self) -> u64 {
        let moves = match self.blocks() {
            0 => self.moves(),
            block if block.is_power_of_two() => block,
            _ => 0,
        };
        moves & !(self.threats(self.waiter) >> 1)
    }

    /// The safe moves that leave a threat which no block stops: two at once, or one on another.
    pub fn double_threats(self) -> u64 {
        let is_double = |&cell: &u64| {
            let next = self.play(cell);
            next.blocks() != 0 && next.safe_moves() == 0
        };
        centre_first(self.safe_moves()).filter(is_double).sum()
    }
}

/// The given cells, at most one to a column, from the centre outwards.
pub fn centre_first(cells: u64) -> impl Iterator<Item = u64> {
    Column::CENTRE_FIRST
        .into_iter()
        .map(move |column| cells & bitboard::column(column))
        .filter(|&cell| cell != 0)
}
