//! The one place where actions are applied and their effects carried out.

use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;
use futures_util::StreamExt;
use futures_util::future::join;

use super::board::fall_time;
use super::notices::{Notice, Notices};
use crate::coach::{Reply, Request};
use crate::game::Column;
use crate::platform::engine::Engine;
use crate::platform::page::{self, Command, Installable, Report};
use crate::platform::{self, Cue};
use crate::state::{Action, Effect, Record, Settings, State};
use crate::storage::Storage;

/// How long a two-player round keeps the screen on after a move.
const STAY_AWAKE: Duration = Duration::from_secs(3 * 60);

#[derive(Clone, Copy)]
pub struct Driver {
    state: Signal<State>,
    settings: Memo<Settings>,
    storage: CopyValue<Storage>,
    engine: CopyValue<Rc<Engine>>,
    prefers_contrast: Signal<bool>,
    pub installable: Signal<Installable>,
    pub notices: Signal<Notices>,
    /// The column that refused the last disc.
    pub full_column: Signal<Option<Column>>,
}

pub fn use_driver() -> Driver {
    use_context()
}

pub fn use_driver_provider() {
    let driver = use_context_provider(|| {
        let (storage, state) = Storage::open(platform::store(), platform::occasion());
        let state = Signal::new(state);
        let driver = Driver {
            state,
            settings: Memo::new(move || state.read().settings),
            storage: CopyValue::new(storage),
            engine: CopyValue::new(Rc::default()),
            prefers_contrast: Signal::new(false),
            installable: Signal::default(),
            notices: Signal::default(),
            full_column: Signal::new(None),
        };
        driver.show_troubles();
        spawn(driver.hear_page());
        driver
    });
    use_computer_player(driver);
    use_wake_lock(driver);
}

impl Driver {
    pub fn state(&self) -> ReadableRef<'_, Signal<State>> {
        self.state.read()
    }

    pub fn settings(self) -> Settings {
        (self.settings)()
    }

    pub fn high_contrast(self) -> bool {
        self.settings().high_contrast.unwrap_or_else(|| (self.prefers_contrast)())
    }

    pub fn send(mut self, action: Action) {
        // The player acted on a board that another window has changed since.
        if self.follow_other_windows().contains(&Record::Round) {
            return;
        }
        let effects = self.state.write().apply(action);
        let mut records = Vec::new();
        self.full_column.set(None);
        for effect in effects {
            match effect {
                Effect::Save(record) => records.push(record),
                Effect::Dropped { cell, wins } => {
                    self.cue(if wins { Cue::Win } else { Cue::Drop }, fall_time(cell));
                }
                Effect::ColumnFull(column) => {
                    self.full_column.set(Some(column));
                    self.cue(Cue::Full, Duration::ZERO);
                }
            }
        }
        self.storage.write().save(records, &self.state.peek());
        self.show_troubles();
    }

    pub async fn ask(mut self, request: Request) -> Reply {
        let engine = self.engine.cloned();
        let reply = engine.ask(&request).await;
        if engine.shares_ui_thread() {
            self.notices.write().raise(Notice::NoBackground);
        }
        reply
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

    fn follow_other_windows(mut self) -> Vec<Record> {
        self.storage.write().follow(&mut self.state.write())
    }

    fn show_troubles(mut self) {
        let troubles = self.storage.read().troubles();
        self.notices.write().set_troubles(&troubles);
    }

    async fn hear_page(mut self) {
        let mut reports = page::reports();
        while let Some(report) = reports.next().await {
            match report {
                Report::PrefersContrast(prefers) => self.prefers_contrast.set(prefers),
                Report::Installable(how) => self.installable.set(how),
                Report::StoreTouched => {
                    self.follow_other_windows();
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
    use_resource(move || {
        let turn = turn();
        async move {
            let Some((question, game)) = turn else { return };
            let pause = game.last_cell().map(fall_time).unwrap_or_default()
                + driver.settings.peek().speed.pause();
            let request = Request::Move { game, level: question.level, seed: question.seed };
            if let (Reply::Move(Some(column)), ()) =
                join(driver.ask(request), platform::sleep(pause)).await
            {
                driver.send(Action::Reply(question, column));
            }
        }
    });
}

fn use_wake_lock(driver: Driver) {
    let live_game = use_memo(move || {
        let round = &driver.state().round;
        (round.level().is_none() && round.ending().is_none()).then(|| round.game().position())
    });
    use_resource(move || {
        let is_live = live_game().is_some();
        async move {
            if is_live {
                platform::keep_awake(true);
                platform::sleep(STAY_AWAKE).await;
            }
            platform::keep_awake(false);
        }
    });
}
