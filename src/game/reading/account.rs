//! What the reader has to say about a text: the game and how it was read, or why it was not.

use std::{fmt, ops::Range};

use super::characters::is_punctuation;
use crate::game::{Game, NotationError, NotationFault, Unreachable};

/// The most characters of passed-over text that a note quotes.
const QUOTED_CHARS: usize = 80;

/// A game that was found in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The moves.
    pub game: Game,
    /// What the reader took for granted, for whoever sent the text to check.
    pub notes: Vec<Note>,
}

/// Something that was taken for granted in reading a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// So many lines were read as one game, and nothing in them says that they are.
    Joined(usize),
    /// The first number of each row was taken to count the rows.
    RowNumbers,
    /// The text is a picture, so the order of the moves was worked out.
    OrderWorkedOut,
    /// The discs that the picture draws with this character dropped first.
    First(char),
    /// The picture's discs rest on each other only if it starts with the bottom row.
    BottomFirst,
    /// This text is no part of the game. A long one is cut short.
    PassedOver(String),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Joined(lines) => write!(f, "{lines} lines were joined as one game"),
            Self::RowNumbers => f.write_str("the first number of each row counts the rows"),
            Self::OrderWorkedOut => f.write_str("a move order was worked out for the picture"),
            Self::First(symbol) => write!(f, "{symbol} moved first"),
            Self::BottomFirst => f.write_str("the picture was read from the bottom row up"),
            Self::PassedOver(text) => write!(f, "passed over: {text}"),
        }
    }
}

/// Why a text was not read as a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// A move is at fault, or there is none.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// The text could be either of these games.
    #[error("the text is ambiguous: it could be {0} or {1}; give the one that you mean by itself")]
    Ambiguous(Game, Game),
    /// The text looks like a picture, but not of this board.
    #[error("a picture needs 6 rows of 7 cells, with two kinds of disc and one of empty cell")]
    NotABoard,
    /// No game leads to the board in the picture.
    #[error("no game leads to this picture: {0}")]
    Unreachable(#[from] Unreachable),
}

impl From<NotationFault> for ReadError {
    fn from(fault: NotationFault) -> Self {
        NotationError { move_number: 1, fault }.into()
    }
}

impl From<ReadError> for NotationError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Notation(error) => error,
            ReadError::Ambiguous(one, other) => {
                let shared = one.moves().iter().zip(other.moves()).take_while(|(a, b)| a == b);
                Self { move_number: shared.count() + 1, fault: NotationFault::Ambiguous }
            }
            ReadError::NotABoard | ReadError::Unreachable(_) => {
                Self { move_number: 1, fault: NotationFault::Picture }
            }
        }
    }
}

/// A game, and the parts of the text that it came from.
pub struct Found {
    pub game: Game,
    pub notes: Vec<Note>,
    pub spans: Vec<Range<usize>>,
}

impl Found {
    /// The parts of `text` between the spans, each with its offset.
    fn rest<'a>(&self, text: &'a str) -> Vec<(usize, &'a str)> {
        let mut is_used = vec![false; text.len()];
        self.spans.iter().for_each(|span| is_used[span.clone()].fill(true));
        let mut end = 0;
        let parts = is_used.chunk_by(|a, b| a == b).filter_map(|part| {
            let start = end;
            end += part.len();
            (!part[0]).then(|| (start, &text[start..end]))
        });
        parts.collect()
    }

    /// `text` with spaces in place of what was read, so that offsets stay as they are.
    pub fn blanked_in(&self, text: &str) -> String {
        let mut blanked = String::new();
        for (start, part) in self.rest(text) {
            blanked.extend(std::iter::repeat_n(' ', start - blanked.len()));
            blanked.push_str(part);
        }
        blanked
    }

    pub fn into_reading(mut self, text: &str) -> Reading {
        let mut quoted = String::new();
        for (_, part) in self.rest(text) {
            let part = part.trim_matches(|c: char| c.is_whitespace() || ",;:.|".contains(c));
            if part.chars().all(is_punctuation) {
                continue;
            }
            let words: Vec<_> = part.split_whitespace().collect();
            let part = words.join(" ").replace(char::is_control, "");
            if quoted.len() < 4 * QUOTED_CHARS && !quoted.split(" … ").any(|said| said == part) {
                quoted.extend([if quoted.is_empty() { "" } else { " … " }, &part]);
            }
        }
        if let Some((cut, _)) = quoted.char_indices().nth(QUOTED_CHARS) {
            quoted.replace_range(cut.., "…");
        }
        self.notes.extend((!quoted.is_empty()).then_some(Note::PassedOver(quoted)));
        Reading { game: self.game, notes: self.notes }
    }
}

/// The one game among several ways to read a text. If there is none, the first way says why.
pub fn the_only(
    ways: impl IntoIterator<Item = Result<Found, ReadError>>,
) -> Result<Found, ReadError> {
    let mut only = None;
    for way in ways {
        only = match (only, way) {
            (_, Err(error @ ReadError::Ambiguous(..))) => return Err(error),
            (Some(Ok(Found { game, .. })), Ok(other)) if game != other.game => {
                return Err(ReadError::Ambiguous(game, other.game));
            }
            (None, way) | (Some(Err(_)), way @ Ok(_)) => Some(way),
            (kept, _) => kept,
        };
    }
    only.unwrap_or(Err(NotationFault::Empty.into()))
}
