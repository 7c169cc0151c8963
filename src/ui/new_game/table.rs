use dioxus::prelude::*;

use super::people::{PlayerRow, RecentNames};
use crate::game::Disc;
use crate::state::{BySeat, Choices, Name, Seat, Table, TimeLimit};
use crate::ui::controls::{Segment, Switch, segmented};
use crate::ui::words::t;

const GOALS: &[Option<u8>] =
    &[None, Some(Table::GOALS[0]), Some(Table::GOALS[1]), Some(Table::GOALS[2])];
const LIMITS: &[Option<TimeLimit>] = &[
    None,
    Some(TimeLimit::TenSecondsAMove),
    Some(TimeLimit::OneMinute),
    Some(TimeLimit::ThreeMinutes),
];

/// How two people at this device want to play.
#[component]
pub fn TableChoices(draft: Signal<Choices>) -> Element {
    let table = draft.read().table.clone();
    rsx! {
        div { class: "people",
            for (seat, disc) in Seat::ALL.into_iter().zip(Disc::ALL) {
                PlayerRow {
                    seat,
                    disc,
                    name: table.names[seat].clone(),
                    help: table.help[seat],
                    on_name: move |name| draft.write().table.names[seat] = name,
                    on_help: move |help| draft.write().table.help[seat] = help,
                }
            }
            RecentNames { taken: table.names.to_vec(), on_pick: move |name| toggle(&mut draft.write().table.names, name) }
        }
        {segmented("match-heading", GOALS, table.goal, goal_segment, move |goal| draft.write().table.goal = goal)}
        {segmented("clock-heading", LIMITS, table.time_limit, limit_segment, move |limit| draft.write().table.time_limit = limit)}
        Switch { label: t!("face-to-face"), on: table.is_face_to_face, on_toggle: move |on| draft.write().table.is_face_to_face = on }
    }
}

/// Someone who is seated gets up. Anyone else takes a free seat, or else the second.
fn toggle(names: &mut BySeat<Name>, name: Name) {
    match Seat::ALL.into_iter().find(|&seat| names[seat].is_like(&name)) {
        Some(seat) => names[seat] = Name::default(),
        None if names[Seat::First].is_empty() => names[Seat::First] = name,
        None => names[Seat::Second] = name,
    }
}

fn goal_segment(goal: Option<u8>) -> Segment {
    goal.map_or_else(|| t!("match-open"), |wins| t!("match-first-to", wins = wins)).into()
}

fn limit_segment(limit: Option<TimeLimit>) -> Segment {
    t!(match limit {
        None => "clock-none",
        Some(TimeLimit::TenSecondsAMove) => "clock-ten-seconds",
        Some(TimeLimit::OneMinute) => "clock-one-minute",
        Some(TimeLimit::ThreeMinutes) => "clock-three-minutes",
    })
    .into()
}
