//! A game as text: the columns played, 1 to 7 from the left, or `-` for none.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Column, Game, IllegalMove};

pub(super) const NO_MOVES: &str = "-";

/// Text that is not a game, and the first move at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {move_number}: {fault}")]
#[non_exhaustive]
pub struct NotationError {
    /// Counted from 1.
    pub move_number: usize,
    /// What is wrong with that move.
    pub fault: NotationFault,
}

/// What is wrong with a written move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationFault {
    /// The character names no column.
    #[error("{0:?} is not a column from 1 to 7")]
    NotAColumn(char),
    /// The rules forbid the move.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The move names a cell, and a disc would land in another.
    #[error("a disc in that column lands in row {landing}, not row {written}")]
    WrongRow {
        /// The row in the text, from 1.
        written: usize,
        /// The lowest free row, from 1.
        landing: usize,
    },
    /// Digits, letters and cells are mixed, so a digit could be a column or a row.
    #[error("digits, letters and cells are mixed here, so a digit could be a column or a row")]
    MixedStyles,
    /// A number with a full stop is not the next move number.
    #[error(
        "a number with a full stop could be a column or a move number, and is out of order as one"
    )]
    Numbering,
    /// The text holds no move.
    #[error("there are no moves")]
    Empty,
    /// The text is too long to be a game.
    #[error("the text is over 64 KiB")]
    TooLong,
}

impl NotationFault {
    pub(crate) fn at(self, move_number: usize) -> NotationError {
        NotationError { move_number, fault: self }
    }
}

impl FromStr for Game {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut game = Self::default();
        if text == NO_MOVES {
            return Ok(game);
        }
        for (digit, move_number) in text.chars().zip(1..) {
            Column::from_digit(digit)
                .ok_or(NotationFault::NotAColumn(digit))
                .and_then(|column| Ok(game.play(column)?))
                .map_err(|fault| fault.at(move_number))?;
        }
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.moves().is_empty() {
            return f.write_str(NO_MOVES);
        }
        self.moves().iter().try_for_each(|column| write!(f, "{column}"))
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
