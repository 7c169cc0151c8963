//! What the players and the levels are called.

use super::discs::emblem;
use crate::game::Disc;
use crate::solver::Strength;
use crate::state::{Name, Opponent, Round, Seat};
use crate::ui::words::{colour, quoted, t};

pub fn name(round: &Round, seat: Seat) -> String {
    match (&round.opponent, seat) {
        (Opponent::Friend(names), _) => match round.emblems.filter(|_| names[seat].is_empty()) {
            Some(emblems) => t!("colour", colour = emblem(emblems[seat])),
            None => player(&names[seat], seat),
        },
        (_, Seat::First) => t!("you"),
        (Opponent::Computer { strength, .. }, Seat::Second) => animal(*strength),
        (Opponent::ByLink(name), Seat::Second) if name.is_empty() => t!("friend"),
        (Opponent::ByLink(name), Seat::Second) => quoted(name.as_str()).into(),
    }
}

/// One of two people at this device.
pub fn player(name: &Name, seat: Seat) -> String {
    match name.is_empty() {
        true => t!("player-number", number = seat as usize + 1),
        false => quoted(name.as_str()).into(),
    }
}

pub fn animal(strength: Strength) -> String {
    t!("animal", number = strength.number())
}

/// Easy, Medium, Hard or Perfect, or else the level's number.
pub fn level(strength: Strength) -> String {
    match strength.named() {
        Some(level) => t!("level", level = level.name()),
        None => t!("level-number", number = strength.number()),
    }
}

/// Who made the last move, and where.
pub fn who_dropped(round: &Round) -> Option<String> {
    let (column, disc) = (round.moves.moves().last()?.number(), round.turn().other());
    let who = if round.own_disc() == Some(disc) { "you" } else { "named" };
    Some(t!("story-dropped", who = who, name = name(round, round.seat_of(disc)), column = column))
}

/// Who played whom.
pub fn pairing(round: &Round) -> String {
    let colour = colour(round.first_seat);
    match round.opponent {
        Opponent::Computer { strength, .. } => {
            let (name, number) = (animal(strength), strength.number());
            t!("pairing-computer", colour = colour, name = name, number = number)
        }
        Opponent::Friend(_) => {
            let [black, white] = Disc::ALL.map(|disc| name(round, round.seat_of(disc)));
            t!("pairing-friends", black = black, white = white)
        }
        Opponent::ByLink(_) => {
            t!("pairing-link", colour = colour, name = name(round, Seat::Second))
        }
    }
}
