//! How a text was read, or why it was not, as sentences.

use crate::game::{Game, IllegalMove, NotationError, NotationFault, Note, ReadError, Unreachable};
use crate::ui::words::{quoted, t};

/// The game at the end of an address, to which a chat may have added its sentence's full stop.
pub fn linked_game(moves: &str) -> Result<Game, NotationError> {
    Game::from_address(moves)
}

pub fn note(note: &Note) -> String {
    match note {
        Note::Joined(_) => t!("paste-joined"),
        Note::RowNumbers => t!("paste-row-numbers"),
        Note::FromZero => t!("paste-from-zero"),
        Note::OrderWorkedOut => t!("paste-order"),
        Note::First(symbol) => t!("paste-first", symbol = symbol.to_string()),
        Note::BottomFirst => t!("paste-bottom-first"),
        Note::PassedOver(text) => t!("paste-passed-over", text = quoted(text).into_owned()),
    }
}

pub fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::Notation(error) => notation_fault(*error),
        ReadError::Ambiguous(one, other) => {
            t!("paste-either", one = one.to_string(), other = other.to_string())
        }
        ReadError::NotABoard => t!("paste-not-a-board"),
        ReadError::Unreachable(reason) => unreachable(*reason),
    }
}

/// Names no colour, as a picture has its own.
pub fn unreachable(reason: Unreachable) -> String {
    match reason {
        Unreachable::Floating { column, row } => {
            t!("unreachable-floating", column = column.number(), row = row)
        }
        Unreachable::Counts { black, white } => {
            t!("unreachable-counts", first = black, second = white)
        }
        Unreachable::AlreadyWon(_) => t!("unreachable-won"),
        Unreachable::NoOrder => t!("unreachable-no-order"),
        Unreachable::GaveUp => t!("unreachable-stopped"),
    }
}

pub fn notation_fault(error: NotationError) -> String {
    let number = error.move_number;
    match error.fault {
        NotationFault::NotAColumn(c) => {
            t!("paste-not-a-column", number = number, character = c.to_string())
        }
        NotationFault::Illegal(IllegalMove::ColumnFull(column)) => {
            t!("paste-column-full", number = number, column = column.number())
        }
        NotationFault::Illegal(IllegalMove::GameOver) => t!("paste-game-over", number = number),
        NotationFault::WrongRow { written, landing } => {
            t!("paste-wrong-row", number = number, written = written, landing = landing)
        }
        NotationFault::MixedStyles => t!("paste-mixed", number = number),
        NotationFault::Numbering => t!("paste-numbering", number = number),
        NotationFault::Empty => t!("paste-empty"),
        NotationFault::TooLong => t!("paste-too-long"),
    }
}
