//! Finds moves that lead to a given set of discs.
//!
//! On the way to one grid, the heights of the columns say all there is to say about a position. So
//! there are at most 7^7 positions, and a search that remembers its dead ends is complete.

use serde::{Deserialize, Serialize};

use super::{COLUMNS, Cell, Column, Disc, Game, Grid, Position, ROWS, bitboard};

const HEIGHTS: usize = ROWS + 1;
const POSITIONS: usize = HEIGHTS.pow(COLUMNS as u32);
/// Positions between two calls of `stop`.
const POLL_INTERVAL: usize = 2048;

/// Why no game was found that ends in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Unreachable {
    /// A disc has an empty cell right under it. This is the first such from the left.
    #[error("the disc in column {column}, row {row} has nothing under it")]
    Floating {
        /// The disc's column.
        column: Column,
        /// Its row, from 1 at the bottom.
        row: usize,
    },
    /// Black has neither as many discs as White nor one more.
    #[error("the sides have {black} and {white} discs, but they take turns")]
    Counts {
        /// Black's discs.
        black: usize,
        /// White's discs.
        white: usize,
    },
    /// This colour has four in a row whichever disc came last, so the game would have ended sooner.
    #[error("the game would have been won before the last disc was dropped")]
    AlreadyWon(Disc),
    /// Every order has been tried.
    #[error("no order of turns stacks the discs this way")]
    NoOrder,
    /// The caller stopped the search, so there may yet be an order.
    #[error("the search for a move order was stopped")]
    GaveUp,
}

impl Grid {
    /// A game that ends with exactly these discs. If there is one in which nobody passes up a win
    /// at once, it is such a one. The same grid always gives the same game.
    ///
    /// # Errors
    ///
    /// With the first reason that applies, in the order of [`Unreachable`]'s variants. `stop` is
    /// called once every 2,048 positions.
    pub fn move_order(&self, stop: &mut dyn FnMut() -> bool) -> Result<Game, Unreachable> {
        self.check()?;
        let any = OrderSearch::run(self, Wins::MayBeMissed, stop)?.ok_or(Unreachable::NoOrder)?;
        Ok(OrderSearch::run(self, Wins::AreTaken, stop)?.unwrap_or(any))
    }

    /// The reasons that need no search.
    fn check(&self) -> Result<(), Unreachable> {
        if let Some(cell) = self.floating().next() {
            return Err(Unreachable::Floating { column: cell.column(), row: cell.row() + 1 });
        }
        let [black, white] = Disc::ALL.map(|disc| self.count(disc));
        let last = match black.checked_sub(white) {
            Some(0) => Disc::White,
            Some(1) => Disc::Black,
            _ => return Err(Unreachable::Counts { black, white }),
        };
        if bitboard::has_four(self.bits(last.other())) {
            return Err(Unreachable::AlreadyWon(last.other()));
        }
        let own = self.bits(last);
        let uncovered = own & !((own | self.bits(last.other())) >> 1);
        let made_every_line =
            |cell: Cell| uncovered & cell.bit() != 0 && !bitboard::has_four(own ^ cell.bit());
        if bitboard::has_four(own) && !Cell::all().any(made_every_line) {
            return Err(Unreachable::AlreadyWon(last));
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Wins {
    MayBeMissed,
    AreTaken,
}

struct OrderSearch<'a> {
    grid: &'a Grid,
    discs: usize,
    wins: Wins,
    stop: &'a mut dyn FnMut() -> bool,
    /// A bit for each set of heights, read as a number in base 7.
    seen: Vec<u8>,
    visits: usize,
    /// Filled on the way back from the grid, so the last move comes first.
    moves: Vec<Column>,
}

impl<'a> OrderSearch<'a> {
    fn run(
        grid: &'a Grid,
        wins: Wins,
        stop: &'a mut dyn FnMut() -> bool,
    ) -> Result<Option<Game>, Unreachable> {
        let discs = grid.count(Disc::Black) + grid.count(Disc::White);
        let seen = vec![0; POSITIONS.div_ceil(8)];
        let mut search = Self { grid, discs, wins, stop, seen, visits: 0, moves: Vec::new() };
        if !search.leads_to_grid(Position::default(), 0)? {
            return Ok(None);
        }
        Ok(search.moves.iter().rev().try_fold(Game::default(), |game, &column| game.then(column)))
    }

    fn leads_to_grid(&mut self, position: Position, heights: usize) -> Result<bool, Unreachable> {
        if position.disc_count() == self.discs {
            return Ok(true);
        }
        if self.visits.is_multiple_of(POLL_INTERVAL) && (self.stop)() {
            return Err(Unreachable::GaveUp);
        }
        self.visits += 1;
        let must_win = self.wins == Wins::AreTaken && position.winning_moves().next().is_some();
        for column in Column::CENTRE_FIRST {
            let wanted = position.landing_cell(column).and_then(|cell| self.grid.disc_at(cell));
            let heights = heights + HEIGHTS.pow(column.index() as u32);
            if wanted == Some(position.turn())
                && let Ok(next) = position.play(column)
                && (!must_win || next.outcome().is_some())
                && self.is_new(heights)
                && self.leads_to_grid(next, heights)?
            {
                self.moves.push(column);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_new(&mut self, heights: usize) -> bool {
        let (byte, bit) = (&mut self.seen[heights / 8], 1 << (heights % 8));
        let is_new = *byte & bit == 0;
        *byte |= bit;
        is_new
    }
}
