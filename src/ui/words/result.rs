//! How a round ended, in words.

use super::names::name;
use crate::game::Direction;
use crate::state::{Ending, Finale, Round, Seat};
use crate::ui::words::t;

/// The classes of the result's card.
pub fn class(round: &Round) -> &'static str {
    match Finale::of(round) {
        None => "",
        Some(Finale::Win) => "result win",
        Some(Finale::Loss) => "result loss",
        Some(Finale::Draw) => "result draw",
    }
}

pub fn headline(round: &Round) -> Option<String> {
    round.ending()?;
    Some(match round.winner() {
        None => t!("draw"),
        Some(Seat::First) if !round.is_shared() => t!("you-win"),
        Some(seat) => t!("player-wins", name = name(round, seat)),
    })
}

pub fn cause(round: &Round) -> Option<String> {
    let moves = round.moves.moves().len();
    let loser = round.winner().map_or(Seat::First, Seat::other);
    Some(match (round.ending()?, round.moves.position().winning_lines().as_slice()) {
        (Ending::Draw, _) => t!("ending-full-board"),
        (Ending::Resignation { .. }, _) if loser == Seat::First && !round.is_shared() => {
            t!("ending-you-resigned")
        }
        (Ending::Resignation { .. }, _) => t!("ending-resigned", name = name(round, loser)),
        (Ending::Time { .. }, _) => t!("ending-time", name = name(round, loser)),
        (Ending::Line { .. }, [line]) => {
            let id = match line.direction() {
                Direction::Across => "ending-row",
                Direction::Up => "ending-column",
                Direction::Rising | Direction::Falling => "ending-diagonal",
            };
            t!(id, length = line.cells().len(), moves = moves)
        }
        (Ending::Line { .. }, lines) => t!("ending-lines", lines = lines.len(), moves = moves),
    })
}
