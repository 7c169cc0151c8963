//! Reading the store, with whatever has not reached its records yet.

use super::journal::Jotting;
use super::receipts::Receipts;
use super::record::{self, Unreadable};
use super::store::{Contents, RECEIPTS, Shelf, Store, StoreError, Write};
use super::{Books, Extent, Host, Pace, Storage, keys, v2};
use crate::state::{Occasion, Part, State, fingerprint};

/// The records as they are to be, and where that differs from the store.
#[derive(Default)]
pub struct Holdings {
    pub records: Contents,
    /// The receipts as the store had them. A save goes through only while it still does.
    pub token: Option<Vec<u8>>,
    pub receipts: Receipts,
    /// The keys of records that the store lacks, such as those of a window that closed in a hurry.
    pub inherited: Vec<String>,
    /// The journal entries that the next save makes needless.
    pub spent_entries: Vec<String>,
    pub faults: Vec<(Part, Unreadable)>,
}

/// What was made without a sight of the records as they are now.
#[derive(Default)]
pub struct Strays {
    /// Each with its window.
    pub entries: Vec<(String, Jotting)>,
    pub version_1: Contents,
}

impl<S: Store> Storage<S> {
    /// Shows what is stored, with this window's unsaved steps taken again on it.
    pub(super) async fn load(&self, extent: Extent, host: &impl Host) -> Result<(), StoreError> {
        let (mut found, strays) = self.find(extent, host).await?;
        let (mut stored, changed) = {
            let Books { stored, holdings: Holdings { records, .. }, .. } = &*self.books.borrow();
            let gone = records.keys().filter(|key| !found.records.contains_key(*key));
            let new =
                found.records.keys().filter(|key| records.get(*key) != found.records.get(*key));
            let parts = gone.chain(new).filter_map(|key| keys::part_under(key));
            (stored.clone(), parts.collect::<Vec<_>>())
        };
        let mut pace = Pace::default();
        for &part in &changed {
            if pace.is_due_after(found.read(part, &mut stored, self.opened)) {
                host.breathe().await;
            }
        }
        stored.library.is_loading = extent < Extent::Everything;
        let has_strays = !strays.entries.is_empty() || !strays.version_1.is_empty();
        if has_strays {
            (host.mender().await.take_in)(&mut found, strays, &mut stored, self.opened);
        }

        let books = &mut *self.books.borrow_mut();
        let is_news = !changed.is_empty() || has_strays || books.extent < extent;
        let has_read_a_round = books.holdings.records.contains_key(&keys::of(Part::Play));
        let shared = has_read_a_round.then_some(books.stored.round.id);
        // Another window may have found this one's entry in the journal, and saved it.
        let [before, now] = [&books.holdings, &found].map(|it| it.receipts.steps_of(&self.window));
        let saved = (now.saturating_sub(before) as usize).min(books.unsaved.len());
        books.unsaved.drain(..saved);
        found.faults.drain(..).for_each(|(part, fault)| books.note(part, fault));
        (books.extent, books.stored, books.holdings) = (extent, stored, found);
        if is_news {
            let mut state = books.stored.clone();
            books.unsaved = state.retake(std::mem::take(&mut books.unsaved), shared);
            self.jot(books, &state);
            host.show(state);
        }
        Ok(())
    }

