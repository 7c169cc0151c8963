//! Keeps the store in step with the state, without ever making the screen wait for it.

use std::rc::Rc;
use std::time::Duration;

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use futures_util::lock::Mutex;

use super::notices::Notices;
use crate::platform::{self, DeviceStore};
use crate::state::{Occasion, State};
use crate::storage::backup::Backup;
use crate::storage::{Reach, Storage};

/// Lets a move be painted first. The journal has it already.
const GRACE: Duration = Duration::from_millis(40);
/// After this, play begins without a store that does not answer.
const LONGEST_OPENING: Duration = Duration::from_secs(3);
/// A later sync may have much to do, so it is given longer before the player is told.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
pub struct Saver {
    state: Signal<State>,
    notices: Signal<Notices>,
    shared: CopyValue<Rc<Shared>>,
    /// The sync that is about to start, if one is.
    due: CopyValue<Option<Reach>>,
    is_open: Signal<bool>,
}

struct Shared {
    storage: Storage<DeviceStore>,
    one_at_a_time: Mutex<()>,
}

impl Saver {
    /// Reads the small records first, and the past games once the board is up.
    pub fn open(mut state: Signal<State>, notices: Signal<Notices>, occasion: Occasion) -> Self {
        let storage = Storage::new(platform::store(), occasion);
        let shared = CopyValue::new(Rc::new(Shared { storage, one_at_a_time: Mutex::new(()) }));
        let mut saver =
            Self { state, notices, shared, due: CopyValue::new(None), is_open: Signal::new(false) };
        spawn(async move {
            let mut opening = std::pin::pin!(saver.sync(Reach::Near));
            let is_prompt = platform::within(LONGEST_OPENING, &mut opening).await.is_some();
            saver.is_open.set(true);
            if !is_prompt {
                saver.tell_of_silence();
                state.write().library.is_loading = false;
                opening.await;
            }
            platform::sleep(GRACE).await;
            saver.sync(Reach::Everything).await;
            state.write().library.is_loading = false;
        });
        saver
    }

    pub fn is_open(self) -> bool {
        (self.is_open)()
    }

    pub fn note(self, before: &State, after: &State) {
        self.shared.read().storage.note(before, after);
        self.sync_soon(Reach::Near);
    }

    pub fn sync_soon(mut self, reach: Reach) {
        let due = *self.due.read();
        self.due.set(due.max(Some(reach)));
        if due.is_none() {
            spawn_forever(async move {
                platform::sleep(GRACE).await;
                let reach = self.due.take().unwrap_or(reach);
                self.sync(reach).await;
            });
        }
    }

    /// Returns once the state has all that the store holds within `reach`.
    pub async fn sync(self, mut reach: Reach) {
        let shared = self.shared.cloned();
        let _turn = shared.one_at_a_time.lock().await;
        loop {
            let mut sync = std::pin::pin!(shared.storage.sync(reach));
            if platform::within(LONGEST_SILENCE, &mut sync).await.is_none() {
                self.tell_of_silence();
                sync.await;
            }
            self.take_in().await;
            if !shared.storage.has_work() {
                return;
            }
            reach = Reach::Near;
        }
    }

    /// Stores what the state has just taken from `backup`, and returns whether that worked.
    pub async fn store_import(self, backup: &Backup) -> bool {
        self.shared.read().storage.keep_unknown(backup);
        self.sync(Reach::Near).await;
        self.shared.read().storage.is_saved()
    }

    pub async fn export(self) -> String {
        self.sync(Reach::Everything).await;
        self.shared.read().storage.export()
    }

    /// Returns whether everything is gone.
    pub async fn erase(self) -> bool {
        let shared = self.shared.cloned();
        let _turn = shared.one_at_a_time.lock().await;
        shared.storage.erase().await;
        self.take_in().await;
        shared.storage.troubles().is_empty()
    }

    async fn take_in(mut self) {
        let storage = &self.shared.cloned().storage;
        while storage.has_news() {
            storage.take_in(&mut self.state.write());
            if storage.has_news() {
                platform::sleep(Duration::ZERO).await;
            }
        }
        self.show_troubles();
    }

    fn tell_of_silence(self) {
        self.shared.read().storage.note_silence();
        self.show_troubles();
    }

    fn show_troubles(mut self) {
        let troubles = self.shared.read().storage.troubles();
        self.notices.write().set_troubles(&troubles);
    }
}
