//! The stored records with changes applied: what is about to be written, or would be if it could.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::change::Change;
use super::convert::course_key;
use super::record::{self, Record, Unreadable};
use super::store::{Contents, Swap};
use super::{json, v2};
use crate::state::{Occasion, Round, State, fingerprint};

/// The number of each window's latest change that is in the records.
pub const RECEIPTS: &str = "receipts";
/// What has been taken over from version 1.
pub const UPGRADE: &str = "upgrade";
/// The fields of `play` that are lost along with a round that came too late.
const SCORE_FIELDS: [&str; 3] = ["earlier_wins", "skips_live_round", "match_goal"];
/// Receipts are kept for this many windows.
const WINDOWS: usize = 32;

pub struct Draft<'a> {
    stored: &'a Contents,
    occasion: Occasion,
    opened: Map<String, Value>,
    /// The keys whose stored value is not wholly sound.
    pub damaged: Vec<String>,
    pub has_newer_record: bool,
    /// A change was made on a round that another window had changed first.
    pub has_lost_a_race: bool,
}

impl<'a> Draft<'a> {
    pub fn new(stored: &'a Contents, changes: &[Change], occasion: Occasion) -> Self {
        let (opened, damaged, has_newer_record, has_lost_a_race) = Default::default();
        let mut draft =
            Self { stored, occasion, opened, damaged, has_newer_record, has_lost_a_race };
        changes.iter().for_each(|change| draft.apply(change));
        draft
    }

    /// The sound part of a record.
    pub fn record(&mut self, key: &str) -> &mut Value {
        if !self.opened.contains_key(key) {
            self.open(key, &mut State::new(self.occasion));
        }
        &mut self.opened[key]
    }

    pub fn read(&mut self, record: Record, state: &mut State) {
        let key = record.to_string();
        match self.opened.get_mut(&key) {
            Some(fields) => _ = record.read(fields, state, self.occasion),
            None => self.open(&key, state),
        }
    }

    pub fn live_round(&mut self) -> Option<Round> {
        v2::Round::deserialize(&self.record(&Record::Play.to_string())["round"])
            .ok()
            .map(Into::into)
    }

    /// The writes for every record that was opened. Whichever of them a kill lets through, nothing
    /// is lost: a damaged value is copied before it is replaced, a game is filed before its round
    /// is replaced, and a change is noted as done only when it is.
    pub fn into_swaps(self) -> Vec<Swap> {
        let swap = |key: &str, new| Swap {
            key: key.into(),
            old: self.stored.get(key).cloned(),
            new: Some(new),
        };
        let copies = self.damaged.iter().filter_map(|key| {
            let bytes = self.stored.get(key)?;
            let hash = fingerprint(bytes.iter().copied().map(u32::from));
            Some(swap(&format!("{key}-unreadable-{hash}"), bytes.clone()))
        });
        let mut swaps: Vec<_> = copies.collect();
        let last = [&Record::Play.to_string(), UPGRADE, RECEIPTS];
        let keys =
            self.opened.keys().map(String::as_str).filter(|key| !last.contains(key)).chain(last);
        swaps.extend(
            keys.filter_map(|key| Some(swap(key, self.opened.get(key)?.to_string().into()))),
        );
        swaps
    }

    fn open(&mut self, key: &str, state: &mut State) {
        let stored =
            self.stored.get(key).map(|bytes| record::of_version(json::parse(bytes), v2::VERSION));
        let stored = stored.unwrap_or_else(|| Ok(record::empty()));
        self.has_newer_record |= stored == Err(Unreadable::Newer);
        let is_malformed = stored == Err(Unreadable::Malformed);
        let mut fields = stored.unwrap_or_else(|_| record::empty());
        let is_sound =
            Record::under(key).is_none_or(|record| record.read(&mut fields, state, self.occasion));
        if is_malformed || !is_sound {
            self.damaged.push(key.into());
        }
        self.opened.insert(key.into(), fields);
    }

    fn apply(&mut self, change: &Change) {
        if change.serial.as_ref().is_some_and(|(window, number)| !self.sign_for(window, *number)) {
            return;
        }
        // Another window may have taken over the same record of version 1 meanwhile.
        let seen = change.patches.get(UPGRADE).and_then(|patch| patch["seen"].as_object());
        if seen.into_iter().flatten().any(|(key, hash)| self.record(UPGRADE)["seen"][key] == *hash)
        {
            return;
        }
        let play = Record::Play.to_string();
        let is_late = change.round.as_ref().is_some_and(|(made_on, _)| {
            self.live_round().is_some_and(|round| course_key(round.course()) != *made_on)
        });
        self.has_lost_a_race |= is_late;
        for (key, patch) in &change.patches {
            let mut patch = Cow::Borrowed(patch);
            if let Some(fields) =
                (is_late && *key == play).then(|| patch.to_mut().as_object_mut()).flatten()
            {
                fields.retain(|name, _| !SCORE_FIELDS.contains(&name.as_str()));
            }
            json::apply(self.record(key), &patch);
        }
        if let Some((_, round)) = change.round.as_ref().filter(|_| !is_late) {
            let live = &mut self.record(&play)["round"];
            live.take();
            json::apply(live, round);
        }
    }

    /// Notes a change as done. Returns false if it was already.
    fn sign_for(&mut self, window: &str, number: u64) -> bool {
        let receipts = self.record(RECEIPTS);
        if receipt(receipts, window) >= number {
            return false;
        }
        json::apply(receipts, &json::object("windows", json::object(window, number.into())));
        // A window's name begins with the time at which it opened.
        if let Some(windows) =
            receipts["windows"].as_object_mut().filter(|windows| windows.len() > WINDOWS)
        {
            let oldest = windows.keys().find(|other| *other != window).cloned();
            windows.remove(&oldest.unwrap_or_default());
        }
        true
    }
}

pub fn receipt(receipts: &Value, window: &str) -> u64 {
    receipts["windows"][window].as_u64().unwrap_or(0)
}
