//! The board as one side sees it, whoever is to move. That allows "what if they moved again?".
//!
//! A *threat* is a free cell that would complete a line.

use super::{Cell, Cells, Four, Position, bitboard};

/// Unlike a [`Position`] it checks no rule, so a disc must only be put on a landing cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Viewpoint {
    pub own: Cells,
    pub other: Cells,
}

impl Viewpoint {
    /// As the side to move sees it.
    pub fn of(position: Position) -> Self {
        let [own, other] = [position.mover_bits(), position.waiter_bits()].map(Cells::from_bits);
        Self { own, other }
    }

    pub fn opponent(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// With one more disc of its own.
    pub fn with(self, cell: impl Into<Cells>) -> Self {
        Self { own: self.own | cell, ..self }
    }

    /// With one more disc of the opponent's.
    pub fn answered(self, cell: impl Into<Cells>) -> Self {
        Self { other: self.other | cell, ..self }
    }

    /// As the opponent sees it after a drop on `cell`.
    pub fn play(self, cell: Cell) -> Self {
        self.with(cell).opponent()
    }

    pub fn occupied(self) -> Cells {
        self.own | self.other
    }

    /// Unique, in 56 bits: its own discs, and one bit on top of each stack.
    pub fn key(self) -> u64 {
        self.own.bits() | (self.occupied().bits() + bitboard::BOTTOM)
    }

    /// Where a disc would land in each open column.
    pub fn landing(self) -> Cells {
        Cells::from_bits(bitboard::landing_cells(self.occupied().bits()))
    }

    pub fn threats(self) -> Cells {
        self.own.completing() - self.occupied()
    }

    /// The threats within reach.
    pub fn wins(self) -> Cells {
        self.threats() & self.landing()
    }

    /// The opponent's threats within reach.
    pub fn blocks(self) -> Cells {
        self.opponent().wins()
    }

    /// The threats that a disc in `cell` adds.
    pub fn threats_made_by(self, cell: Cell) -> Cells {
        self.with(cell).threats() - self.threats()
    }

    /// The landing cells after which the opponent cannot win at once.
    pub fn safe(self) -> Cells {
        let theirs = self.opponent().threats();
        let blocks = theirs & self.landing();
        let allowed = match blocks.len() {
            0 => self.landing(),
            1 => blocks,
            _ => Cells::NONE,
        };
        allowed - theirs.below()
    }

    /// The safe moves that leave a threat which no block stops: two at once, or one on another.
    pub fn double_threats(self) -> Cells {
        let is_double = |&cell: &Cell| {
            let next = self.play(cell);
            next.blocks().any() && next.safe().is_empty()
        };
        self.safe().into_iter().filter(is_double).collect()
    }

    /// The fours through any of `cells` that hold none of the opponent's discs.
    pub fn open_fours(self, cells: impl Into<Cells>) -> impl Iterator<Item = Four> {
        let cells = cells.into();
        let is_open = move |four: &Four| (four.cells() & self.other).is_empty();
        Four::ALL.iter().copied().filter(move |four| (four.cells() & cells).any()).filter(is_open)
    }

    /// How many of its own discs `four` holds.
    pub fn discs_in(self, four: Four) -> usize {
        (four.cells() & self.own).len()
    }
}
