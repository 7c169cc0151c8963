//! Reading the store, with whatever has not reached its records yet.

use std::collections::BTreeSet;

use super::journal::Jotting;
use super::keys;
use super::receipts::Receipts;
use super::record::{self, Unreadable};
use super::store::{Contents, RECEIPTS, Shelf, Store, StoreError};
use super::{Books, Extent, Host, Storage, v1, v2};
use crate::state::{Action, Part, Precedence, State, fingerprint};

/// What the store holds.
#[derive(Default)]
struct Holdings {
    records: Contents,
    token: Option<Vec<u8>>,
    receipts: Receipts,
    inherited: BTreeSet<String>,
    spent_entries: Vec<String>,
    /// Records that were made without a sight of the others, and are taken as a backup's are.
    strays: Vec<Contents>,
    /// Of records that stay where they are, and so need no copy.
    faults: Vec<(Part, Unreadable)>,
}

impl<S: Store> Storage<S> {
    /// Shows what is stored, with this window's unsaved steps taken again on it.
    pub(super) async fn load(&self, extent: Extent, screen: &impl Host) -> Result<(), StoreError> {
        let is_starting = self.books.borrow().extent < Extent::Everything;
        let mut found = self.find(extent, is_starting && extent == Extent::Everything).await?;
        let (mut stored, changed) = {
            let Books { stored, records, .. } = &*self.books.borrow();
            let gone = records.keys().filter(|key| !found.records.contains_key(*key));
            let new =
                found.records.keys().filter(|key| records.get(*key) != found.records.get(*key));
            let parts = gone.chain(new).filter_map(|key| keys::part_under(key));
            (stored.clone(), parts.collect::<Vec<_>>())
        };
        let mut faults = Vec::new();
        for &part in &changed {
            let bytes = found.records.get(&keys::of(part)).map(Vec::as_slice);
            let fault = record::read(part, bytes, &mut stored, self.opened).err();
            faults.extend(fault.map(|fault| (part, fault)));
            if let Part::Games(_) = part {
                screen.breathe().await;
            }
        }
        stored.library.is_loading = extent < Extent::Everything;

        let books = &mut *self.books.borrow_mut();
        let is_news = !changed.is_empty() || !found.strays.is_empty() || books.extent < extent;
        let unseen = (books.extent == Extent::Nothing).then(|| screen.state());
        // Another window may have found this one's entry in the journal, and saved it.
        let [before, now] = [&books.receipts, &found.receipts].map(|it| it.steps_of(&self.window));
        let saved = (now.saturating_sub(before) as usize).min(books.unsaved.len());
        books.unsaved.drain(..saved);
        found.faults.iter().chain(&faults).for_each(|&(part, fault)| books.note(part, fault));
        found.inherited.extend(books.set_aside(&mut found.records, &faults));
        (books.extent, books.stored, books.records) = (extent, stored, found.records);
        (books.token, books.receipts) = (found.token, found.receipts);
        (books.inherited, books.spent_entries) = (found.inherited, found.spent_entries);
        if is_news {
            let mut state = books.stored.clone();
            books.unsaved = state.retake(std::mem::take(&mut books.unsaved), unseen.as_ref());
            for stray in found.strays {
                let import =
                    Action::Import(self.state_of(&stray, books).into(), Precedence::Device);
                books.unsaved.push(state.take_step(import, self.opened).0);
            }
            self.jot(books, &state);
            screen.show(state);
        }
        Ok(())
    }

