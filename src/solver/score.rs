use std::{fmt, ops::Neg};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::CELLS;

/// How a game ends under perfect play, for the side to move. Higher is better.
///
/// A draw is 0. A win is 22 minus the number of discs that the winner has dropped when it wins, so
/// 1 for a win with its last disc. A loss is the negative of the opponent's win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i8);

impl Score {
    /// Neither side can force a win.
    pub const DRAW: Self = Self(0);
    /// The fastest win, with the fourth disc.
    pub const MAX: Self = Self(18);
    /// The fastest loss.
    pub const MIN: Self = Self(-Self::MAX.0);

    /// The score with this value, from -18 to 18.
    pub const fn new(value: i8) -> Option<Self> {
        if Self::MIN.0 <= value && value <= Self::MAX.0 { Some(Self(value)) } else { None }
    }

    /// Positive for a win, zero for a draw and negative for a loss.
    pub const fn value(self) -> i8 {
        self.0
    }

    pub(super) fn from_search(value: i32) -> Self {
        debug_assert!(value.abs() <= Self::MAX.0.into());
        Self(value as i8)
    }
}

/// The same ending as the opponent sees it.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i8(self.0)
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(i8::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("not a score"))
    }
}

/// The score of whoever wins with the game's `disc`th disc; a draw if the board is full by then.
#[inline(always)]
pub fn win_with(disc: i32) -> i32 {
    ((CELLS as i32 + 2 - disc) / 2).max(0)
}

/// The last disc of the game whose win scores at least `score`, for either side.
#[inline(always)]
pub fn last_disc_to_score(score: i32) -> i32 {
    CELLS as i32 + 2 - 2 * score
}
