//! The one place where actions are applied and their effects carried out.

use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;
use futures_channel::mpsc::UnboundedReceiver;
use futures_util::StreamExt;
use futures_util::future::join;

use super::fall::fall_time;
use super::notices::Notices;
use super::task::use_task;
use crate::coach::Query;
use crate::game::{Cell, Game};
use crate::platform::engine::Searches;
use crate::platform::page::{self, Command, Installable, Report};
use crate::platform::{self, Cue};
use crate::state::{Action, Effect, Settings, State};
use crate::storage::Storage;

/// How long a two-player round keeps the screen on after a move.
const STAY_AWAKE: Duration = Duration::from_secs(3 * 60);

#[derive(Clone, Copy)]
pub struct Driver {
    state: Signal<State>,
    settings: Memo<Settings>,
    storage: CopyValue<Storage>,
    searches: CopyValue<Rc<Searches>>,
    prefers_contrast: Signal<bool>,
    pub utc_offset_minutes: Signal<i32>,
    pub installable: Signal<Installable>,
    pub notices: Signal<Notices>,
}

pub fn use_driver() -> Driver {
    use_context()
}

pub fn use_driver_provider() -> Driver {
    let driver = use_context_provider(|| {
        let (storage, state) = Storage::open(platform::store(), platform::occasion());
        let state = Signal::new(state);
        let driver = Driver {
            state,
            settings: Memo::new(move || state.read().settings),
            storage: CopyValue::new(storage),
            searches: CopyValue::new(Rc::default()),
            prefers_contrast: Signal::default(),
            utc_offset_minutes: Signal::default(),
            installable: Signal::default(),
            notices: Signal::default(),
        };
        driver.show_troubles();
        spawn(driver.hear_page(page::reports()));
        driver
    });
    use_computer_player(driver);
    use_wake_lock(driver);
    driver
}

impl Driver {
    pub fn state(&self) -> ReadableRef<'_, Signal<State>> {
        self.state.read()
    }

    /// For work that should not start over whenever the state changes.
    pub fn state_now(&self) -> ReadableRef<'_, Signal<State>> {
        self.state.peek()
    }

    pub fn settings(self) -> Settings {
        (self.settings)()
    }

    pub fn high_contrast(self) -> bool {
        self.settings().high_contrast.unwrap_or_else(|| (self.prefers_contrast)())
    }

    /// Applies and stores `action`, and returns what came of it.
    pub fn send(mut self, action: Action) -> Vec<Effect> {
        let effects = self.storage.write().apply(action, &mut self.state.write());
        for effect in &effects {
            match *effect {
                Effect::Dropped { cell, wins } => self.cue_drop(cell, wins),
                Effect::ColumnFull(_) => self.cue_refusal(),
                Effect::Save(_) | Effect::Imported(_) => {}
            }
        }
        self.show_troubles();
        effects
    }

    /// [`Self::send`], where nothing depends on the outcome.
    pub fn tell(self, action: Action) {
        self.send(action);
    }

    pub fn erase(mut self) {
        self.storage.write().erase(&mut self.state.write(), platform::occasion());
        self.show_troubles();
    }

    pub async fn ask<T>(self, query: &Query<T>) -> T {
        self.searches.cloned().ask(query).await
    }

    /// Waits until the last disc of `game` has landed and the computer has seemed to think.
    pub async fn pause_after(self, game: &Game) {
        let pause = self.settings.peek().speed.pause();
        platform::sleep(game.last_cell().map(fall_time).unwrap_or_default() + pause).await;
    }

    pub fn cue_drop(self, cell: Cell, wins: bool) {
        self.cue(if wins { Cue::Win } else { Cue::Drop }, fall_time(cell));
    }

    pub fn cue_refusal(self) {
        self.cue(Cue::Full, Duration::ZERO);
    }

    fn cue(self, cue: Cue, delay: Duration) {
        let settings = *self.settings.peek();
        dioxus::core::spawn_forever(async move {
            platform::sleep(delay).await;
            if settings.sound {
                page::send(&Command::Sound(cue));
            }
            if settings.vibration {
                platform::vibrate(cue);
            }
        });
    }

    fn show_troubles(mut self) {
        let troubles = self.storage.read().troubles();
        self.notices.write().set_troubles(&troubles);
    }

    async fn hear_page(mut self, mut reports: UnboundedReceiver<Report>) {
        while let Some(report) = reports.next().await {
            match report {
                Report::PrefersContrast(prefers) => self.prefers_contrast.set(prefers),
                Report::UtcOffsetMinutes(minutes) => self.utc_offset_minutes.set(minutes),
                Report::Installable(how) => self.installable.set(how),
                Report::Online => platform::download::retry(),
                Report::Copied(_) | Report::Offline(_) | Report::ShortcutsWanted => {}
                Report::StoreTouched => {
                    self.storage.write().follow(&mut self.state.write());
                    self.show_troubles();
                }
            }
        }
    }
}

/// The search follows from the state: a new question, or none, drops the old future and stops it.
fn use_computer_player(driver: Driver) {
    let turn = use_memo(move || {
        let round = &driver.state().round;
        round.question().map(|question| (question, round.game().clone()))
    });
    use_task(move || async move {
        let Some((question, game)) = turn() else { return };
        let query = Query::choice(game.clone(), question.level, question.seed);
        if let (Some(column), ()) = join(driver.ask(&query), driver.pause_after(&game)).await {
            driver.send(Action::Reply(question, column));
        }
    });
}

fn use_wake_lock(driver: Driver) {
    let live_game = use_memo(move || {
        let round = &driver.state().round;
        (round.level().is_none() && round.ending().is_none()).then(|| round.game().position())
    });
    use_task(move || async move {
        if live_game().is_some() {
            platform::keep_awake(true);
            platform::sleep(STAY_AWAKE).await;
        }
        platform::keep_awake(false);
    });
}
