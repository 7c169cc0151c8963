//! What the reader has to say about a text: the game and how it was read, or why it was not.

use std::{fmt, ops::Range};

use crate::game::{Game, NotationError, NotationFault, Unreachable};

/// The most characters of passed-over text that a note quotes.
const QUOTED_CHARS: usize = 80;

/// A game that was found in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The moves.
    pub game: Game,
    /// What the text was.
    pub form: Form,
    /// What the reader took for granted, for whoever sent the text to check.
    pub notes: Vec<Note>,
}

/// What a text that holds a game was.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// Moves, also in a solver's link.
    #[default]
    Moves,
    /// A board, so the moves are one order of many that lead to it.
    Picture,
    /// A link to this address in the app, such as `/analysis/4453`.
    Link(String),
}

/// Something that was taken for granted in reading a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// So many lines were read as one game, and nothing in them says that they are.
    Joined(usize),
    /// The first number of each row was taken to count the rows.
    RowNumbers,
    /// The columns have a 0 and no 7, so they were counted from 0.
    FromZero,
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
            Self::FromZero => f.write_str("columns were counted from 0"),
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
        fault.at(1).into()
    }
}

/// A game, and the parts of the text that it came from.
pub struct Found {
    pub game: Game,
    pub notes: Vec<Note>,
    pub spans: Vec<Range<usize>>,
}

impl Found {
    /// With more spans that no note need quote.
    pub fn with(mut self, spans: impl IntoIterator<Item = Range<usize>>) -> Self {
        self.spans.extend(spans);
        self
    }

    pub fn into_reading(mut self, text: &str, form: Form) -> Reading {
        let (mut quoted, mut start) = (String::new(), 0);
        self.spans.sort_by_key(|span| span.start);
        for span in self.spans.iter().chain([&(text.len()..text.len())]) {
            let gap = text.get(start..span.start).unwrap_or_default();
            // A quote or a bracket all alone between two moves is a slip of the finger.
            let is_squeezed = gap.len() == 1 && start > 0 && !span.is_empty();
            let frames =
                |c| !is_squeezed && matches!(c, '"' | '\'' | '(' | ')' | '[' | ']' | '─'..='╿');
            start = start.max(span.end);
            let part = gap.trim_matches(|c: char| c.is_whitespace() || ",;:.|".contains(c));
            if part.chars().all(|c| c.is_whitespace() || ",;:.|-→".contains(c) || frames(c)) {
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
        Reading { game: self.game, form, notes: self.notes }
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
