//! The opponents. Each is bounded by depth, never by the clock, so every device has the same one.

mod careless;
mod evaluation;
mod lookahead;
mod node;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use self::lookahead::{Lookahead, Style};
use self::node::Node;
use super::Stopped;
use crate::game::{Column, Position};

/// A search also sees the two discs beyond its depth, so this one sees four.
const MEDIUM: Style = Style { depth: 2, tolerance: 6 };
const HARD: Style = Style { depth: 12, tolerance: 3 };

/// How well the computer plays.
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
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The level's name in lower-case English.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// Chooses moves at any level. Its tables are allocated at first need and kept between moves.
#[derive(Default)]
pub struct Engine {
    lookahead: Lookahead,
}

impl Engine {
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
        if position.outcome().is_some() {
            return Ok(None);
        }
        let node = Node::from(position);
        // Mixing in the position lets one seed serve a whole game.
        let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ node.key());
        let cells = match level {
            Level::Easy => careless::candidates(node, &mut rng),
            Level::Medium => self.lookahead.candidates(node, MEDIUM, stop)?,
            Level::Hard => self.lookahead.candidates(node, HARD, stop)?,
        };
        Ok(pick(cells, &mut rng))
    }
}

/// The column of one of `cells`, at random.
fn pick(cells: u64, rng: &mut Rng) -> Option<Column> {
    // Drawn as a `u32`, since `usize` would give other numbers on the web.
    let chosen = rng.u32(..cells.count_ones().max(1));
    let cell = node::centre_first(cells).nth(chosen as usize)?;
    Column::from_index(cell.trailing_zeros() as usize / crate::game::bitboard::STRIDE)
}
