//! The one place where actions are applied and their effects carried out.

use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;
use futures_channel::mpsc::UnboundedReceiver;
use futures_util::StreamExt;
use futures_util::future::join;

use super::fall::fall_time;
use super::notices::Notices;
use super::saver::Saver;
use super::task::use_task;
use crate::coach::Query;
use crate::game::{Cell, Game};
use crate::platform::engine::Searches;
use crate::platform::page::{self, Command, Installable, Report};
use crate::platform::{self, Cue};
use crate::state::rating::PlayerLevel;
use crate::state::{Action, Effect, Finale, History, Occasion, Settings, State};
use crate::storage::Reach;

/// How long a two-player round keeps the screen on after a move.
const STAY_AWAKE: Duration = Duration::from_secs(3 * 60);

#[derive(Clone, Copy)]
pub struct Driver {
    state: Signal<State>,
    settings: Memo<Settings>,
    history: Memo<History>,
    levels: Memo<Rc<[PlayerLevel]>>,
    /// The scope that provides the driver, the route and the words.
    scope: ScopeId,
    opened: Occasion,
    pub saver: Saver,
    searches: CopyValue<Rc<Searches>>,
    last_drop: CopyValue<Option<Cell>>,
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
        let (occasion, notices) = (platform::occasion(0), Signal::default());
        let mut state = State::new(occasion);
        state.library.is_loading = true;
        let state = Signal::new(state);
        let history = history_of(state);
        let driver = Driver {
            state,
            settings: Memo::new(move || state.read().settings),
            history,
            levels: Memo::new(move || history.read().levels().into()),
            scope: dioxus::core::current_scope_id(),
            opened: occasion,
            saver: Saver::open(state, notices, occasion),
            searches: CopyValue::new(Searches::start()),
            last_drop: CopyValue::new(None),
            prefers_contrast: Signal::default(),
            utc_offset_minutes: Signal::default(),
            installable: Signal::default(),
            notices,
        };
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

    /// Empty until the past games have been read.
    pub fn history(self) -> History {
        (self.history)()
    }

    /// The player's level after each rated round.
    pub fn levels(self) -> Rc<[PlayerLevel]> {
        (self.levels)()
    }

    /// Whether the round is the one that a first launch sets up, and nothing has been done with it.
    pub fn is_first_launch(self) -> bool {
        self.state().round == State::new(self.opened).round
    }

    pub fn occasion(self) -> Occasion {
        platform::occasion(*self.utc_offset_minutes.peek())
    }

    /// Applies `action`, has it stored, and returns what came of it.
    pub fn send(mut self, action: Action) -> Option<Effect> {
        let (before, occasion) = (self.state.peek().clone(), self.occasion());
        let effect = self.state.write().apply(action, occasion);
        self.saver.note(&before, &self.state.peek());
        match effect? {
            Effect::Dropped { cell, finale } => {
                self.cue_drop(cell, finale.map_or(Cue::Drop, cue_for))
            }
            Effect::ColumnFull(_) => self.cue_refusal(),
            Effect::OutOfTime => self.cue(Cue::Loss, Duration::ZERO),
            Effect::LinkBegun(_) | Effect::Received(_) | Effect::Imported(_) => {}
        }
        effect
    }

    /// [`Self::send`], where nothing depends on the outcome.
    pub fn tell(self, action: Action) {
        self.send(action);
    }

    /// For work that goes on when the player leaves the screen.
    pub fn spawn(self, work: impl Future<Output = ()> + 'static) {
        dioxus::core::Runtime::current().spawn(self.scope, work);
    }

    pub async fn ask<T>(self, query: &Query<T>) -> T {
        self.searches.cloned().ask(query).await
    }

    /// Waits until the last disc of `game` has landed and the computer has seemed to think.
    pub async fn pause_after(self, game: &Game) {
        let pause = self.settings.peek().speed.pause();
        platform::sleep(game.last_cell().map(fall_time).unwrap_or_default() + pause).await;
    }

    /// Gives `cue` as the disc lands in `cell`.
    pub fn cue_drop(mut self, cell: Cell, cue: Cue) {
        self.last_drop.set(Some(cell));
        self.cue(cue, fall_time(cell));
    }

    /// The cell into which the rules let a disc drop during `act`, if they did.
    pub fn drop_during(mut self, act: impl FnOnce()) -> Option<Cell> {
        self.last_drop.set(None);
        act();
        self.last_drop.take()
    }

    pub fn cue_refusal(self) {
        self.cue(Cue::Full, Duration::ZERO);
    }

    pub fn cue(self, cue: Cue, delay: Duration) {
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

    async fn hear_page(mut self, mut reports: UnboundedReceiver<Report>) {
        while let Some(report) = reports.next().await {
            match report {
                Report::PrefersContrast(prefers) => self.prefers_contrast.set(prefers),
                Report::UtcOffsetMinutes(minutes) => self.utc_offset_minutes.set(minutes),
                Report::Installable(how) => self.installable.set(how),
                Report::Online => platform::download::retry(),
                Report::StoreTouched => self.saver.sync_soon(Reach::Everything),
                Report::Hidden => self.searches.peek().give_memory_back(),
                Report::Copied(_)
                | Report::Expiry(_)
                | Report::Offline(_)
                | Report::Typed(_)
                | Report::ShortcutsWanted
                | Report::SheetOpen(_) => {}
            }
        }
    }
}

fn cue_for(finale: Finale) -> Cue {
    match finale {
        Finale::Win => Cue::Win,
        Finale::Loss => Cue::Loss,
        Finale::Draw => Cue::Draw,
    }
}

/// Worked out when a round ends or the library changes, and not at each move.
fn history_of(state: Signal<State>) -> Memo<History> {
    let sources = Memo::new(move || {
        let State { library, round, .. } = &*state.read();
        (!library.is_loading).then(|| (library.clone(), round.is_over().then(|| round.clone())))
    });
    Memo::new(move || {
        sources
            .read()
            .as_ref()
            .map(|(library, live)| History::new(library, live.as_ref()))
            .unwrap_or_default()
    })
}

/// The search follows from the state: a new question, or none, drops the old future and stops it.
fn use_computer_player(driver: Driver) {
    let turn = use_memo(move || {
        let round = &driver.state().round;
        round.question().map(|question| (question, round.moves.clone()))
    });
    use_task(move || async move {
        let Some((question, game)) = turn() else { return };
        let query = Query::choice(game.clone(), question.strength, question.seed);
        if let (Some(column), ()) = join(driver.ask(&query), driver.pause_after(&game)).await {
            driver.send(Action::Reply(question, column));
        }
    });
}

fn use_wake_lock(driver: Driver) {
    let live_game = use_memo(move || {
        let round = &driver.state().round;
        (round.is_shared() && !round.is_over()).then(|| round.moves.position())
    });
    use_task(move || async move {
        if live_game().is_some() {
            platform::keep_awake(true);
            platform::sleep(STAY_AWAKE).await;
        }
        platform::keep_awake(false);
    });
}
