//! The scale of opponents, on which the named levels are stops.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::named::Level;

/// How well the computer plays, from 1 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Strength(u8);

impl Strength {
    /// Level 1.
    pub const LOWEST: Self = Self(1);
    /// Level 20, which is [`Level::Perfect`].
    pub const HIGHEST: Self = Self(20);

    /// The level with this number, if it is from 1 to 20.
    pub const fn new(number: u8) -> Option<Self> {
        if Self::LOWEST.0 <= number && number <= Self::HIGHEST.0 {
            Some(Self(number))
        } else {
            None
        }
    }

    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Self)
    }

    /// From 1 to 20.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Whether this level asks the exact solver, whose first moves are slow without the book.
    pub fn needs_book(self) -> bool {
        self > Level::Hard.into()
    }

    /// The named level that stands at this number, if one does.
    pub fn named(self) -> Option<Level> {
        Level::ALL.iter().copied().find(|&level| Self::from(level) == self)
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(match level {
            Level::Easy => 3,
            Level::Medium => 11,
            Level::Hard => 16,
            Level::Perfect => 20,
        })
    }
}

impl TryFrom<u8> for Strength {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("not a level from 1 to 20")
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
