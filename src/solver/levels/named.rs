//! Easy, Medium, Hard and Perfect.

use serde::{Deserialize, Serialize};

/// The levels that have names. Each is a stop on the scale of [`Strength`](crate::solver::Strength).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Often loose and misses blocks, but usually takes a win that is in front of it.
    Easy,
    /// Looks four discs ahead.
    Medium,
    /// Looks fourteen discs ahead, with a sense of threats and row parity.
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
