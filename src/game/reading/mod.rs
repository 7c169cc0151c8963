//! A game as people type or paste it: in a link, as a picture, or as moves among other text.
//!
//! [`margin`] takes a chat's stamps off the lines, [`tokens`] splits what is left, [`table`] sets
//! aside the fields that hold no moves, [`passage`] finds the game among the words and [`replay`]
//! plays it. A step that cannot tell what was meant passes on each possibility, and only one of
//! them may be a game.

mod account;
mod cell_names;
mod characters;
mod labels;
mod link;
mod margin;
mod passage;
mod picture;
mod replay;
mod rows;
mod table;
mod tokens;

pub use self::account::{Form, Note, ReadError, Reading};
use self::account::{Found, the_only};
pub(crate) use self::characters::unescaped;
use self::tokens::Brackets;
use super::{NotationFault, notation::NO_MOVES};

impl Reading {
    /// The longest text that is read.
    pub const MAX_BYTES: usize = 64 * 1024;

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
        if text.len() > Self::MAX_BYTES {
            return Err(NotationFault::TooLong.into());
        }
        let text = characters::plain(text);
        if text.trim() == NO_MOVES {
            return Ok(Self::default());
        }
        if let Some(linked) = link::read(&text) {
            return linked;
        }
        let Some(pictured) = picture::read(&text).transpose()? else {
            return Ok(read_moves(&text)?.into_reading(&text, Form::Moves));
        };
        // Moves beside a picture that lead to it are better than an order that is worked out.
        Ok(match read_moves(&characters::blanked(&text, &pictured.spans)) {
            Ok(written) if written.game.position() == pictured.game.position() => {
                written.with(pictured.spans).into_reading(&text, Form::Moves)
            }
            _ => pictured.into_reading(&text, Form::Picture),
        })
    }
}

fn read_moves(text: &str) -> Result<Found, ReadError> {
    let (margins, stamps) = margin::stamps(text);
    let no_moves = ReadError::from(NotationFault::Empty);
    for brackets in [Brackets::HoldRemarks, Brackets::HoldTheGame] {
        for skipped in [&margins, &stamps] {
            match read_words(&characters::blanked(text, skipped), brackets) {
                Err(error) if error == no_moves => {}
                // One stamp is quoted for all, which leaves room for what else was passed over.
                read => return read.map(|found| found.with(skipped.iter().skip(1).cloned())),
            }
        }
    }
    Err(no_moves)
}

fn read_words(text: &str, brackets: Brackets) -> Result<Found, ReadError> {
    let readings = table::readings(text, tokens::split(text, brackets));
    let read = |play| the_only(readings.iter().map(|tokens| passage::read(tokens, play)));
    read(replay::play).or_else(|error| read(replay::play_from_zero).or(Err(error)))
}
