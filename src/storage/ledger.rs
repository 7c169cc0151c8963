//! What one window knows of the store, and what it still has to put there.

use serde::Deserialize;
use serde_json::Value;

use super::catch_up::{CatchUp, catch_up};
use super::change::Change;
use super::draft::{self, Draft, RECEIPTS, UPGRADE};
use super::json;
use super::record::{Record, Unreadable};
use super::store::{Contents, StoreError, Swap};
use crate::state::{Occasion, State};

/// Something that the player should hear about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    SetAside(Record),
    NewerVersion,
    NotSaving(StoreError),
}

pub struct Ledger {
    /// When this window opened.
    pub occasion: Occasion,
    changes_made: u64,
    /// The records as they were last read or written.
    stored: Contents,
    /// Changes that are not known to be in them, oldest first.
    pub pending: Vec<Change>,
    /// The records that the state has not caught up with.
    stale: Vec<Record>,
    /// The state's round is about to give way to one that was stored first.
    has_lost_a_race: bool,
    set_aside: Vec<Record>,
    /// Nothing is written while there is a record from a later version.
    pub has_newer_record: bool,
    pub failure: Option<StoreError>,
}

impl Ledger {
    pub fn new(occasion: Occasion) -> Self {
        let (stored, pending, stale, set_aside, has_newer_record, failure) = Default::default();
        Self {
            occasion,
            changes_made: 0,
            stored,
            pending,
            stale,
            has_lost_a_race: false,
            set_aside,
            has_newer_record,
            failure,
        }
    }

    /// Queues a change of this window's.
    pub fn add(&mut self, change: Change) -> &Change {
        self.changes_made += 1;
        let window = format!("{:012}-{}", self.occasion.time, self.occasion.seed);
        self.pending.push(Change { serial: Some((window, self.changes_made)), ..change });
        &self.pending[self.pending.len() - 1]
    }

