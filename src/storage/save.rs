//! Writing whole records, and erasing them.

use super::journal::{self, Jotting};
use super::load::Holdings;
use super::receipts::Receipts;
use super::store::{Contents, RECEIPTS, Shelf, Store, StoreError};
use super::{ATTEMPTS, Books, Extent, Host, Pace, Storage, keys, record};
use crate::state::{Part, State, Step};

/// An entry that is any larger would hold up the screen, and not fit the journal either.
const MOST_GAMES_JOTTED: usize = 2000;

impl<S: Store> Storage<S> {
    /// Notes a step that has led to `state`. From here on it outlasts the window.
    pub fn note(&self, step: Step, state: &State) {
        let books = &mut *self.books.borrow_mut();
        books.unsaved.push(step);
        self.jot(books, state);
    }

    /// Removes everything, set-aside records and those of version 1 included.
    pub async fn erase(&self, host: &impl Host) -> Result<(), StoreError> {
        let mut result = Err(StoreError::Outdated);
        for _ in 0..ATTEMPTS {
            if matches!(result, Err(StoreError::Outdated)) {
                result = self.erase_records().await;
            }
        }
        let old = self.store.erase_version_1().await;
        let mut books = Books::new(self.opened);
        books.holdings.receipts = result?;
        self.books.replace(books);
        host.show(self.first_state());
        self.sync(Extent::Everything, host).await;
        old
    }

    pub(super) fn jot(&self, books: &Books, state: &State) {
        let (parts, holdings) = (books.parts_to_write(), &books.holdings);
        if books.unsaved.is_empty() || books.has_newer_record {
            return self.store.jot(&self.window, None);
        }
        let games = parts.iter().map(|part| match part {
            Part::Games(week) => state.library.of_week(*week).count(),
            _ => 0,
        });
        if games.sum::<usize>() <= MOST_GAMES_JOTTED {
            let has_read = |part: &Part| match part {
                Part::Games(_) => books.extent == Extent::Everything,
                _ => books.extent > Extent::Nothing,
            };
            // Nor may it replace a damaged record that has yet to be copied.
            let can_stand = parts.iter().all(has_read) && holdings.copies().next().is_none();
            let read_at = can_stand.then(|| journal::stamp(holdings.token.as_ref()));
            let mut entry = Jotting { read_at, records: Contents::new(), read: Contents::new() };
            for part in parts {
                let key = keys::of(part);
                let prefix = key.clone() + keys::SET_ASIDE;
                let damaged = holdings.copies().find(|(copy, _)| copy.starts_with(&prefix));
                if let Some(read) = damaged.map_or(holdings.records.get(&key).cloned(), |it| it.1) {
                    entry.read.insert(key.clone(), read);
                }
                entry.records.insert(key, record::write(part, state).text().into());
            }
            entry.records.insert(RECEIPTS.into(), self.signed(books).write());
            self.store.jot(&self.window, Some(entry.write().as_bytes()));
        }
    }

    /// Takes over from any window that has saved since this one read.
    pub(super) async fn save(&self, host: &impl Host) -> Result<(), StoreError> {
        for _ in 0..ATTEMPTS {
            match self.write(host).await {
                Err(StoreError::Outdated) => self.load(Extent::Everything, host).await?,
                result => return result.map(|()| self.books.borrow_mut().is_starting = false),
            }
        }
        Err(StoreError::Outdated)
    }

    /// A kill may let only the first few writes through. So a damaged record is copied before it is
    /// replaced, a game is filed before its round is replaced, and the receipts come last.
    async fn write(&self, host: &impl Host) -> Result<(), StoreError> {
        let (state, token, parts, count, receipts, mut writes);
        {
            let books = self.books.borrow();
            let is_idle = books.unsaved.is_empty() && books.holdings.inherited.is_empty();
            if books.has_newer_record || is_idle {
                return Ok(());
            }
            (state, token) = (host.state(), books.holdings.token.clone());
            (parts, count) = (books.parts_to_write(), books.unsaved.len());
            receipts = self.signed(&books);
            writes = Vec::from_iter(books.holdings.copies());
        }
        let mut pace = Pace::default();
        for part in parts {
            let (key, bytes) = (keys::of(part), record::write(part, &state).text().into_bytes());
            if pace.is_due_after(bytes.len()) {
                host.breathe().await;
            }
            let Holdings { inherited, records, .. } = &self.books.borrow().holdings;
            if records.get(&key) != Some(&bytes) || inherited.contains(&key) {
                writes.push((key, Some(bytes)));
            }
        }
        writes.push((RECEIPTS.into(), Some(receipts.write())));
        self.store.write(token, writes.clone()).await?;

        let books = &mut *self.books.borrow_mut();
        let holdings = &mut books.holdings;
        for (key, bytes) in writes {
            holdings.records.insert(key, bytes.unwrap_or_default());
        }
        (holdings.token, holdings.receipts) = (Some(receipts.write()), receipts);
        holdings.inherited.clear();
        holdings.spent_entries.drain(..).for_each(|key| self.store.jot(&key, None));
        books.stored = state;
        books.unsaved.drain(..count);
        self.jot(books, &host.state());
        Ok(())
    }

    /// The receipts as they are once this window has saved.
    fn signed(&self, books: &Books) -> Receipts {
        books.holdings.receipts.signed(&self.window, books.unsaved.len() as u64)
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
        let writes = records.into_iter().map(|(key, _)| (key, None));
        let signed = (RECEIPTS.into(), Some(receipts.write()));
        self.store.write(token, writes.chain([signed]).collect()).await.map(|()| receipts)
    }
}

impl Books {
    /// In their order, and each once.
    fn parts_to_write(&self) -> Vec<Part> {
        let touched = self.unsaved.iter().flat_map(|step| step.touched.iter().copied());
        let inherited = self.holdings.inherited.iter().filter_map(|key| keys::part_under(key));
        let mut parts = Vec::new();
        for part in touched.chain(inherited) {
            if let Err(place) = parts.binary_search(&part) {
                parts.insert(place, part);
            }
        }
        parts
    }
}
