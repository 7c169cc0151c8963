//! What the players and the levels are called.

use super::discs::emblem;
use crate::game::Disc;
use crate::solver::Strength;
use crate::state::rating::PlayerLevel;
use crate::state::{Name, Opponent, Round, Seat};
use crate::ui::words::{colour, quoted, t};

pub fn name(round: &Round, seat: Seat) -> String {
    match (&round.opponent, seat) {
        (Opponent::Friend(names), _) => match round.emblems.filter(|_| names[seat].is_empty()) {
            Some(emblems) => t!("colour", colour = emblem(emblems[seat])),
            None => player(&names[seat], seat),
        },
        (_, Seat::First) => t!("you"),
        (Opponent::Computer { .. }, Seat::Second) => t!("computer"),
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

/// A level's name if it has one, or else its number.
pub fn level(strength: Strength) -> String {
    match strength.named() {
        Some(level) => t!("level", level = level.name()),
        None => numbered_level(strength),
    }
}

pub fn numbered_level(strength: Strength) -> String {
    t!("level-number", number = strength.number())
}

/// With the language's own decimal sign.
pub fn decimal(level: PlayerLevel) -> String {
    t!("decimal", whole = level.tenths() / 10, tenth = level.tenths() % 10)
}

/// Who played whom.
pub fn pairing(round: &Round) -> String {
    let colour = colour(round.first_seat);
    match round.opponent {
        Opponent::Computer { strength, is_matched } => {
            match strength.named().filter(|_| !is_matched) {
                Some(level) => t!("pairing-computer", colour = colour, level = level.name()),
                None => t!("pairing-level", colour = colour, number = strength.number()),
            }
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
