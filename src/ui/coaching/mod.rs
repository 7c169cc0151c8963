//! The coach's facts as sentences.

mod fours;
mod reasons;
#[cfg(test)]
mod tests;

pub use self::fours::{remedy, verdict};
pub use self::reasons::{discreet_hint, ending, hint, reason, refutation, warning, why_it_fails};
use crate::coach::Outlook;
use crate::coach::explain::{Explanation, Reason};
use crate::game::{Game, Position};
use crate::solver::Score;
use crate::ui::words::{colour, sentences, t};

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
        1 if winner != position.turn() => t!("forecast-next", colour = colour(winner)),
        _ => t!("forecast-win", colour = colour(winner), moves = moves),
    }
}

/// A heading and its sentences for someone who plays both sides: who wins, why, and what to play.
pub fn appraisal(position: Position, best: &Explanation) -> (String, String) {
    let (heading, detail) = match (best.fours.as_ref().map(verdict), &best.reason) {
        (Some(verdict), _) if best.score < Score::DRAW => verdict,
        (Some((heading, _)), Reason::Fours(_)) => (heading, discreet_hint(position, best)),
        _ => (forecast(position, best.score), discreet_hint(position, best)),
    };
    (heading, sentences([t!("analysis-turn", colour = colour(position.turn())), detail]))
}

/// The last move, as it is spoken to someone who cannot see where it landed.
pub fn last_drop(game: &Game) -> Option<String> {
    let cell = game.last_cell()?;
    let (colour, column) = (colour(game.position().turn().other()), cell.column().number());
    Some(t!("dropped-spoken", colour = colour, column = column, row = cell.row() + 1))
}
