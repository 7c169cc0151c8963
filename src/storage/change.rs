//! What one action did to the records, in a form that can wait, be jotted down and be replayed.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::convert::course_key;
use super::record::Record;
use super::{json, v2};
use crate::state::{Round, State};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Change {
    /// The window that made it, and its place among that window's changes, from 1.
    pub serial: Option<(String, u64)>,
    /// A patch for each record.
    pub patches: Map<String, Value>,
    /// The course of the live round that it was made on, and the round that takes its place.
    pub round: Option<(String, Value)>,
}

impl Change {
    pub fn between(before: &State, after: &State) -> Self {
        let mut change = Self::default();
        for record in Record::SINGLE.into_iter().filter(|record| record.differs(before, after)) {
            change.patch(&record.to_string(), &record.fields(before), &record.fields(after));
        }
        if before.round != after.round {
            change.round = Some((course_key(before.round.course()), stored(&after.round)));
            change.touch(&Record::Play.to_string());
        }
        for round in before.library.beyond(&after.library) {
            change.put_game(round, Value::Null);
        }
        for round in after.library.beyond(&before.library) {
            change.put_game(round, stored(round));
        }
        change
    }

    pub fn is_empty(&self) -> bool {
        self.patches.is_empty()
    }

    /// Adds what turns `old` into `new`.
    pub fn patch(&mut self, key: &str, old: &Value, new: &Value) {
        if let Some(patch) = json::difference(old, new) {
            *self.touch(key) = patch;
        }
    }

    /// Has the record written, even if nothing in it changes.
    pub fn touch(&mut self, key: &str) -> &mut Value {
        self.patches.entry(key).or_insert(Map::new().into())
    }

    /// For a question that does not concern the games, which take the longest to replay.
    pub fn without_games(&self) -> Self {
        let patches = self
            .patches
            .iter()
            .filter(|(key, _)| !matches!(Record::under(key), Some(Record::Games(_))));
        let patches = patches.map(|(key, patch)| (key.clone(), patch.clone())).collect();
        Self { serial: self.serial.clone(), patches, round: self.round.clone() }
    }

    pub fn journal_key(&self) -> Option<String> {
        self.serial.as_ref().map(|(window, number)| format!("{window}-{number:09}"))
    }

    fn put_game(&mut self, round: &Round, value: Value) {
        self.touch(&Record::holding(round).to_string())["games"][course_key(round.course())] =
            value;
    }
}

fn stored(round: &Round) -> Value {
    json::of(v2::Round::from(round))
}
