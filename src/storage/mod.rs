//! The state as versioned records in a key-value store. `docs/storage.md` has the formats.
//!
//! Nothing that could not be read is ever overwritten: it is first copied to a key of its own,
//! and a record from a newer version is left alone altogether.

mod fields;
mod records;
#[cfg(test)]
pub mod tests;

use std::collections::{BTreeMap, BTreeSet};

use self::fields::{Fields, Unreadable};
use crate::state::{Occasion, Record, State};

/// Somewhere to keep bytes. A write replaces the old value whole or not at all.
pub trait Store {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError>;
    fn write(&mut self, key: &str, value: &[u8]) -> Result<(), StoreError>;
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

/// What a key held when it was last read or written.
#[derive(Default)]
struct Slot {
    bytes: Option<Vec<u8>>,
    condition: Condition,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Condition {
    #[default]
    Unread,
    Sound,
    Damaged,
    Newer,
}

pub struct Storage {
    store: Box<dyn Store>,
    slots: BTreeMap<Record, Slot>,
    unsaved: BTreeSet<Record>,
    set_aside: BTreeSet<Record>,
    failure: Option<StoreError>,
}

impl Storage {
    /// Loads whatever is sound. The rest of the state is as on a first launch.
    pub fn open(store: Box<dyn Store>, occasion: Occasion) -> (Self, State) {
        let (slots, unsaved, set_aside) = Default::default();
        let mut storage = Self { store, slots, unsaved, set_aside, failure: None };
        let mut state = State::new(occasion);
        storage.follow(&mut state);
        (storage, state)
    }

    /// Takes over what another tab or process has stored, and returns the records that changed.
    pub fn follow(&mut self, state: &mut State) -> Vec<Record> {
        let changed = records::ALL.into_iter().filter(|&record| self.load(record, state)).collect();
        // Replacing a damaged record now means that the player hears of it only once.
        if self.slots.values().any(|slot| slot.condition == Condition::Damaged) {
            self.save([], state);
        }
        changed
    }

    /// Stores these records, along with any that could not be stored before.
    pub fn save(&mut self, records: impl IntoIterator<Item = Record>, state: &State) {
        self.unsaved.extend(records);
        self.failure = None;
        for record in std::mem::take(&mut self.unsaved) {
            if let Err(error) = self.write(record, state) {
                self.unsaved.insert(record);
                self.failure = Some(error);
            }
        }
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        let mut troubles: Vec<_> = self.set_aside.iter().copied().map(Trouble::SetAside).collect();
        if self.slots.values().any(|slot| slot.condition == Condition::Newer) {
            troubles.push(Trouble::NewerVersion);
        }
        troubles.extend(self.failure.map(Trouble::NotSaving));
        troubles
    }

    fn load(&mut self, record: Record, state: &mut State) -> bool {
        let slot = self.slots.entry(record).or_default();
        let bytes = match self.store.read(&records::key(record)) {
            Ok(bytes) if slot.condition != Condition::Unread && bytes == slot.bytes => {
                return false;
            }
            Ok(bytes) => bytes,
            Err(error) => {
                self.failure = Some(error);
                return false;
            }
        };
        let condition = match bytes.as_deref().map(Fields::parse) {
            None => Condition::Sound,
            Some(Err(Unreadable::Newer)) => Condition::Newer,
            Some(Err(Unreadable::Malformed)) => Condition::Damaged,
            Some(Ok(mut fields)) => {
                records::read(record, &mut fields, state);
                if fields.all_sound() { Condition::Sound } else { Condition::Damaged }
            }
        };
        if condition == Condition::Damaged {
            self.set_aside.insert(record);
            self.unsaved.insert(record);
        }
        *slot = Slot { bytes, condition };
        slot.bytes.is_some()
    }

    fn write(&mut self, record: Record, state: &State) -> Result<(), StoreError> {
        let (key, slot) = (records::key(record), self.slots.entry(record).or_default());
        match (slot.condition, &slot.bytes) {
            (Condition::Unread, _) => return Err(StoreError::Unavailable),
            (Condition::Newer, _) => return Ok(()),
            (Condition::Damaged, Some(bytes)) => set_aside(self.store.as_mut(), &key, bytes)?,
            _ => {}
        }
        let bytes = records::write(record, state).into_bytes();
        self.store.write(&key, &bytes)?;
        *slot = Slot { bytes: Some(bytes), condition: Condition::Sound };
        Ok(())
    }
}

/// Copies `bytes` to the first free `KEY-unreadable-N`, unless one of those holds them already.
fn set_aside(store: &mut dyn Store, key: &str, bytes: &[u8]) -> Result<(), StoreError> {
    for number in 1..u32::MAX {
        let aside = format!("{key}-unreadable-{number}");
        match store.read(&aside)? {
            None => return store.write(&aside, bytes),
            Some(kept) if kept == bytes => return Ok(()),
            Some(_) => {}
        }
    }
    Err(StoreError::Full)
}
