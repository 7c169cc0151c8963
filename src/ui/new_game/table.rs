use dioxus::prelude::*;

use super::people::{PlayerRow, RecentNames};
use crate::game::Disc;
use crate::state::{BySeat, Choices, Person, Seat, Sitting, TimeLimit};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::{Segment, Switch, segmented};
use crate::ui::words::names::player;
use crate::ui::words::t;

const GOALS: &[Option<u8>] =
    &[None, Some(Sitting::GOALS[0]), Some(Sitting::GOALS[1]), Some(Sitting::GOALS[2])];
const LIMITS: &[Option<TimeLimit>] = &[
    None,
    Some(TimeLimit::TenSecondsAMove),
    Some(TimeLimit::OneMinute),
    Some(TimeLimit::ThreeMinutes),
];

/// How two people at this device want to play.
#[component]
pub fn TableChoices(draft: Signal<Choices>) -> Element {
    let (driver, table) = (use_driver(), draft.read().table.clone());
    let called = |seat: Seat| player(&table.people[seat].name, seat).into();
    rsx! {
        div { class: "people",
            for seat in Seat::ALL {
                PlayerRow {
                    seat,
                    disc: if seat == table.opener { Disc::Black } else { Disc::White },
                    person: table.people[seat].clone(),
                    given: table.emblems().map(|emblems| emblems[seat]),
                    on_change: move |person| draft.write().table.people[seat] = person,
                }
            }
            RecentNames { taken: table.names().to_vec(), on_pick: move |name| toggle(&mut draft.write().table.people, driver.state().person_named(&name)) }
        }
        {segmented("who-starts", &Seat::ALL, table.opener, called, move |seat| draft.write().table.opener = seat)}
        {segmented("match-heading", GOALS, table.goal, goal_segment, move |goal| draft.write().table.goal = goal)}
        {segmented("clock-heading", LIMITS, table.time_limit, limit_segment, move |limit| draft.write().table.time_limit = limit)}
        Switch { label: t!("face-to-face"), on: table.is_face_to_face, on_toggle: move |on| draft.write().table.is_face_to_face = on }
    }
}

/// Someone who is seated gets up. Anyone else takes a free seat, or else the second.
fn toggle(people: &mut BySeat<Person>, person: Person) {
    match Seat::ALL.into_iter().find(|&seat| people[seat].name.is_like(&person.name)) {
        Some(seat) => people[seat] = Person::default(),
        None if people[Seat::First].name.is_empty() => people[Seat::First] = person,
        None => people[Seat::Second] = person,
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
