//! The opponents. Each is bounded by depth, never by the clock, so every device has the same one.

mod chance;
mod evaluation;
mod foresight;
mod glance;
mod guesser;
mod lookahead;
mod named;
mod perfect;
mod scale;
mod strength;

pub(crate) use self::evaluation::promise;
pub(crate) use self::guesser::Guesser;
use self::lookahead::Style;
pub use self::named::Level;
use self::scale::{HARD, MEDIUM, Manner};
pub use self::strength::Strength;
use super::{Book, Solver, Stopped};
use crate::game::{Cell, Cells, Column, Position, Viewpoint};

/// A larger table saves no nodes even on the empty board, and takes longer to come by than a hint.
const EXACT_TABLE_MIB: usize = 4;

/// Chooses moves at any level. Its tables are allocated at first need and kept between moves.
#[derive(Default)]
pub struct Engine {
    guesser: Guesser,
    solver: Option<Solver>,
    book: Book,
}

impl Engine {
    /// Gives the levels above Hard an opening book, without which their first moves are slow.
    pub fn set_book(&mut self, book: Book) {
        if let Some(solver) = &mut self.solver {
            solver.set_book(book.clone());
        }
        self.book = book;
    }

    /// The exact solver behind Perfect, for other questions that can share its table.
    pub fn solver(&mut self) -> &mut Solver {
        self.solver.get_or_insert_with(|| {
            let mut solver = Solver::new(EXACT_TABLE_MIB);
            solver.set_book(self.book.clone());
            solver
        })
    }

    /// The column that `level`, a [`Level`] or a [`Strength`], plays. `None` if the game is over.
    ///
    /// The answer depends only on the position, the level and the seed.
    ///
    /// # Errors
    ///
    /// [`Stopped`] once `stop`, which is polled every few thousand positions, returns true.
    /// Asking again resumes the work, so a long search can be run in slices.
    pub fn choose(
        &mut self,
        position: Position,
        level: impl Into<Strength>,
        seed: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Column>, Stopped> {
        let strength = level.into();
        if position.outcome().is_some() || !strength.needs_book() {
            return self.guesser.choose(position, strength, seed, stop);
        }
        let view = Viewpoint::of(position);
        let mut rng = chance::turn_rng(seed, view);
        if let Manner::Foresight { discs, guess } = Manner::from(strength)
            && let Some(moves) = foresight::undecided_moves(self.solver(), position, discs, stop)?
        {
            let cells = self.guesser.lookahead.best_among(view, moves, guess, stop)?;
            return Ok(chance::pick(cells, &mut rng));
        }
        perfect::choose(self.solver(), position, &mut rng, stop)
    }

    /// The cells among which Hard picks evenly, in an unfinished game.
    pub(crate) fn hard_moves(&mut self, position: Position) -> Result<Cells, Stopped> {
        self.guesser.lookahead.candidates(Viewpoint::of(position), HARD, &mut || false)
    }

    /// The cells among which Perfect picks evenly, in a game that it cannot win.
    pub(crate) fn perfect_defences(&mut self, position: Position) -> Result<Cells, Stopped> {
        perfect::defences(self.solver(), position, &mut || false)
    }

    /// The columns that look best to a player who searches `depth` discs.
    /// At depth 0 that is a novice, who only takes wins and blocks threes.
    pub(crate) fn likely_moves(&mut self, position: Position, depth: u32) -> Vec<Column> {
        let view = Viewpoint::of(position);
        let style = Style { depth, ..MEDIUM };
        let cells = match depth {
            0 => [view.wins(), view.blocks()].into_iter().find(|cells| cells.any()),
            _ => self.guesser.lookahead.candidates(view, style, &mut || false).ok(),
        };
        cells.unwrap_or(view.landing()).into_iter().map(Cell::column).collect()
    }
}
