//! The computer's twenty levels as animals, and the player's place among them.

mod animals;
mod face;
mod news;
mod rungs;

pub use self::face::{Face, Mood};
pub use self::news::{LevelBar, LevelNews};
pub use self::rungs::Ladder;
