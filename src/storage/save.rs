//! Writing whole records, and erasing them.

use std::collections::BTreeSet;

use super::journal::{self, Jotting};
use super::keys;
use super::receipts::Receipts;
use super::store::{Contents, RECEIPTS, Shelf, Store, StoreError, Write};
use super::{ATTEMPTS, Books, Extent, Host, Storage, record};
use crate::state::{Part, State, Step};

/// An entry that is any larger would hold up the screen, and not fit the journal either.
const MOST_PARTS_JOTTED: usize = 16;

impl<S: Store> Storage<S> {
    /// Notes a step that has led to `state`. From here on it outlasts the window.
    pub fn note(&self, step: Step, state: &State) {
        let books = &mut *self.books.borrow_mut();
        books.unsaved.push(step);
        self.jot(books, state);
    }

    /// Removes everything, set-aside records and those of version 1 included.
    pub async fn erase(&self, screen: &impl Host) -> Result<(), StoreError> {
        let mut result = Err(StoreError::Outdated);
        for _ in 0..ATTEMPTS {
            if matches!(result, Err(StoreError::Outdated)) {
                result = self.erase_records().await;
            }
        }
        let old = self.store.erase_version_1().await;
        let receipts = result?;
        self.books.replace(Books { receipts, ..Books::new(self.opened) });
        screen.show(self.first_state());
        self.sync(Extent::Everything, screen).await;
        old
    }

    pub(super) fn jot(&self, books: &Books, state: &State) {
        let parts = books.parts_to_write();
        if books.unsaved.is_empty() || books.has_newer_record {
            return self.store.jot(&self.window, None);
        }
        if parts.len() <= MOST_PARTS_JOTTED {
            let has_read = |part: &Part| match part {
                Part::Games(_) => books.extent == Extent::Everything,
                _ => books.extent > Extent::Nothing,
            };
            let read_at = parts.iter().all(has_read).then(|| journal::stamp(books.token.as_ref()));
            let mut records = Contents::new();
            records.extend(self.records(books, parts, state));
            self.store.jot(&self.window, Some(Jotting { read_at, records }.write().as_bytes()));
        }
    }

    /// Takes over from any window that has saved since this one read.
    pub(super) async fn save(&self, screen: &impl Host) -> Result<(), StoreError> {
        for _ in 0..ATTEMPTS {
            match self.write(screen).await {
                Err(StoreError::Outdated) => self.load(Extent::Everything, screen).await?,
                result => return result,
            }
        }
        Err(StoreError::Outdated)
    }

    async fn write(&self, screen: &impl Host) -> Result<(), StoreError> {
        let (state, token, mut writes, count);
        {
            let books = self.books.borrow();
            let is_idle = books.unsaved.is_empty() && books.inherited.is_empty();
            if books.has_newer_record || is_idle {
                return Ok(());
            }
            (state, token, count) = (screen.state(), books.token.clone(), books.unsaved.len());
            // A kill may let only the first few through. So a damaged record is copied before it is
            // replaced, a game is filed before its round is replaced, and the receipts come last.
            let copies = books.inherited.iter().filter(|key| key.contains("-unreadable-"));
            let copies = copies.map(|key| (key.clone(), books.records.get(key).cloned()));
            let records =
                self.records(&books, books.parts_to_write(), &state).filter(|(key, bytes)| {
                    books.records.get(key) != Some(bytes) || books.inherited.contains(key)
                });
            writes = copies.collect::<Vec<Write>>();
            writes.extend(records.map(|(key, bytes)| (key, Some(bytes))));
        }
        self.store.write(token, writes.clone()).await?;

        let books = &mut *self.books.borrow_mut();
        books.records.extend(writes.into_iter().filter_map(|(key, bytes)| Some((key, bytes?))));
        books.token = books.records.get(RECEIPTS).cloned();
        books.receipts = books.receipts.signed(&self.window, count as u64);
        books.stored = state;
        books.unsaved.drain(..count);
        books.inherited.clear();
        books.spent_entries.drain(..).for_each(|key| self.store.jot(&key, None));
        self.jot(books, &screen.state());
        Ok(())
    }

    fn records(
        &self,
        books: &Books,
        parts: BTreeSet<Part>,
        state: &State,
    ) -> impl Iterator<Item = (String, Vec<u8>)> {
        let receipts = books.receipts.signed(&self.window, books.unsaved.len() as u64).write();
        let records =
            parts.into_iter().map(move |part| (keys::of(part), record::write(part, state)));
        records
            .chain([(RECEIPTS.into(), receipts)])
            .map(|(key, fields)| (key, fields.text().into()))
    }

    /// The receipts stay, and keep whatever a killed browser brings back from being taken again.
    async fn erase_records(&self) -> Result<Receipts, StoreError> {
        let journal = self.store.read(Shelf::Journal, None).await.unwrap_or_default();
        journal.keys().for_each(|key| self.store.jot(key, None));
        let mut records = self.store.read(Shelf::Records, None).await?;
        let token = records.remove(RECEIPTS);
        let steps = self.books.borrow().unsaved.len() as u64;
        let mut receipts =
            Receipts::read(token.as_ref()).unwrap_or_default().signed(&self.window, steps);
        receipts.has_version_1 = true;
        let writes = records.into_keys().map(|key| (key, None));
        let signed = (RECEIPTS.into(), Some(receipts.write().text().into()));
        self.store.write(token, writes.chain([signed]).collect()).await.map(|()| receipts)
    }
}

impl Books {
    fn parts_to_write(&self) -> BTreeSet<Part> {
        let mut parts = BTreeSet::new();
        parts.extend(self.unsaved.iter().flat_map(|step| &step.touched));
        parts.extend(self.inherited.iter().filter_map(|key| keys::part_under(key)));
        parts
    }
}
