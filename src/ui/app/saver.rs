//! Keeps the store in step with the state, without ever making the screen wait for it.

use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use futures_util::lock::Mutex;

use super::notices::Notices;
use crate::platform::{self, DeviceStore, split};
use crate::state::{Occasion, State, Step};
use crate::storage::{Extent, Host, Mender, Storage, backup, mender};

/// Lets a move be painted first. The journal has it already.
const GRACE: Duration = Duration::from_millis(40);
/// After this, play begins without a store that does not answer.
const LONGEST_OPENING: Duration = Duration::from_secs(3);
/// Later there may be much to read, so the store is given longer before the player is told.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

split::later! {
    static MENDER: Mender = mender(), in play;
}

#[derive(Clone, Copy)]
pub struct Saver {
    pub(super) state: Signal<State>,
    pub notices: Signal<Notices>,
    /// What is stored cannot be read until more code has been downloaded.
    pub awaits_code: Signal<bool>,
    shared: CopyValue<Rc<Desk>>,
    is_open: Signal<bool>,
    /// A read is waiting for its turn, and will see whatever else is stored until then.
    is_following: CopyValue<bool>,
}

struct Desk {
    storage: Storage<DeviceStore>,
    one_at_a_time: Mutex<()>,
}

impl Host for Saver {
    fn state(&self) -> State {
        self.state.peek().clone()
    }

    fn show(&self, state: State) {
        self.state.clone().set(state);
    }

    async fn breathe(&self) {
        platform::sleep(Duration::ZERO).await;
    }

    async fn mender(&self) -> Mender {
        let mut awaits_code = self.awaits_code;
        awaits_code.set(true);
        let mender = MENDER.arrival().await;
        awaits_code.set(false);
        mender
    }
}

impl Saver {
    /// Reads the small records first, and the past games once the board is up.
    pub fn open(occasion: Occasion) -> Self {
        let storage = Storage::new(platform::store(), occasion);
        let mut saver = Self {
            state: Signal::new(storage.first_state()),
            notices: Signal::default(),
            shared: CopyValue::new(Rc::new(Desk { storage, one_at_a_time: Mutex::new(()) })),
            awaits_code: Signal::new(false),
            is_open: Signal::new(false),
            is_following: CopyValue::new(false),
        };
        spawn(async move {
            let first = async |storage: &Storage<_>| storage.sync(Extent::Small, &saver).await;
            saver.work(LONGEST_OPENING, first).await;
            saver.is_open.set(true);
            platform::sleep(GRACE).await;
            saver.sync().await;
        });
        saver
    }

    pub fn is_open(self) -> bool {
        (self.is_open)()
    }

    pub fn note(self, step: Step) {
        self.shared.read().storage.note(step, &self.state.peek());
        spawn_forever(async move {
            platform::sleep(GRACE).await;
            self.flush().await;
        });
    }

    /// Another window may have saved.
    pub fn follow(mut self) {
        if !self.is_following.replace(true) {
            spawn_forever(self.work(LONGEST_SILENCE, async move |storage| {
                self.is_following.set(false);
                storage.sync(Extent::Everything, &self).await;
            }));
        }
    }

    /// Returns once the state has all that the store holds.
    pub async fn sync(self) {
        self.work(LONGEST_SILENCE, async |storage| storage.sync(Extent::Everything, &self).await)
            .await;
    }

    /// Returns whether every step has been saved.
    pub async fn flush(self) -> bool {
        let flush = async |storage: &Storage<_>| {
            storage.flush(&self).await;
            storage.is_saved()
        };
        self.work(LONGEST_SILENCE, flush).await
    }

    /// `None` if there is too much for one backup.
    pub async fn export(self) -> Option<String> {
        self.sync().await;
        backup::write(self.state(), async || self.breathe().await).await
    }

    /// Returns whether everything is gone.
    pub async fn erase(self) -> bool {
        self.work(LONGEST_SILENCE, async |storage| storage.erase(&self).await.is_ok()).await
    }

    /// Waits for its turn, and tells the player if the store then takes longer than `patience`.
    async fn work<T>(
        self,
        patience: Duration,
        work: impl AsyncFnOnce(&Storage<DeviceStore>) -> T,
    ) -> T {
        let Desk { storage, one_at_a_time } = &*self.shared.cloned();
        let _turn = one_at_a_time.lock().await;
        let mut work = pin!(work(storage));
        let result = match platform::within(patience, &mut work).await {
            Some(result) => result,
            None => {
                storage.note_silence();
                self.show_troubles(storage);
                work.await
            }
        };
        self.show_troubles(storage);
        result
    }

    /// While the store fails, no screen waits for it.
    fn show_troubles(mut self, storage: &Storage<DeviceStore>) {
        self.notices.write().set_troubles(&storage.troubles());
        if storage.is_failing() && self.state.peek().library.is_loading {
            self.is_open.set(true);
            self.state.write().library.is_loading = false;
        }
    }
}
