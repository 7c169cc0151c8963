//! Why a round against the computer no longer counts for the player's level.

use super::t;
use crate::game::Outcome;
use crate::state::Round;

pub fn why(round: &Round) -> Option<String> {
    round.strength().filter(|_| !round.still_counts())?;
    let stands = by_first_ending(round, ["practice-win", "practice-loss", "practice-draw"]);
    Some(t!(stands.unwrap_or(match round.aids {
        _ if round.was_taken_up() => "practice-played-on",
        aids if aids.hint => "practice-hint",
        aids if aids.undo => "practice-undo",
        _ => "practice-warning",
    })))
}

pub fn counted_as(round: &Round) -> Option<String> {
    by_first_ending(round, ["counted-win", "counted-loss", "counted-draw"]).map(|id| t!(id))
}

fn by_first_ending(round: &Round, [win, loss, draw]: [&'static str; 3]) -> Option<&'static str> {
    Some(match round.rated()?.1 {
        Outcome::Win(winner) if winner == round.first_seat => win,
        Outcome::Win(_) => loss,
        Outcome::Draw => draw,
    })
}
