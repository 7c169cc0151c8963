//! Which part of the state goes under which key.

use crate::state::Part;

pub fn of(part: Part) -> String {
    match part {
        Part::Play => "play",
        Part::Settings => "settings",
        Part::Progress => "progress",
        Part::Links => "links",
        Part::Analyses => "analyses",
        Part::Dismissed => "dismissed",
        Part::Games(week) => return format!("games-{week}"),
    }
    .into()
}

pub fn part_under(wanted: &str) -> Option<Part> {
    let week = wanted.strip_prefix("games-").and_then(|week| week.parse().ok());
    Part::SMALL.into_iter().chain(week.map(Part::Games)).find(|&part| of(part) == wanted)
}
