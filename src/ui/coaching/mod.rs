//! The coach's facts as sentences.

mod reasons;

pub use self::reasons::{ending, punishment, reason, recommendation, refutation, what_it_allows};
use super::words::{colour, sentences, t};
use crate::coach::{Hint, Outlook, Reason};
use crate::game::{Column, Game, Position};
use crate::solver::Score;

/// What a hint's move does and where it leads.
pub fn advice(position: Position, hint: Hint) -> String {
    let column = hint.column.number();
    let reason = match hint.reason(position) {
        Reason::WinsNow(_) => return t!("hint-wins-now", column = column),
        Reason::Blocks(_) => t!("hint-blocks", column = column),
        Reason::TwoThreats(_) => t!("hint-two-threats", column = column),
        Reason::StackedThreats(_) => t!("hint-stacked", column = column),
        Reason::ReachesStack(_) => t!("hint-reaches-stack", column = column),
        Reason::ParityThreat(cell) => t!(
            "hint-parity",
            column = column,
            row = cell.row() + 1,
            colour = colour(position.turn())
        ),
        Reason::OnlyHold => t!("hint-only-hold", column = column),
        Reason::Exact => t!("hint-best", column = column),
    };
    let outlook = match hint.outlook(position) {
        Outlook::WinIn(moves) => t!("hint-wins-in", moves = moves),
        Outlook::Draw => t!("hint-draws"),
        Outlook::LossIn(_) => t!("hint-lost"),
    };
    sentences([reason, outlook])
}

/// What a move in `column` allows, given the best `reply` in the position `after` it.
pub fn consequence(column: Column, after: Position, reply: Hint) -> String {
    let (column, colour) = (column.number(), colour(after.turn()));
    match (reply.outlook(after), reply.reason(after)) {
        (Outlook::Draw, _) => t!("allows-draw", column = column),
        (Outlook::LossIn(moves), _) => t!("allows-slower-win", column = column, moves = moves + 1),
        (_, Reason::WinsNow(_)) => t!("allows-win-now", column = column, colour = colour),
        (_, Reason::TwoThreats(_)) => t!("allows-two-threats", column = column, colour = colour),
        (_, Reason::StackedThreats(_)) => t!("allows-stacked", column = column, colour = colour),
        (_, Reason::ParityThreat(cell)) => {
            t!("allows-parity", column = column, colour = colour, row = cell.row() + 1)
        }
        (Outlook::WinIn(moves), _) => {
            t!("allows-win-in", column = column, colour = colour, moves = moves)
        }
    }
}

/// Who wins from here with best play, as a heading.
pub fn forecast(position: Position, score: Score) -> String {
    let (winner, moves) = match Outlook::of(position, score) {
        Outlook::WinIn(moves) => (position.turn(), moves),
        Outlook::LossIn(moves) => (position.turn().other(), moves),
        Outlook::Draw => {
            return t!(if position.outcome().is_some() { "draw" } else { "forecast-draw" });
        }
    };
    match moves {
        0 => t!("colour-wins", colour = colour(winner)),
        _ => t!("forecast-win", colour = colour(winner), moves = moves),
    }
}

/// The last move as it is shown, and as it is spoken to someone who cannot see where it landed.
pub fn last_drop(game: &Game) -> Option<(String, String)> {
    let cell = game.last_cell()?;
    let (colour, column) = (colour(game.position().turn().other()), cell.column().number());
    Some((
        t!("dropped", colour = colour, column = column),
        t!("dropped-spoken", colour = colour, column = column, row = cell.row() + 1),
    ))
}