    async fn find(&self, extent: Extent, takes_strays: bool) -> Result<Holdings, StoreError> {
        // Before the records, whose receipts then cover any entry that is removed meanwhile.
        let mut journal = self.store.read(Shelf::Journal, None).await.unwrap_or_default();
        journal.remove(&self.window);
        let small =
            Part::SMALL.into_iter().map(keys::of).chain([RECEIPTS, v2::UPGRADE].map(String::from));
        let wanted = (extent == Extent::Small).then(|| small.collect());
        let records = self.store.read(Shelf::Records, wanted).await?;
        let mut found =
            Holdings { token: records.get(RECEIPTS).cloned(), records, ..Holdings::default() };

        let is_unused = found.token.is_none() && !found.records.contains_key(v2::UPGRADE);
        let has_version_1 = Receipts::read(found.token.as_ref()).is_ok_and(|it| it.has_version_1);
        let mut old = None;
        if is_unused || (takes_strays && !has_version_1) {
            old = self.store.read(Shelf::Version1, None).await.ok();
        }
        if let Some(old) = &mut old {
            v2::drop_what_it_took(old, &found.records);
            let upgraded = v1::upgrade(old, &mut found.faults);
            match is_unused {
                true => found.inherit(upgraded),
                false => found.strays.extend(Some(upgraded).filter(|it| !it.is_empty())),
            }
        }
        let patched = v2::replay_journal(&journal, &found.records);
        found.inherit(patched);
        let merged = found.take_journal(&journal, takes_strays);
        if extent == Extent::Small {
            found.records.retain(|key, _| !matches!(keys::part_under(key), Some(Part::Games(_))));
        }
        match Receipts::read(found.records.get(RECEIPTS)) {
            Ok(receipts) => {
                found.receipts = merged.iter().fold(receipts, |it, name| it.signed(name, 1))
            }
            Err(fault) => found.faults.push((Part::Play, fault)),
        }
        // Strays are steps of this window by now, so a later load must not forget where they came from.
        found.receipts.has_version_1 |= old.is_some() || self.books.borrow().receipts.has_version_1;
        Ok(found)
    }

    fn state_of(&self, records: &Contents, books: &mut Books) -> State {
        let mut state = State::new(self.opened);
        for (part, bytes) in
            records.iter().filter_map(|(key, bytes)| Some((keys::part_under(key)?, bytes)))
        {
            let fault = record::read(part, Some(bytes), &mut state, self.opened).err();
            fault.into_iter().for_each(|fault| books.note(part, fault));
        }
        state
    }
}

impl Holdings {
    fn inherit(&mut self, records: Contents) {
        self.inherited.extend(records.keys().cloned());
        self.records.extend(records);
    }

    /// Returns a name for each entry that it took as a stray, by which the receipts will know it.
    fn take_journal(&mut self, journal: &Contents, takes_strays: bool) -> Vec<String> {
        let mut merged = Vec::new();
        let is_newer = |bytes| record::open(None, bytes).err() == Some(Unreadable::Newer);
        for (window, bytes) in journal.iter().filter(|(_, bytes)| !is_newer(bytes)) {
            let (token, name) =
                (self.records.get(RECEIPTS), format!("entry {}", fingerprint(bytes)));
            let receipts = Receipts::read(token).unwrap_or_default();
            // A killed browser may forget that an entry was removed.
            let is_news = |entry: &Jotting| {
                entry.steps_of(window) > receipts.steps_of(window) && receipts.steps_of(&name) == 0
            };
            match Jotting::read(bytes).filter(is_news) {
                Some(entry) if entry.follows(window, token) => self.inherit(entry.records),
                Some(entry) if takes_strays => {
                    self.strays.push(entry.records);
                    merged.push(name);
                }
                // Its window may be about to load, and to take its steps again.
                Some(_) => continue,
                None => {}
            }
            self.spent_entries.push(window.clone());
        }
        merged
    }
}

impl Books {
    /// To the player, all that holds games is one thing.
    fn note(&mut self, part: Part, fault: Unreadable) {
        let is_plain = matches!(part, Part::Play | Part::Settings | Part::Progress);
        let told = if is_plain { part } else { Part::Games(0) };
        match fault {
            Unreadable::Newer => self.has_newer_record = true,
            Unreadable::Damaged if self.damaged.contains(&told) => {}
            Unreadable::Damaged => self.damaged.push(told),
        }
    }

    /// Copies each damaged record, and returns the keys to write: the copy's, and its own. That goes
    /// for those of an earlier load too, until they are replaced.
    fn set_aside(&self, records: &mut Contents, faults: &[(Part, Unreadable)]) -> Vec<String> {
        let copy_of =
            |key: &String, bytes: &Vec<u8>| format!("{key}-unreadable-{}", fingerprint(bytes));
        let earlier = self.inherited.iter().filter(|key| {
            records.get(*key).is_some_and(|bytes| self.inherited.contains(&copy_of(key, bytes)))
        });
        let damaged: Vec<_> =
            faults.iter().map(|(part, _)| keys::of(*part)).chain(earlier.cloned()).collect();
        let mut keys = Vec::new();
        for key in damaged {
            if let Some(bytes) = records.get(&key).cloned() {
                keys.extend([copy_of(&key, &bytes), key]);
                records.insert(keys[keys.len() - 2].clone(), bytes);
            }
        }
        keys
    }
}