    async fn find(
        &self,
        extent: Extent,
        host: &impl Host,
    ) -> Result<(Holdings, Strays), StoreError> {
        // Before the records, whose receipts then cover any entry that is removed meanwhile.
        let mut journal = self.store.read(Shelf::Journal, None).await.unwrap_or_default();
        journal.remove(&self.window);
        let small =
            Part::SMALL.into_iter().map(keys::of).chain([RECEIPTS, v2::UPGRADE].map(String::from));
        let wanted = (extent == Extent::Small).then(|| small.collect());
        let records = self.store.read(Shelf::Records, wanted).await?;
        let mut found =
            Holdings { token: records.get(RECEIPTS).cloned(), records, ..Holdings::default() };

        let is_starting = self.books.borrow().is_starting;
        let has_version_1 = Receipts::read(found.token.as_ref()).is_ok_and(|it| it.has_version_1);
        let mut old = None;
        if found.is_unused() || (is_starting && extent == Extent::Everything && !has_version_1) {
            old = self.store.read(Shelf::Version1, None).await.ok();
        }
        let has_read_version_1 = old.is_some();
        let mut strays = Strays { version_1: old.unwrap_or_default(), entries: Vec::new() };
        if !strays.version_1.is_empty() || v2::is_in(&found.records, &journal) {
            (host.mender().await.upgrade)(&mut found, &journal, &mut strays.version_1);
        }
        found.take_journal(journal, &mut strays.entries);
        // Later on, their windows are more likely to be open, and about to take their steps again.
        if !is_starting {
            strays.entries.clear();
        }
        if extent == Extent::Small {
            let weeks = found.inherited.iter().filter(|key| key.starts_with(keys::GAMES));
            weeks.for_each(|key| _ = found.records.remove(key));
        }
        match Receipts::read(found.records.get(RECEIPTS)) {
            Ok(receipts) => found.receipts = receipts,
            Err(fault) => found.faults.push((Part::Play, fault)),
        }
        found.receipts.has_version_1 |= has_read_version_1;
        Ok((found, strays))
    }
}

impl Holdings {
    /// Whether no release since format 1 has saved here.
    pub fn is_unused(&self) -> bool {
        self.token.is_none() && !self.records.contains_key(v2::UPGRADE)
    }

    pub fn inherit(&mut self, key: String, bytes: Vec<u8>) {
        self.inherited.push(key.clone());
        self.records.insert(key, bytes);
    }

    /// The record then differs from the store's, so until it is saved each load reads that again.
    pub fn rewrite(&mut self, part: Part, state: &State) {
        self.inherit(keys::of(part), record::write(part, state).text().into());
    }

    /// Copies a damaged record, so that it can be replaced.
    pub fn set_aside(&mut self, part: Part) {
        let key = keys::of(part);
        let bytes = self.records.get(&key).cloned().unwrap_or_default();
        self.inherit(format!("{key}{}{}", keys::SET_ASIDE, fingerprint(&bytes)), bytes);
    }

    /// The copies that have yet to be saved.
    pub fn copies(&self) -> impl Iterator<Item = Write> {
        let keys = self.inherited.iter().filter(|key| key.contains(keys::SET_ASIDE));
        keys.map(|key| (key.clone(), self.records.get(key).cloned()))
    }

    /// Returns the length of the record.
    fn read(&mut self, part: Part, state: &mut State, opened: Occasion) -> usize {
        let bytes = self.records.get(&keys::of(part)).map(Vec::as_slice);
        let length = bytes.map_or(0, <[u8]>::len);
        if let Err(fault) = record::read(part, bytes, state, opened) {
            self.faults.push((part, fault));
            if fault == Unreadable::Damaged {
                self.set_aside(part);
                self.rewrite(part, state);
            }
        }
        length
    }

    /// Inherits the entries that can stand as they are, and puts the others among the `strays`.
    fn take_journal(&mut self, journal: Contents, strays: &mut Vec<(String, Jotting)>) {
        for (window, bytes) in journal {
            let token = self.records.get(RECEIPTS);
            // A killed browser may forget that an entry was removed.
            let saved = Receipts::read(token).unwrap_or_default().steps_of(&window);
            match Jotting::read(&bytes) {
                Err(Unreadable::Newer) => continue,
                Ok(entry) if entry.steps_of(&window) > saved => {
                    if !entry.follows(&window, token) {
                        strays.push((window, entry));
                        continue;
                    }
                    entry.records.into_iter().for_each(|(key, bytes)| self.inherit(key, bytes));
                }
                _ => {}
            }
            self.spent_entries.push(window);
        }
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
}
