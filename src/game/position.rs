use super::{Cell, Cells, Column, Disc, Line, bitboard};

/// How a game ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This colour has four in a row.
    Win(Disc),
    /// The board is full and nobody has.
    Draw,
}

/// Why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The column holds six discs.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// The game is won or drawn.
    #[error("the game is already over")]
    GameOver,
}

/// The discs on the board. Only legal play leads to one; the default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    mover: u64,
    occupied: u64,
}

impl Position {
    /// How many discs have been dropped.
    pub const fn disc_count(self) -> usize {
        self.occupied.count_ones() as usize
    }

    /// The colour that drops next, or would if the game were not over.
    pub const fn turn(self) -> Disc {
        if self.disc_count().is_multiple_of(2) { Disc::Black } else { Disc::White }
    }

    /// The disc in `cell`, if any.
    pub const fn disc_at(self, cell: Cell) -> Option<Disc> {
        if self.occupied & cell.bit() == 0 {
            None
        } else if self.mover & cell.bit() != 0 {
            Some(self.turn())
        } else {
            Some(self.turn().other())
        }
    }

    /// The lowest free cell of `column`; `None` if it is full.
    pub const fn landing_cell(self, column: Column) -> Option<Cell> {
        Cell::new(column, (self.occupied & bitboard::column(column)).count_ones() as usize)
    }

    /// The result; `None` while play goes on.
    pub fn outcome(self) -> Option<Outcome> {
        if bitboard::has_four(self.waiter_bits()) {
            Some(Outcome::Win(self.turn().other()))
        } else if self.occupied == bitboard::BOARD {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    /// Every line that the winning disc made; empty unless the game is won.
    pub fn winning_lines(self) -> Vec<Line> {
        Line::all_among(self.waiter_bits())
    }

    /// The columns that take a disc, from the left; none once the game is over.
    pub fn legal_moves(self) -> impl Iterator<Item = Column> {
        Column::ALL.into_iter().filter(move |&column| self.play(column).is_ok())
    }

    /// The position after a disc is dropped in `column`.
    ///
    /// # Errors
    ///
    /// If the game is over or the column is full.
    pub fn play(self, column: Column) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        match bitboard::landing_cells(self.occupied) & bitboard::column(column) {
            0 => Err(IllegalMove::ColumnFull(column)),
            cell => Ok(Self { mover: self.waiter_bits(), occupied: self.occupied | cell }),
        }
    }

    /// The same position seen from behind the board.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self { mover: bitboard::mirrored(self.mover), occupied: bitboard::mirrored(self.occupied) }
    }

    /// The columns in which the side to move wins at once.
    pub(crate) fn winning_moves(self) -> impl Iterator<Item = Column> {
        let wins = bitboard::completing_cells(self.mover) & bitboard::landing_cells(self.occupied);
        self.legal_moves().filter(move |&column| wins & bitboard::column(column) != 0)
    }

    /// The free cells that would complete a line of `disc`, whether or not a disc can land there yet.
    pub(crate) fn threats(self, disc: Disc) -> Vec<Cell> {
        Cells::from_bits(bitboard::completing_cells(self.bits_of(disc)) & !self.occupied).to_vec()
    }

    /// The lines through `cell` that `disc` would make there if it also had the cells `gained`.
    pub(crate) fn lines_through(self, disc: Disc, gained: &[Cell], cell: Cell) -> Vec<Line> {
        let discs = gained.iter().fold(self.bits_of(disc) | cell.bit(), |bits, c| bits | c.bit());
        let mut lines = Line::all_among(discs);
        lines.retain(|line| line.cells().contains(&cell));
        lines
    }

    fn bits_of(self, disc: Disc) -> u64 {
        if disc == self.turn() { self.mover } else { self.waiter_bits() }
    }

    /// The discs of the side to move.
    pub(crate) const fn mover_bits(self) -> u64 {
        self.mover
    }

    /// The discs of the side that has just moved.
    pub(crate) const fn waiter_bits(self) -> u64 {
        self.mover ^ self.occupied
    }
}
