//! Which part of the state goes under which key.

use crate::state::Part;

pub const GAMES: &str = "games-";
/// Is in the key of a copy of a damaged record.
pub const SET_ASIDE: &str = "-unreadable-";

pub fn of(part: Part) -> String {
    match part {
        Part::Play => "play",
        Part::Settings => "settings",
        Part::Progress => "progress",
        Part::Links => "links",
        Part::Analyses => "analyses",
        Part::Dismissed => "dismissed",
        Part::Games(week) => return format!("{GAMES}{week}"),
    }
    .into()
}

pub fn part_under(wanted: &str) -> Option<Part> {
    let week = wanted.strip_prefix(GAMES).and_then(|week| week.parse().ok());
    Part::SMALL.into_iter().chain(week.map(Part::Games)).find(|&part| of(part) == wanted)
}
