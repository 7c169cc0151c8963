//! The state as versioned records in a key-value store. `docs/storage.md` has the formats.
//!
//! An action changes the state at once, and [`Storage::sync`] then saves the records that it
//! touched, whole. If another window has saved meanwhile, this one loads first and takes its
//! actions again on what it found. So the window in use is the only writer, and the others follow.

pub mod backup;
mod fields;
mod journal;
mod keys;
mod load;
#[cfg(any(test, fuzzing))]
pub mod memory;
mod mend;
mod receipts;
mod record;
mod save;
mod store;
#[cfg(test)]
pub mod tests;
mod v1;
mod v2;
mod v3;

use std::cell::RefCell;

use self::load::Holdings;
pub use self::mend::{Mender, mender};
pub use self::store::{Contents, RECEIPTS, Shelf, Store, StoreError, Write};
use crate::state::{Occasion, Part, State, Step};

/// How often a save is tried when other windows keep getting there first.
const ATTEMPTS: usize = 20;
/// So much text is read or written before the screen gets a turn: some three hundred games.
const BYTES_AT_A_TIME: usize = 50_000;

/// Something that the player should hear about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    SetAside(Part),
    NewerVersion,
    NotSaving(StoreError),
}

/// How much has been read, or is to be.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Extent {
    Nothing,
    /// All but the past games, which costs the same however many there are.
    Small,
    Everything,
}

/// The app, which keeps the state that the player sees.
pub trait Host {
    fn state(&self) -> State;
    fn show(&self, state: State);
    /// Lets the screen answer the player in the middle of a long read or write.
    async fn breathe(&self) {}
    /// Returns [`mender`], once its code is there. Until then nothing more is read or saved.
    async fn mender(&self) -> Mender;
}

/// The bytes that have been worked on since the screen last had a turn.
#[derive(Default)]
struct Pace(usize);

impl Pace {
    /// Whether it is due another, after so many more.
    fn is_due_after(&mut self, bytes: usize) -> bool {
        self.0 += bytes;
        let is_due = self.0 >= BYTES_AT_A_TIME;
        if is_due {
            self.0 = 0;
        }
        is_due
    }
}

/// One window's dealings with the store.
pub struct Storage<S> {
    store: S,
    /// Names the window in the journal and the receipts.
    window: String,
    opened: Occasion,
    books: RefCell<Books>,
}

/// The state on the screen is always `stored` after the `unsaved` steps.
struct Books {
    extent: Extent,
    /// Until it has once saved all that it found.
    is_starting: bool,
    stored: State,
    /// What `stored` was read from.
    holdings: Holdings,
    unsaved: Vec<Step>,
    damaged: Vec<Part>,
    has_newer_record: bool,
    failure: Option<StoreError>,
}

impl<S: Store> Storage<S> {
    pub fn new(store: S, opened: Occasion) -> Self {
        let window = format!("{}-{}", opened.time, opened.seed);
        Self { store, window, opened, books: Books::new(opened).into() }
    }

    /// What to show until the store has answered.
    pub fn first_state(&self) -> State {
        self.books.borrow().stored.clone()
    }

    /// Loads, and then saves if this window has anything to save. One call at a time.
    pub async fn sync(&self, extent: Extent, host: &impl Host) {
        let is_starting = self.books.borrow().is_starting;
        let mut result = self.load(extent, host).await;
        if result.is_ok() && extent == Extent::Everything && (is_starting || !self.is_saved()) {
            result = self.save(host).await;
        }
        self.books.borrow_mut().failure = result.err();
    }

    /// Saves, and reads only if another window has written, or not all has been read yet.
    pub async fn flush(&self, host: &impl Host) {
        if self.books.borrow().extent < Extent::Everything {
            return self.sync(Extent::Everything, host).await;
        }
        let result = self.save(host).await;
        self.books.borrow_mut().failure = result.err();
    }

    pub fn is_saved(&self) -> bool {
        self.books.borrow().unsaved.is_empty()
    }

    pub fn is_failing(&self) -> bool {
        self.books.borrow().failure.is_some()
    }

    /// For a store that is taking too long. It counts as a failure until it answers.
    pub fn note_silence(&self) {
        self.books.borrow_mut().failure = Some(StoreError::Unavailable);
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        let Books { damaged, has_newer_record, failure, .. } = &*self.books.borrow();
        let newer = has_newer_record.then_some(Trouble::NewerVersion);
        let set_aside = damaged.iter().copied().map(Trouble::SetAside);
        set_aside.chain(newer).chain(failure.map(Trouble::NotSaving)).collect()
    }
}

impl Books {
    fn new(opened: Occasion) -> Self {
        let mut stored = State::new(opened);
        stored.library.is_loading = true;
        Self {
            extent: Extent::Nothing,
            is_starting: true,
            stored,
            holdings: Holdings::default(),
            unsaved: Vec::new(),
            damaged: Vec::new(),
            has_newer_record: false,
            failure: None,
        }
    }
}
