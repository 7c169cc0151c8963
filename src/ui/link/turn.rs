//! Whose turn it is in a game by link.

use crate::state::{LinkGame, Seat};
use crate::ui::words::names::{name, who_dropped};
use crate::ui::words::result;
use crate::ui::words::{sentences, t};

/// A headline, and the line under it.
pub fn words(game: &LinkGame) -> (String, String) {
    let round = &game.round;
    let is_empty = round.moves.moves().is_empty();
    match (result::headline(round), game.is_unsent()) {
        (Some(result), true) => {
            (result, sentences(result::cause(round).into_iter().chain([t!("link-send-result")])))
        }
        (Some(result), false) => (result, result::cause(round).unwrap_or_default()),
        (None, true) => (
            t!("link-ready"),
            t!(if is_empty { "link-send-invitation" } else { "link-send-or-undo" }),
        ),
        (None, false) if is_invitation(game) => {
            let id = if game.friend().is_empty() { "link-invited" } else { "link-invited-by" };
            (t!("your-turn"), t!(id, name = name(round, Seat::Second)))
        }
        (None, false) if round.awaits_person() => {
            (t!("your-turn"), who_dropped(round).unwrap_or_else(|| t!("link-open")))
        }
        (None, false) => {
            (t!("link-their-turn", name = name(round, Seat::Second)), t!("link-waiting"))
        }
    }
}

/// Whether the player has just been asked to play, and may never have seen the app.
pub fn is_invitation(game: &LinkGame) -> bool {
    game.is_seat_guessed && game.round.awaits_person() && game.round.moves.moves().len() < 2
}
