//! One record's place in the store, and what it held when it was last read or written.

use super::fields::{Fields, Unreadable};
use super::{Store, StoreError, records};
use crate::state::{Record, State};

pub struct Slot {
    pub record: Record,
    pub bytes: Option<Vec<u8>>,
    pub condition: Condition,
    pub was_set_aside: bool,
    pub is_unsaved: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Condition {
    Unread,
    Sound,
    Damaged,
    Newer,
}

impl Slot {
    pub fn unread(record: Record) -> Self {
        Self {
            record,
            bytes: None,
            condition: Condition::Unread,
            was_set_aside: false,
            is_unsaved: false,
        }
    }

    /// Puts what is sound in `bytes` into the state, and returns whether they were news.
    pub fn load(
        &mut self,
        bytes: Option<Vec<u8>>,
        state: &mut State,
        first_launch: &State,
    ) -> bool {
        if bytes == self.bytes {
            if self.condition == Condition::Unread {
                self.condition = Condition::Sound;
            }
            return false;
        }
        // Games that were never stored have to survive the chunk that now takes their place.
        if let (Record::Games(index), true) = (self.record, self.is_unsaved) {
            let library = &mut state.library;
            library.unfiled.extend(library.chunks.get(index).into_iter().flatten().cloned());
        }
        self.condition = match bytes.as_deref().map(Fields::parse) {
            None => {
                records::reset(self.record, state, first_launch);
                Condition::Sound
            }
            Some(Err(Unreadable::Newer)) => Condition::Newer,
            Some(Err(Unreadable::Malformed)) => Condition::Damaged,
            Some(Ok(mut fields)) => {
                records::read(self.record, &mut fields, state);
                if fields.all_sound() { Condition::Sound } else { Condition::Damaged }
            }
        };
        if let (Record::Games(index), Some(_)) = (self.record, &bytes) {
            let chunks = &mut state.library.chunks;
            chunks.resize(chunks.len().max(index + 1), Vec::new());
        }
        self.is_unsaved = self.condition == Condition::Damaged;
        self.was_set_aside |= self.is_unsaved;
        self.bytes = bytes;
        true
    }

    /// For a chunk that a later one proves to have existed.
    pub fn mark_if_missing(&mut self) {
        if self.bytes.is_none() && self.condition == Condition::Sound && !self.is_unsaved {
            (self.condition, self.was_set_aside, self.is_unsaved) =
                (Condition::Damaged, true, true);
        }
    }

    pub fn write(&mut self, store: &mut dyn Store, state: &State) -> Result<(), StoreError> {
        let key = records::key(self.record);
        match (self.condition, &self.bytes) {
            (Condition::Unread, _) => return Err(StoreError::Unavailable),
            (Condition::Newer, _) => return Ok(()),
            (Condition::Damaged, Some(bytes)) => set_aside(store, &key, bytes)?,
            _ => {}
        }
        let bytes = records::write(self.record, state).into_bytes();
        store.write(&key, &bytes)?;
        (self.bytes, self.condition, self.is_unsaved) = (Some(bytes), Condition::Sound, false);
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
