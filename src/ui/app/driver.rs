//! The one place where actions are applied and their effects carried out.

use std::rc::Rc;

use dioxus::prelude::*;

use super::cues;
use super::device::Device;
use super::saver::Saver;
use crate::platform;
use crate::state::rating::PlayerLevel;
use crate::state::{Action, Effect, History, Occasion, Round, Rule, Settings, State};

#[derive(Clone, Copy)]
pub struct Driver {
    pub saver: Saver,
    pub device: Device,
    settings: Memo<Settings>,
    history: Memo<History>,
    levels: Memo<Rc<[PlayerLevel]>>,
    /// The scope that provides the driver, the route and the words.
    scope: ScopeId,
    opened: Occasion,
}

pub fn use_driver() -> Driver {
    use_context()
}

pub fn use_driver_provider() -> Driver {
    use_context_provider(|| {
        let opened = platform::occasion(0);
        let saver = Saver::open(opened);
        let (state, history) = (saver.state, history_of(saver.state));
        Driver {
            saver,
            device: Device::listen(saver),
            settings: Memo::new(move || state.read().settings),
            history,
            levels: Memo::new(move || history.read().levels().into()),
            scope: dioxus::core::current_scope_id(),
            opened,
        }
    })
}

impl Driver {
    pub fn state(&self) -> ReadableRef<'_, Signal<State>> {
        self.saver.state.read()
    }

    /// For work that should not start over whenever the state changes.
    pub fn state_now(&self) -> ReadableRef<'_, Signal<State>> {
        self.saver.state.peek()
    }

    pub fn settings(self) -> Settings {
        (self.settings)()
    }

    pub fn high_contrast(self) -> bool {
        self.settings().high_contrast.unwrap_or_else(|| (self.device.prefers_contrast)())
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
        let round = &self.state().round;
        *round == Round { emblems: round.emblems, ..State::new(self.opened).round }
    }

    pub fn occasion(self) -> Occasion {
        platform::occasion(*self.device.utc_offset_minutes.peek())
    }

    /// Applies `action`, has it stored, and returns what came of it.
    /// Inlined for the sake of [`Action::rule`].
    #[inline(always)]
    pub fn send(self, action: Action) -> Option<Effect> {
        self.send_by(action.rule(), action)
    }

    /// [`Self::send`], where nothing depends on the outcome.
    #[inline(always)]
    pub fn tell(self, action: Action) {
        self.send(action);
    }

    fn send_by(mut self, rule: Rule, action: Action) -> Option<Effect> {
        let occasion = self.occasion();
        let (step, effect) = self.saver.state.write().take_step_by(rule, action, occasion);
        self.saver.note(step);
        effect.inspect(|&effect| cues::mark(effect, *self.settings.peek()))
    }

    /// For work that goes on when the player leaves the screen.
    pub fn spawn(self, work: impl Future<Output = ()> + 'static) {
        dioxus::core::Runtime::current().spawn(self.scope, work);
    }
}

/// Worked out when a round ends or the library changes, and not at each move.
fn history_of(state: Signal<State>) -> Memo<History> {
    let sources = Memo::new(move || {
        let State { library, round, .. } = &*state.read();
        (!library.is_loading).then(|| (library.clone(), round.as_listed()))
    });
    Memo::new(move || {
        sources
            .read()
            .as_ref()
            .map(|(library, live)| History::new(library, live.as_ref()))
            .unwrap_or_default()
    })
}
