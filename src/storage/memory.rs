//! A store in memory, and a window on any store, for tests and fuzzing.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::store::{Contents, RECEIPTS, Shelf, Store, StoreError, Write};
use super::{Extent, Host, Mender, Storage, backup, mender};
use crate::state::{Action, Effect, Occasion, State};

/// Its clones share what it holds, and it fails on request.
#[derive(Clone, Default)]
pub struct MemoryStore(Rc<RefCell<Inner>>);

#[derive(Default)]
struct Inner {
    shelves: BTreeMap<Shelf, Contents>,
    refuses_reads: bool,
    writes_left: Option<usize>,
    bytes_moved: usize,
    windows_opened: u32,
}

impl Store for MemoryStore {
    async fn read(&self, shelf: Shelf, keys: Option<Vec<String>>) -> Result<Contents, StoreError> {
        let mut found = self.shelf(shelf);
        found.retain(|key, _| keys.as_ref().is_none_or(|keys| keys.contains(key)));
        let mut inner = self.0.borrow_mut();
        inner.bytes_moved += found.values().map(Vec::len).sum::<usize>();
        if inner.refuses_reads && shelf == Shelf::Records {
            Err(StoreError::Unavailable)
        } else {
            Ok(found)
        }
    }

    async fn write(&self, token: Option<Vec<u8>>, writes: Vec<Write>) -> Result<(), StoreError> {
        let Inner { shelves, writes_left, bytes_moved, .. } = &mut *self.0.borrow_mut();
        let records = shelves.entry(Shelf::Records).or_default();
        if records.get(RECEIPTS) != token.as_ref() {
            return Err(StoreError::Outdated);
        }
        for (key, new) in writes {
            if let Some(left) = writes_left {
                *left = left.checked_sub(1).ok_or(StoreError::Full)?;
            }
            *bytes_moved += new.as_ref().map_or(0, Vec::len);
            records.remove(&key);
            new.map(|new| records.insert(key, new));
        }
        Ok(())
    }

    fn jot(&self, key: &str, value: Option<&[u8]>) {
        self.0.borrow_mut().shelves.entry(Shelf::Journal).or_default().remove(key);
        value.into_iter().for_each(|value| self.put(Shelf::Journal, key, value));
    }

    async fn erase_version_1(&self) -> Result<(), StoreError> {
        self.clear(Shelf::Version1);
        Ok(())
    }
}

impl MemoryStore {
    pub fn open(&self) -> Window<Self> {
        Window::open(self.clone(), self.next_seed())
    }

    pub fn open_blind(&self) -> Window<Self> {
        Window::blind(self.clone(), self.next_seed())
    }

    fn next_seed(&self) -> u32 {
        self.0.borrow_mut().windows_opened += 1;
        self.0.borrow().windows_opened
    }

    /// After so many more records, writing fails. `None` is without limit.
    pub fn allow_writes(&self, count: Option<usize>) {
        self.0.borrow_mut().writes_left = count;
    }

    pub fn refuse_reads(&self, refuses: bool) {
        self.0.borrow_mut().refuses_reads = refuses;
    }

    pub fn put(&self, shelf: Shelf, key: &str, value: impl AsRef<[u8]>) {
        self.0
            .borrow_mut()
            .shelves
            .entry(shelf)
            .or_default()
            .insert(key.into(), value.as_ref().into());
    }

    pub fn clear(&self, shelf: Shelf) {
        self.0.borrow_mut().shelves.remove(&shelf);
    }

    pub fn shelf(&self, shelf: Shelf) -> Contents {
        self.0.borrow().shelves.get(&shelf).cloned().unwrap_or_default()
    }

    pub fn bytes_moved(&self) -> usize {
        self.0.borrow().bytes_moved
    }
}

/// The app without its screens. Each action comes a minute after the one before.
pub struct Window<S> {
    pub storage: Storage<S>,
    pub state: State,
    pub occasion: Occasion,
}

thread_local! {
    pub static MENDERS_FETCHED: Cell<usize> = const { Cell::new(0) };
}

impl Host for RefCell<&mut State> {
    fn state(&self) -> State {
        self.borrow().clone()
    }

    fn show(&self, state: State) {
        **self.borrow_mut() = state;
    }

    async fn mender(&self) -> Mender {
        MENDERS_FETCHED.set(MENDERS_FETCHED.get() + 1);
        mender()
    }
}

impl<S: Store> Window<S> {
    /// Before the store has answered.
    pub fn blind(store: S, seed: u32) -> Self {
        let occasion = Occasion { seed, time: 1_800_000_000 + u64::from(seed), day: 20_833 };
        let storage = Storage::new(store, occasion);
        Self { state: storage.first_state(), storage, occasion }
    }

    pub fn open(store: S, seed: u32) -> Self {
        let mut window = Self::blind(store, seed);
        window.read(Extent::Small);
        window.sync();
        window
    }

    /// Acts, and leaves the step unsaved.
    pub fn act(&mut self, action: Action) -> Option<Effect> {
        self.occasion.time = self.occasion.time.max(self.state.round.played).saturating_add(60);
        let (step, effect) = self.state.take_step(action, self.occasion);
        self.storage.note(step, &self.state);
        effect
    }

    pub fn apply(&mut self, action: Action) -> Option<Effect> {
        let effect = self.act(action);
        pollster::block_on(self.storage.flush(&RefCell::new(&mut self.state)));
        effect
    }

    pub fn read(&mut self, extent: Extent) {
        pollster::block_on(self.storage.sync(extent, &RefCell::new(&mut self.state)));
    }

    pub fn sync(&mut self) {
        self.read(Extent::Everything);
    }

    pub fn erase(&mut self) -> Result<(), StoreError> {
        pollster::block_on(self.storage.erase(&RefCell::new(&mut self.state)))
    }

    pub fn export(&self) -> String {
        pollster::block_on(backup::write(self.state.clone(), async || ())).unwrap_or_default()
    }
}

pub fn read_backup(text: &str) -> Result<State, backup::Refusal> {
    pollster::block_on(backup::read(text, async || ()))
}
