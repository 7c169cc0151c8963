//! Whether a round that is left unfinished counts as a loss.

use crate::game::{Disc, Outcome, Position};

/// A three that cannot be stopped, or the drop that makes two of them.
const PLAIN_DISCS: u32 = 2;

/// Whether the opponent of `player` has won, or can force a win with its next two discs.
pub fn is_plainly_lost(position: Position, player: Disc) -> bool {
    forces_win(position, player.other(), PLAIN_DISCS)
}

fn forces_win(position: Position, winner: Disc, discs: u32) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Win(winner);
    }
    let mut next = position.legal_moves().filter_map(|column| position.play(column).ok());
    match discs {
        0 => false,
        _ if position.turn() == winner => next.any(|next| forces_win(next, winner, discs - 1)),
        _ => next.all(|next| forces_win(next, winner, discs)),
    }
}