    pub fn draft(&self) -> Draft<'_> {
        Draft::new(&self.stored, &self.pending, self.occasion)
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys: Vec<String> = self.stored.keys().cloned().collect();
        add_new(&mut keys, self.patched_keys());
        keys
    }

    /// The keys to read before writing: all but the games that no change concerns.
    pub fn keys_in_play(&self) -> Vec<String> {
        let mut keys = Record::SINGLE.map(|record| record.to_string()).to_vec();
        add_new(
            &mut keys,
            [RECEIPTS, UPGRADE].map(String::from).into_iter().chain(self.patched_keys()),
        );
        keys
    }

    /// Takes note of what was `found` under `keys`, or under all keys.
    pub fn observe(&mut self, keys: Option<Vec<String>>, mut found: Contents) {
        let keys =
            keys.unwrap_or_else(|| self.stored.keys().chain(found.keys()).cloned().collect());
        let is_news = |key: &String| self.stored.get(key) != found.get(key);
        let mut news = Vec::new();
        add_new(&mut news, keys.into_iter().filter(is_news));
        for key in news {
            add_new(&mut self.stale, Record::under(&key));
            self.put(found.remove(&key), key);
        }
    }

    /// Queues the changes that other windows have jotted down and not yet stored.
    pub fn adopt(&mut self, journal: &Contents) {
        let entries =
            journal.values().filter_map(|bytes| Change::deserialize(json::parse(bytes)?).ok());
        for change in entries {
            let Some((window, number)) = &change.serial else { continue };
            let queued = self.pending.iter().filter_map(|other| other.serial.as_ref());
            let queued =
                queued.filter(|(other, _)| other == window).map(|(_, number)| *number).max();
            let stored = draft::receipt(
                Draft::new(&self.stored, &[], self.occasion).record(RECEIPTS),
                window,
            );
            let is_sound = change
                .patches
                .iter()
                .all(|(key, patch)| Record::under(key).is_some() && patch.is_object());
            // After a gap it would pass for the missing change, which its window may yet store.
            if is_sound && number.checked_sub(1) == Some(queued.unwrap_or(0).max(stored)) {
                self.queue_news(change);
            }
        }
    }

    /// Queues whatever is new under one key of version 1, and returns whether anything was.
    pub fn catch_up(&mut self, key: &str, released: &Contents) -> bool {
        let bookkeeping = self.pending.iter().map(Change::without_games).collect::<Vec<_>>();
        let mut draft = Draft::new(&self.stored, &bookkeeping, self.occasion);
        let Some(CatchUp { change, fault }) = catch_up(key, released, &mut draft, self.occasion)
        else {
            return false;
        };
        match fault {
            Some((_, Unreadable::Newer)) => self.has_newer_record = true,
            Some((record, Unreadable::Malformed)) => self.note_damage(record),
            None => {}
        }
        self.queue_news(change);
        true
    }

    /// The writes that store every pending change.
    pub fn swaps(&mut self) -> Vec<Swap> {
        let draft = self.draft();
        let (damaged, is_newer, is_late) =
            (draft.damaged.clone(), draft.has_newer_record, draft.has_lost_a_race);
        let swaps = draft.into_swaps();
        damaged
            .iter()
            .filter_map(|key| Record::under(key))
            .for_each(|record| self.note_damage(record));
        add_new(&mut self.stale, is_late.then_some(Record::Play));
        self.has_newer_record |= is_newer;
        self.has_lost_a_race |= is_late;
        swaps
    }

    /// The writes that remove everything but what keeps old data from coming back.
    pub fn erasure(&mut self) -> Vec<Swap> {
        let seen =
            Draft::new(&self.stored, &self.pending, self.occasion).record(UPGRADE)["seen"].take();
        let mut upgrade = super::record::empty();
        json::apply(&mut upgrade, &json::object("seen", seen.clone()));
        let kept =
            |key: &str| (key == UPGRADE && seen != Value::Null).then(|| upgrade.to_string().into());
        let keys = self.keys().into_iter().filter(|key| key != RECEIPTS);
        keys.map(|key| Swap { old: self.stored.get(&key).cloned(), new: kept(&key), key }).collect()
    }

    /// Forgets the changes and the troubles, as an erasure does.
    pub fn forget(&mut self) {
        let records = self.keys().into_iter().filter_map(|key| Record::under(&key));
        add_new(&mut self.stale, records);
        (self.pending, self.set_aside, self.has_newer_record) = Default::default();
    }

    pub fn note_written(&mut self, swaps: Vec<Swap>) {
        swaps.into_iter().for_each(|swap| self.put(swap.new, swap.key));
    }

    pub fn has_news(&self) -> bool {
        !self.stale.is_empty()
    }

    /// Brings the state up to date with every small record, or else with one week of games.
    pub fn take_in(&mut self, state: &mut State) {
        let (games, mut records): (Vec<_>, Vec<_>) =
            self.stale.iter().partition(|record| matches!(record, Record::Games(_)));
        records.extend(games.first().filter(|_| records.is_empty()));
        self.stale.retain(|record| !records.contains(record));

        let own_round = state.round.clone();
        let mut draft = self.draft();
        records.into_iter().for_each(|record| draft.read(record, state));
        let Draft { damaged, has_newer_record, .. } = draft;
        self.has_newer_record |= has_newer_record;
        // A round that was played to its end is kept, even if it was played in vain.
        if std::mem::take(&mut self.has_lost_a_race) && own_round.course() != state.round.course() {
            let before = state.clone();
            state.file(own_round);
            self.pending
                .extend(Some(Change::between(&before, state)).filter(|change| !change.is_empty()));
        }
        for key in damaged {
            Record::under(&key).into_iter().for_each(|record| self.note_damage(record));
            // Replacing it now means that the player hears of it only once.
            if !self.patched_keys().any(|patched| patched == key) {
                let mut repair = Change::default();
                repair.touch(&key);
                self.pending.push(repair);
            }
        }
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        let set_aside = self.set_aside.iter().copied().map(Trouble::SetAside);
        let newer = self.has_newer_record.then_some(Trouble::NewerVersion);
        set_aside.chain(newer).chain(self.failure.map(Trouble::NotSaving)).collect()
    }

    fn patched_keys(&self) -> impl Iterator<Item = String> {
        self.pending.iter().flat_map(|change| change.patches.keys().cloned())
    }

    fn put(&mut self, value: Option<Vec<u8>>, key: String) {
        match value {
            Some(bytes) => self.stored.insert(key, bytes),
            None => self.stored.remove(&key),
        };
    }

    /// For a change that the state has not seen.
    fn queue_news(&mut self, change: Change) {
        add_new(&mut self.stale, change.patches.keys().filter_map(|key| Record::under(key)));
        self.pending.push(change);
    }

    /// To the player, all that holds games is one thing.
    fn note_damage(&mut self, record: Record) {
        let told = match record {
            Record::Play | Record::Settings | Record::Progress => record,
            Record::Links | Record::Analyses | Record::Dismissed | Record::Games(_) => {
                Record::Games(0)
            }
        };
        add_new(&mut self.set_aside, [told]);
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
