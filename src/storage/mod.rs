//! The state as versioned records in a key-value store. `docs/storage.md` has the formats.
//!
//! Nothing that could not be read is ever overwritten: it is first copied to a key of its own,
//! and a record from a newer version is left alone altogether.

pub mod backup;
mod fields;
#[cfg(any(test, fuzzing))]
pub mod memory;
mod records;
mod slot;
#[cfg(test)]
pub mod tests;

use std::any::Any;

use self::slot::{Condition, Slot};
use crate::state::{Action, Effect, Occasion, Record, State};

/// The search for chunks of games ends after this many missing ones in a row.
const GAP: usize = 4;

/// Somewhere to keep bytes. A write replaces the old value whole or not at all.
pub trait Store {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError>;
    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError>;
    fn clear(&mut self) -> Result<(), StoreError>;

    /// Keeps other windows out until the result is dropped, if this store has a way to.
    fn lock(&self) -> Option<Box<dyn Any>> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    Unavailable,
}

/// Something that the player should hear about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    SetAside(Record),
    NewerVersion,
    NotSaving(StoreError),
}

pub struct Storage {
    store: Box<dyn Store>,
    /// In the order of writing: the round first, and the chunks of games without gaps.
    slots: Vec<Slot>,
    first_launch: State,
    failure: Option<StoreError>,
}

impl Storage {
    /// Loads whatever is sound. The rest of the state is as on a first launch.
    pub fn open(store: Box<dyn Store>, occasion: Occasion) -> (Self, State) {
        let mut state = State::new(occasion);
        let slots = records::SINGLE.map(Slot::unread).into();
        let mut storage = Self { store, slots, first_launch: state.clone(), failure: None };
        storage.follow(&mut state);
        (storage, state)
    }

    /// Applies an action to the newest state that any window has stored, and stores the result.
    pub fn apply(&mut self, action: Action, state: &mut State) -> Vec<Effect> {
        let _lock = self.store.lock();
        let round_before = state.round.clone();
        // A move looks only at the round, so that its cost does not grow with the library.
        let is_move = matches!(action, Action::Drop(_) | Action::Reply(..));
        if self.load(0, state) || !is_move {
            self.load_all_but_round(state);
        }
        // The player acted on a board that another window has changed since.
        let is_stale = state.round != round_before && action.concerns_round();
        let effects = if is_stale { Vec::new() } else { state.apply(action) };
        let saves = effects.iter().filter_map(|effect| match effect {
            Effect::Save(record) => Some(*record),
            _ => None,
        });
        self.save(&saves.collect::<Vec<_>>(), state);
        effects
    }

    /// Takes over what another tab or process has stored.
    pub fn follow(&mut self, state: &mut State) {
        let _lock = self.store.lock();
        self.load(0, state);
        self.load_all_but_round(state);
    }

    /// Stores these records, along with any that could not be stored before.
    fn save(&mut self, records: &[Record], state: &mut State) {
        while self.slots.len() < records::SINGLE.len() + state.library.chunks.len() {
            self.add_chunk().is_unsaved = true;
            self.load(self.slots.len() - 1, state);
        }
        let is_unread = self.slots.iter().any(|slot| slot.condition == Condition::Unread);
        self.failure = is_unread.then_some(StoreError::Unavailable);
        let mut all_filed = true;
        for slot in &mut self.slots {
            let is_chunk = matches!(slot.record, Record::Games(_));
            slot.is_unsaved |= records.contains(&slot.record);
            // Chunks are found by counting up, so one may not be written past a gap.
            if slot.is_unsaved && (all_filed || !is_chunk || slot.bytes.is_some()) {
                self.failure = slot.write(self.store.as_mut(), state).err().or(self.failure);
            }
            all_filed &= !(is_chunk && slot.is_unsaved);
        }
        if all_filed && !state.library.unfiled.is_empty() {
            let mut records = state.library.file_strays();
            if records.is_empty() {
                state.library.unfiled.clear();
            }
            records.push(Record::Round);
            self.save(&records, state);
        }
    }

    /// Removes everything, set-aside records included.
    pub fn erase(&mut self, state: &mut State, occasion: Occasion) {
        let lock = self.store.lock();
        self.failure = self.store.clear().err();
        drop(lock);
        self.slots = records::SINGLE.map(Slot::unread).into();
        self.first_launch = State::new(occasion);
        *state = self.first_launch.clone();
        self.follow(state);
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        let set_aside =
            self.slots.iter().filter(|slot| slot.was_set_aside).map(|slot| match slot.record {
                Record::Games(_) => Trouble::SetAside(Record::Games(0)),
                record => Trouble::SetAside(record),
            });
        let newer = self
            .slots
            .iter()
            .any(|slot| slot.condition == Condition::Newer)
            .then_some(Trouble::NewerVersion);
        let mut troubles: Vec<_> =
            set_aside.chain(newer).chain(self.failure.map(Trouble::NotSaving)).collect();
        troubles.dedup();
        troubles
    }

    fn load_all_but_round(&mut self, state: &mut State) {
        let mut index = 1;
        while index < self.slots.len() || self.may_have_another_chunk() {
            if index == self.slots.len() {
                self.add_chunk();
            }
            self.load(index, state);
            index += 1;
        }
        let chunks = &mut self.slots[records::SINGLE.len()..];
        let stored = chunks.iter().rposition(|slot| slot.bytes.is_some()).unwrap_or(0);
        chunks[..stored].iter_mut().for_each(Slot::mark_if_missing);
        let changed = state.library.file_strays();
        // Replacing a damaged record now means that the player hears of it only once.
        if !changed.is_empty() || self.slots.iter().any(|slot| slot.condition == Condition::Damaged)
        {
            self.save(&changed, state);
        }
    }

    fn may_have_another_chunk(&self) -> bool {
        let mut last_few = self.slots.iter().rev().take(GAP);
        last_few.any(|slot| !matches!(slot.record, Record::Games(_)) || slot.bytes.is_some())
    }

    fn add_chunk(&mut self) -> &mut Slot {
        let index = self.slots.len();
        self.slots.push(Slot::unread(Record::Games(index - records::SINGLE.len())));
        &mut self.slots[index]
    }

    /// Returns whether the stored record differs from the one last seen.
    fn load(&mut self, index: usize, state: &mut State) -> bool {
        let slot = &mut self.slots[index];
        match self.store.read(&records::key(slot.record)) {
            Ok(bytes) => slot.load(bytes, state, &self.first_launch),
            Err(error) => {
                self.failure = Some(error);
                false
            }
        }
    }
}
