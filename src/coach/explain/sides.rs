//! The board as one side sees it, whoever is to move. That allows "what if they moved again?".
//!
//! A *threat* is a free cell that would complete a line. Sets of cells are bitboards.

use crate::game::bitboard::{self, BOARD, STEPS};
use crate::game::{Cell, Column, Position};

#[derive(Clone, Copy, Debug)]
pub struct Sides {
    own: u64,
    other: u64,
}

impl Sides {
    /// As the side to move sees it.
    pub fn of(position: Position) -> Self {
        Self { own: position.mover_bits(), other: position.waiter_bits() }
    }

    pub fn opponent(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    pub fn with(self, cells: u64) -> Self {
        Self { own: self.own | cells, ..self }
    }

    pub fn answered(self, cell: u64) -> Self {
        Self { other: self.other | cell, ..self }
    }

    pub fn discs(self) -> u64 {
        self.own
    }

    pub fn landing(self) -> u64 {
        bitboard::landing_cells(self.own | self.other)
    }

    pub fn threats(self) -> u64 {
        bitboard::completing_cells(self.own) & !(self.own | self.other)
    }

    /// The threats within reach.
    pub fn wins(self) -> u64 {
        self.threats() & self.landing()
    }

    /// The threats that a disc in `cell` adds.
    pub fn threats_made_by(self, cell: u64) -> u64 {
        self.with(cell).threats() & !self.threats()
    }

    /// The landing cells after which the opponent cannot win at once.
    pub fn safe(self) -> u64 {
        let theirs = self.opponent().threats();
        let allowed = match theirs & self.landing() {
            0 => self.landing(),
            block if block.is_power_of_two() => block,
            _ => 0,
        };
        allowed & !(theirs >> 1)
    }

    /// The fours through any of `cells` that hold none of the opponent's discs.
    pub fn open_fours(self, cells: u64) -> impl Iterator<Item = u64> {
        FOURS.iter().copied().filter(move |four| four & cells != 0 && four & self.other == 0)
    }
}

/// The lowest of `cells` in each column, from the centre outwards.
pub fn each(cells: u64) -> impl Iterator<Item = u64> {
    let columns = Column::CENTRE_FIRST.into_iter().map(move |c| cells & bitboard::column(c));
    columns.filter(|&cells| cells != 0).map(|cells| cells & cells.wrapping_neg())
}

pub fn list(cells: u64) -> Vec<Cell> {
    Cell::among(cells).collect()
}

pub fn set(cells: &[Cell]) -> u64 {
    cells.iter().fold(0, |set, cell| set | cell.bit())
}

/// Every way of making four in a row.
static FOURS: [u64; 69] = {
    let (mut fours, mut count, mut candidate) = ([0; 69], 0, 0);
    while candidate < 64 * STEPS.len() {
        let step = STEPS[candidate / 64];
        let four = (1u64 | 1 << step | 1 << (2 * step) | 1 << (3 * step)) << (candidate % 64);
        if (four & BOARD).count_ones() == 4 {
            fours[count] = four;
            count += 1;
        }
        candidate += 1;
    }
    assert!(count == fours.len());
    fours
};
