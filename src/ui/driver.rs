//! The one place where actions are applied and their effects carried out.

use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;
use futures_util::StreamExt;
use futures_util::future::join;

use super::fall::fall_time;
use super::notices::{Notice, Notices};
use super::route::{self, Route};
use super::task::use_task;
use crate::coach::{Hint, Reply, Request};
use crate::game::{Column, Game};
use crate::platform::engine::Engine;
use crate::platform::page::{self, Command, Installable, Report};
use crate::platform::{self, Cue};
use crate::state::{Action, Choices, Effect, Merged, RoundId, Settings, State};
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
    pub utc_offset_minutes: Signal<i32>,
    pub installable: Signal<Installable>,
    pub notices: Signal<Notices>,
    /// The column that refused the last disc.
    pub full_column: Signal<Option<Column>>,
    /// Whether the text last shared reached the clipboard.
    pub copied: Signal<Option<bool>>,
    pub imported: Signal<Option<Merged>>,
    /// A round that starts once the player agrees to leave the live one.
    pub waiting_round: Signal<Option<(Choices, Game)>>,
    pub shows_shortcuts: Signal<bool>,
    /// The row that leads to a review, since several games may have the same moves.
    pub chosen_game: CopyValue<Option<RoundId>>,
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
            engine: CopyValue::new(Rc::default()),
            prefers_contrast: Signal::default(),
            utc_offset_minutes: Signal::default(),
            installable: Signal::default(),
            notices: Signal::default(),
            full_column: Signal::default(),
            copied: Signal::default(),
            imported: Signal::default(),
            waiting_round: Signal::default(),
            shows_shortcuts: Signal::default(),
            chosen_game: CopyValue::new(None),
        };
        driver.show_troubles();
        spawn(driver.hear_page());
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

    pub fn send(mut self, action: Action) {
        self.full_column.set(None);
        let effects = self.storage.write().apply(action, &mut self.state.write());
        for effect in effects {
            match effect {
                Effect::Save(_) => {}
                Effect::Dropped { cell, wins } => {
                    self.cue(if wins { Cue::Win } else { Cue::Drop }, fall_time(cell))
                }
                Effect::ColumnFull(column) => self.refuse(column),
                Effect::Imported(merged) => self.imported.set(Some(merged)),
            }
        }
        self.show_troubles();
    }

    /// Starts a round after these moves, asking first if that would end one under way.
    pub fn start(mut self, choices: Choices, from: Game) {
        if self.state.peek().round.is_under_way() {
            self.waiting_round.set(Some((choices, from)));
        } else {
            self.start_now(choices, from);
        }
    }

    pub fn start_now(self, choices: Choices, from: Game) {
        self.send(Action::NewGame(choices, from, platform::occasion()));
        route::go(Route::Play);
    }

    pub fn erase(mut self) {
        self.storage.write().erase(&mut self.state.write(), platform::occasion());
        self.show_troubles();
    }

    /// A move on a board other than the round's, with the same sound and the same refusal.
    pub fn try_move(mut self, game: &Game, column: Column) -> Option<Game> {
        self.full_column.set(None);
        let Some(next) = game.then(column) else {
            self.refuse(column);
            return None;
        };
        let cue = if next.position().winning_lines().is_empty() { Cue::Drop } else { Cue::Win };
        self.cue(cue, next.last_cell().map(fall_time).unwrap_or_default());
        Some(next)
    }

    pub async fn ask(mut self, request: Request) -> Reply {
        let engine = self.engine.cloned();
        engine
            .ask(&request, &mut |handicap| self.notices.write().raise(Notice::Engine(handicap)))
            .await
    }

    /// `None` if the game is over.
    pub async fn hint(self, game: Game) -> Option<Hint> {
        match self.ask(Request::Hint(game)).await {
            Reply::Hint(hint) => Some(hint),
            _ => None,
        }
    }

    /// Waits until the last disc of `game` has landed and the computer has seemed to think.
    pub async fn pause_after(self, game: &Game) {
        let pause = self.settings.peek().speed.pause();
        platform::sleep(game.last_cell().map(fall_time).unwrap_or_default() + pause).await;
    }

    fn refuse(mut self, column: Column) {
        self.full_column.set(Some(column));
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

    async fn hear_page(mut self) {
        let mut reports = page::reports();
        while let Some(report) = reports.next().await {
            match report {
                Report::PrefersContrast(prefers) => self.prefers_contrast.set(prefers),
                Report::UtcOffsetMinutes(minutes) => self.utc_offset_minutes.set(minutes),
                Report::Installable(how) => self.installable.set(how),
                Report::Copied(worked) => self.copied.set(Some(worked)),
                Report::ShortcutsWanted => self.shows_shortcuts.set(true),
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
        let request = Request::Move(game.clone(), question.level, question.seed);
        if let (Reply::Move(column), ()) =
            join(driver.ask(request), driver.pause_after(&game)).await
        {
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
