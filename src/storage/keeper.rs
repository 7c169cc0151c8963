//! Carries changes to the store, and other windows' changes back.

use std::cell::RefCell;

use serde_json::{Map, Value};

use super::backup::{self, Backup};
use super::change::Change;
use super::ledger::{Ledger, Trouble};
use super::record::Record;
use super::store::{Shelf, Store, StoreError};
use super::{json, v1};
use crate::state::{Occasion, State};

/// How often a write is tried again when other windows keep getting there first.
const ATTEMPTS: usize = 20;
/// A store that takes nothing must not fill the journal instead.
const LONGEST_JOURNAL: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Leaves the past games alone, so it costs the same however many there are.
    Near,
    Everything,
}

/// The state never waits for the store. Its changes are noted at once and follow in order.
pub struct Storage<S> {
    store: S,
    ledger: RefCell<Ledger>,
}

impl<S: Store> Storage<S> {
    pub fn new(store: S, occasion: Occasion) -> Self {
        Self { store, ledger: Ledger::new(occasion).into() }
    }

    /// Queues what an action changed.
    pub fn note(&self, before: &State, after: &State) {
        self.queue(Change::between(before, after));
    }

    /// Queues the fields of a backup that only a later release knows, where the store has none.
    pub fn keep_unknown(&self, backup: &Backup) {
        let mut change = Change::default();
        for (record, name, value) in &backup.unknown {
            let key = record.to_string();
            if self.ledger.borrow().draft().record(&key)[name].is_null() {
                change.touch(&key)[name] = value.clone();
            }
        }
        self.queue(change);
    }

    /// Reads what other windows have stored, and stores the queued changes. One call at a time.
    pub async fn sync(&self, reach: Reach) {
        let _turn = self.store.take_turn().await;
        self.persist(async || self.try_sync(reach).await).await;
    }

    /// Removes everything, set-aside records and those of version 1 included.
    pub async fn erase(&self) {
        let _turn = self.store.take_turn().await;
        self.persist(async || self.try_erase().await).await;
    }

    /// Whether [`take_in`](Self::take_in) has anything to do.
    pub fn has_news(&self) -> bool {
        self.ledger.borrow().has_news()
    }

    /// Brings the state one short step nearer to what the last sync found.
    pub fn take_in(&self, state: &mut State) {
        self.ledger.borrow_mut().take_in(state);
    }

    /// Whether a sync would have something to write, and the last one went well.
    pub fn has_work(&self) -> bool {
        let ledger = self.ledger.borrow();
        !ledger.pending.is_empty() && ledger.failure.is_none() && !ledger.has_newer_record
    }

    /// For a sync that has taken too long. It counts as a failure until it ends.
    pub fn note_silence(&self) {
        self.ledger.borrow_mut().failure = Some(StoreError::Unavailable);
    }

    pub fn is_saved(&self) -> bool {
        self.ledger.borrow().pending.is_empty()
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        self.ledger.borrow().troubles()
    }

    /// A backup of all that has been read, and of all that is waiting to be stored.
    pub fn export(&self) -> String {
        let ledger = self.ledger.borrow();
        let mut draft = ledger.draft();
        let keys = ledger.keys().into_iter();
        let keys =
            keys.filter(|key| Record::under(key).is_some_and(|record| record != Record::Dismissed));
        let mut records: Map<String, Value> =
            keys.map(|key| (key.clone(), draft.record(&key).clone())).collect();
        // What was deleted here stays behind, and a finished live round may be among that.
        let mut state = State::new(ledger.occasion);
        draft.read(Record::Dismissed, &mut state);
        if let Some(round) = draft
            .live_round()
            .filter(|round| round.is_over() && state.library.is_dismissed(round.course()))
        {
            let dismissed = json::object(
                "games",
                json::object(&super::convert::course_key(round.course()), true.into()),
            );
            json::apply(
                records.entry(Record::Dismissed.to_string()).or_insert(super::record::empty()),
                &dismissed,
            );
        }
        backup::write(records)
    }

    fn queue(&self, change: Change) {
        if change.is_empty() {
            return;
        }
        let mut ledger = self.ledger.borrow_mut();
        let has_room = ledger.pending.len() < LONGEST_JOURNAL && !ledger.has_newer_record;
        let change = ledger.add(change);
        if let Some(key) = change.journal_key().filter(|_| has_room) {
            self.store.jot(&key, Some(json::of(change).to_string().as_bytes()));
        }
    }

    async fn persist(&self, attempt: impl AsyncFn() -> Result<(), StoreError>) {
        let mut result = Err(StoreError::Outdated);
        for _ in 0..ATTEMPTS {
            if result == Err(StoreError::Outdated) {
                result = attempt().await;
            }
        }
        self.ledger.borrow_mut().failure = result.err();
    }

    async fn try_sync(&self, reach: Reach) -> Result<(), StoreError> {
        let near = |keys: Vec<String>| (reach == Reach::Near).then_some(keys);
        // Before the records, whose receipts then cover any entry that is removed meanwhile.
        let journal = self.store.read(Shelf::Journal, None).await.unwrap_or_default();
        let released =
            self.store.read(Shelf::Version1, near(v1::SINGLE_KEYS.map(String::from).into()));
        let released = released.await.unwrap_or_default();
        let keys = near(self.ledger.borrow().keys_in_play());
        let found = self.store.read(Shelf::Records, keys.clone()).await;

        let (swaps, count) = {
            let mut ledger = self.ledger.borrow_mut();
            let found = found.map(|found| ledger.observe(keys, found));
            ledger.adopt(&journal);
            // Without the records, what version 1 left is still better than nothing to play on.
            released.keys().for_each(|key| _ = ledger.catch_up(key, &released));
            found?;
            let swaps = ledger.swaps();
            if ledger.has_newer_record {
                return Ok(());
            }
            (swaps, ledger.pending.len())
        };
        if count > 0 {
            self.store.swap(swaps.clone()).await?;
        }
        let mut ledger = self.ledger.borrow_mut();
        ledger.note_written(swaps);
        let done = ledger.pending.drain(..count).filter_map(|change| change.journal_key());
        let done: Vec<_> = done.filter(|key| !journal.contains_key(key)).collect();
        journal.keys().chain(&done).for_each(|key| self.store.jot(key, None));
        Ok(())
    }

    async fn try_erase(&self) -> Result<(), StoreError> {
        let journal = self.store.read(Shelf::Journal, None).await.unwrap_or_default();
        journal.keys().for_each(|key| self.store.jot(key, None));
        let released = self.store.erase_version_1().await;
        let found = self.store.read(Shelf::Records, None).await;
        let swaps = {
            let mut ledger = self.ledger.borrow_mut();
            let swaps = found.map(|found| {
                ledger.observe(None, found);
                ledger.erasure()
            });
            ledger.forget();
            swaps?
        };
        self.store.swap(swaps.clone()).await?;
        self.ledger.borrow_mut().note_written(swaps);
        released
    }
}
