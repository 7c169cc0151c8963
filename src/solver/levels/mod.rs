//! The opponents. Each is bounded by depth, never by the clock, so every device has the same one.

mod careless;
mod evaluation;
mod foresight;
mod glance;
mod lookahead;
mod node;
mod perfect;
mod scale;
mod strength;
mod threes;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use self::lookahead::{Lookahead, Style};
pub(crate) use self::node::{Node, centre_first};
use self::scale::{MEDIUM, Manner};
pub use self::strength::Strength;
pub(crate) use self::threes::completing_cells_by_slant;
use super::{Book, Solver, Stopped};
use crate::game::{COLUMNS, Column, Position, bitboard};

const EXACT_TABLE_MIB: usize = 64;

/// The levels that have names. Each is a stop on the scale of [`Strength`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Often loose and misses blocks, but usually takes a win that is in front of it.
    Easy,
    /// Looks four discs ahead.
    Medium,
    /// Searches twelve discs ahead, with a sense of threats and row parity.
    Hard,
    /// Exact. Wins as fast as possible, and otherwise sets what traps it can.
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The level's name in lower-case English.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }
}

/// Chooses moves at any level. Its tables are allocated at first need and kept between moves.
#[derive(Default)]
pub struct Engine {
    lookahead: Lookahead,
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

    /// The column that `level` plays, or `None` if the game is over.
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
        level: Level,
        seed: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Column>, Stopped> {
        self.choose_at(position, level.into(), seed, stop)
    }

    /// As [`choose`](Self::choose), for any level of the scale.
    ///
    /// # Errors
    ///
    /// [`Stopped`] once `stop` returns true.
    pub fn choose_at(
        &mut self,
        position: Position,
        strength: Strength,
        seed: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Column>, Stopped> {
        if position.outcome().is_some() {
            return Ok(None);
        }
        let node = Node::from(position);
        let round_seed = Rng::with_seed(seed).u64(..);
        // Mixing in the position lets one seed serve a whole game.
        let mut rng = Rng::with_seed(round_seed ^ node.key());
        let cells = match Manner::from(strength) {
            Manner::Careless => careless::candidates(node, &mut rng),
            Manner::Glance(lapses) => glance::candidates(node, lapses, round_seed, &mut rng),
            Manner::Search(style) => self.lookahead.candidates(node, style, stop)?,
            Manner::Foresight { discs, guess } => {
                match foresight::undecided_moves(self.solver(), position, discs, stop)? {
                    Some(moves) => self.lookahead.best_among(node, moves, guess, stop)?,
                    None => return perfect::choose(self.solver(), position, &mut rng, stop),
                }
            }
            Manner::Perfect => return perfect::choose(self.solver(), position, &mut rng, stop),
        };
        Ok(shuffled_columns(&mut rng).into_iter().find(|&column| holds(cells, column)))
    }

    /// The columns that look best to a player who searches `depth` discs.
    /// At depth 0 that is a novice, who only takes wins and blocks threes.
    pub(crate) fn likely_moves(&mut self, position: Position, depth: u32) -> Vec<Column> {
        let node = Node::from(position);
        let cells = match depth {
            0 => [node.wins(), node.blocks()].into_iter().find(|&cells| cells != 0),
            _ => self.lookahead.candidates(node, Style { depth, ..MEDIUM }, &mut || false).ok(),
        };
        let cells = cells.unwrap_or(node.moves());
        position.legal_moves().filter(|&column| holds(cells, column)).collect()
    }
}

fn holds(cells: u64, column: Column) -> bool {
    cells & bitboard::column(column) != 0
}

fn shuffled_columns(rng: &mut Rng) -> [Column; COLUMNS] {
    let mut columns = Column::ALL;
    for last in 1..COLUMNS {
        // Drawn as a `u32`, since `usize` would give other numbers on the web.
        columns.swap(last, rng.u32(..=last as u32) as usize);
    }
    columns
}
