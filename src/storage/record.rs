//! Which part of the state goes under which key.

use std::fmt;
use std::rc::Rc;

use serde_json::{Map, Value};

use super::{json, v2};
use crate::state::{Occasion, Round, State};

const WEEK: u64 = 7 * 24 * 60 * 60;

/// A part of the state that is stored as one whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    /// The live round, with the choices and the score, which change along with it.
    Play,
    Settings,
    Progress,
    Links,
    Analyses,
    Dismissed,
    /// The games of one week since 1970, so that filing one never rewrites old ones.
    Games(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Malformed,
    Newer,
}

impl Record {
    /// The records of which there is one.
    pub const SINGLE: [Self; 6] =
        [Self::Play, Self::Settings, Self::Progress, Self::Links, Self::Analyses, Self::Dismissed];

    pub fn under(key: &str) -> Option<Self> {
        let week = key.strip_prefix("games-").and_then(|week| week.parse().ok());
        Self::SINGLE
            .into_iter()
            .chain(week.map(Self::Games))
            .find(|record| record.to_string() == key)
    }

    pub fn holding(round: &Round) -> Self {
        Self::Games(round.id.0 / WEEK)
    }

    /// Whether `a` and `b` would store it differently. It costs nothing for a part that they share.
    pub fn differs(self, a: &State, b: &State) -> bool {
        match self {
            Self::Play => {
                (&a.round, &a.choices, a.scoreboard) != (&b.round, &b.choices, b.scoreboard)
            }
            Self::Settings => a.settings != b.settings,
            Self::Progress => a.progress != b.progress,
            Self::Links => a.links != b.links,
            Self::Analyses => a.analyses != b.analyses,
            Self::Dismissed => a.library.dismissed != b.library.dismissed,
            Self::Games(_) => a.library != b.library,
        }
    }

    /// Its fields. Rounds are left out of `Play` and `Games`, since they are stored one by one.
    pub fn fields(self, state: &State) -> Value {
        match self {
            Self::Play => json::of(v2::Play::new(None, &state.choices, state.scoreboard)),
            Self::Settings => json::of(v2::Settings::from(state.settings)),
            Self::Progress => json::of(v2::Progress::from(&*state.progress)),
            Self::Links => json::of(v2::Links::from(&state.links[..])),
            Self::Analyses => json::of(v2::Analyses::from(&*state.analyses)),
            Self::Dismissed => json::of(v2::Dismissed::from(&state.library)),
            Self::Games(_) => json::of(v2::Games::default()),
        }
    }

    /// Puts it in the state. What is unsound is removed from `fields`, and then this returns false.
    pub fn read(self, fields: &mut Value, state: &mut State, occasion: Occasion) -> bool {
        let is_damaged = &mut false;
        match self {
            Self::Play => {
                let round;
                (round, state.choices, state.scoreboard) =
                    json::salvage::<v2::Play>(fields, is_damaged).into_parts();
                state.round = round.unwrap_or_else(|| State::new(occasion).round);
            }
            Self::Settings => {
                state.settings = json::salvage::<v2::Settings>(fields, is_damaged).into()
            }
            Self::Progress => {
                state.progress = Rc::new(json::salvage::<v2::Progress>(fields, is_damaged).into())
            }
            Self::Links => {
                state.links = Rc::new(json::salvage::<v2::Links>(fields, is_damaged).into())
            }
            Self::Analyses => {
                state.analyses = Rc::new(json::salvage::<v2::Analyses>(fields, is_damaged).into())
            }
            Self::Dismissed => {
                state.library.dismissed = json::salvage::<v2::Dismissed>(fields, is_damaged).into()
            }
            Self::Games(week) => {
                let mut rounds = Vec::new();
                for (key, round) in json::salvage::<v2::Games>(fields, is_damaged).games {
                    let round = Round::from(round);
                    if round.is_over() {
                        rounds.push(round);
                    } else {
                        *is_damaged = true;
                        json::apply(&mut fields["games"], &json::object(&key, Value::Null));
                    }
                }
                let start = week.saturating_mul(WEEK);
                state.library.replace(start..start.saturating_add(WEEK), rounds);
            }
        }
        !*is_damaged
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Play => "play",
            Self::Settings => "settings",
            Self::Progress => "progress",
            Self::Links => "links",
            Self::Analyses => "analyses",
            Self::Dismissed => "dismissed",
            Self::Games(week) => return write!(f, "games-{week}"),
        })
    }
}

pub fn empty() -> Value {
    json::object("version", v2::VERSION.into())
}

/// The record, if it is an object of this `version`.
pub fn of_version(record: Option<Value>, version: u64) -> Result<Value, Unreadable> {
    let record = record.filter(Value::is_object).unwrap_or(Map::new().into());
    match record["version"].as_u64() {
        Some(found) if found == version => Ok(record),
        Some(found) if found > v2::VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Malformed),
    }
}
