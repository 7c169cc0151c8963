//! What follows `#/analysis/`: the moves shown, and then the analysis that they are in.
//!
//! ```text
//! 4453              the unnamed lines of that game, at its end
//! 446?game=4453     the same lines, after 446
//! 446?position=44   lines from a position whose first moves were worked out, not played
//! 446?saved=81723   one that the player named
//! ```

use crate::game::{Game, NotationError};
use crate::state::Subject;
use crate::ui::words::reading::linked_game;

pub fn of(subject: &Subject, shown: &Game) -> String {
    match subject {
        Subject::Game(game) if game == shown && game.moves().is_empty() => String::new(),
        Subject::Game(game) if game == shown => game.to_string(),
        Subject::Game(game) => format!("{shown}?game={game}"),
        Subject::Position(game) => format!("{shown}?position={game}"),
        Subject::Saved(number) => format!("{shown}?saved={number}"),
    }
}

pub fn read(address: &str) -> Result<(Subject, Game), NotationError> {
    let (moves, query) = address.split_once('?').unwrap_or((address, ""));
    let shown = linked_game(moves)?;
    let subject = match query.split_once('=') {
        Some(("game", game)) => game.parse().ok().map(Subject::Game),
        Some(("position", game)) => game.parse().ok().map(Subject::Position),
        None if query == "position" => Some(Subject::Position(shown.clone())),
        Some(("saved", number)) => number.parse().ok().map(Subject::Saved),
        _ => None,
    };
    Ok((subject.unwrap_or_else(|| Subject::Game(shown.clone())), shown))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(moves: &str) -> Game {
        moves.parse().unwrap()
    }

    #[test]
    fn an_address_names_its_analysis_at_any_move() {
        for subject in [
            Subject::Game(game("-")),
            Subject::Game(game("45")),
            Subject::Position(game("45")),
            Subject::Saved(7),
        ] {
            for shown in ["-", "4", "45", "456"].map(game) {
                assert_eq!(read(&of(&subject, &shown)), Ok((subject.clone(), shown)));
            }
        }
    }

    #[test]
    fn a_link_from_elsewhere_leads_to_the_lines_of_its_own_game() {
        for address in ["77", "77.", "77?saved=x", "77?utm_source=chat", "77?game=8"] {
            assert_eq!(read(address).unwrap().0, Subject::Game(game("77")), "{address}");
        }
        assert!(read("48").is_err());
    }
}
