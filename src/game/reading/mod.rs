//! A game as people type or paste it: in a link, as a picture, or as moves among other text.
//!
//! Moves go through four steps. [`tokens`] splits the text, [`table`] sets aside the fields that
//! hold no moves, [`passage`] finds the game among the words and [`replay`] plays it. A step that
//! cannot tell what was meant passes on each possibility, and only one of them may be a game.

mod account;
mod characters;
mod labels;
mod link;
mod passage;
mod picture;
mod replay;
mod rows;
mod table;
mod tokens;

use self::account::{Found, the_only};
pub use self::account::{Note, ReadError, Reading};
use self::tokens::Brackets;
use super::{Game, NotationError, NotationFault, notation::NO_MOVES};

impl Game {
    /// The longest text that [`from_pasted`](Self::from_pasted) reads.
    pub const MAX_PASTED_BYTES: usize = 64 * 1024;

    /// The game of [`Reading::of`], without the notes on how it was read.
    ///
    /// # Errors
    ///
    /// With the first move that is illegal, unknown or could mean two things.
    pub fn from_pasted(text: &str) -> Result<Self, NotationError> {
        Ok(Reading::of(text)?.game)
    }
}

impl Reading {
    /// Reads columns as digits (`4453`), letters (`d d e c`) or cells (`1. d1 d2 2. e1`), a table
    /// of them, a link (`#/game/4453`, `?pos=4453`) or a picture of a board, among any other text.
    ///
    /// ```
    /// use four_in_a_row::game::{Note, Reading};
    ///
    /// let reading = Reading::of("1. d1 d2 2. e1 c1 Black resigns")?;
    /// assert_eq!(reading.game.to_string(), "4453");
    /// assert_eq!(reading.notes, [Note::PassedOver("Black resigns".into())]);
    /// # Ok::<(), four_in_a_row::game::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text holds no game, or could be either of two.
    pub fn of(text: &str) -> Result<Self, ReadError> {
        if text.len() > Game::MAX_PASTED_BYTES {
            return Err(NotationFault::TooLong.into());
        }
        let text = characters::plain(text);
        if text.trim() == NO_MOVES {
            return Ok(Self::default());
        }
        let found = link::read(&text).or_else(|| read_picture(&text));
        Ok(found.unwrap_or_else(|| read_moves(&text))?.into_reading(&text))
    }
}

/// Moves beside a picture that lead to it are better than an order that is worked out.
fn read_picture(text: &str) -> Option<Result<Found, ReadError>> {
    Some(picture::read(text)?.map(|pictured| match read_moves(&pictured.blanked_in(text)) {
        Ok(mut written) if written.game.position() == pictured.game.position() => {
            written.spans.extend(pictured.spans);
            written
        }
        _ => pictured,
    }))
}

fn read_moves(text: &str) -> Result<Found, ReadError> {
    let read = |brackets| {
        let tokens = tokens::split(text, brackets);
        the_only(table::readings(text, tokens).iter().map(|tokens| passage::read(tokens)))
    };
    match read(Brackets::HoldRemarks) {
        Err(error) if error == NotationFault::Empty.into() => read(Brackets::HoldTheGame),
        result => result,
    }
}
