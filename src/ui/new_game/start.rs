//! Starting a round from any screen, asking first if that would end one under way.

use dioxus::prelude::*;

use crate::state::{Action, Choices, Stake, State};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Route};
use crate::ui::controls::Check;
use crate::ui::words::t;

/// The choices for a round that was then not started, after those that were stored at the time.
static SET_ASIDE: GlobalSignal<Option<(Choices, Choices)>> = Signal::global(|| None);

/// What was chosen in New game before "Keep playing", unless a card has changed the choices since.
pub fn set_aside(state: &State) -> Option<Choices> {
    let (stored, chosen) = SET_ASIDE.peek().clone()?;
    (stored == state.choices).then_some(chosen)
}

/// Whoever holds one also draws its [`StartCheck`].
#[derive(Clone, Copy, PartialEq)]
pub struct Starter {
    begin: Callback<Action>,
    stake: Callback<(), Option<Stake>>,
    waiting: Signal<Option<Action>>,
}

pub fn use_starter() -> Starter {
    let driver = use_driver();
    Starter {
        begin: use_callback(move |action| {
            *SET_ASIDE.write() = None;
            driver.send(action);
            route::go(Route::Play);
        }),
        stake: use_callback(move |()| driver.state().stake()),
        waiting: use_signal(|| None),
    }
}

impl Starter {
    /// `action` is one that replaces the live round.
    pub fn start(mut self, action: Action) {
        match self.stake.call(()) {
            Some(_) => self.waiting.set(Some(action)),
            None => self.begin.call(action),
        }
    }

    pub fn is_asking(self) -> bool {
        self.waiting.read().is_some()
    }
}

#[component]
pub fn StartCheck(starter: Starter, #[props(default)] on_close: EventHandler) -> Element {
    let driver = use_driver();
    if !starter.is_asking() {
        return rsx! {};
    }
    let (title, consequence) = match driver.state().stake() {
        Some(Stake::Match) => ("restart-match-title", "restart-consequence"),
        Some(Stake::LostRound) => ("restart-title", "restart-lost"),
        Some(Stake::Practice) => ("restart-title", "restart-practice"),
        Some(Stake::Round) => ("restart-title", "restart-consequence"),
        // The computer's move has ended it meanwhile.
        None => ("restart-title", "restart-over"),
    };
    rsx! {
        Check {
            title: t!(title),
            consequence: t!(consequence),
            confirm: t!("restart-confirm"),
            decline: t!("keep-playing"),
            on_confirm: move |()| starter.waiting.take().into_iter().for_each(|it| starter.begin.call(it)),
            on_close: move |()| {
                if let Some(Action::NewGame(chosen)) = starter.waiting.take() {
                    *SET_ASIDE.write() = Some((driver.state_now().choices.clone(), chosen));
                }
                on_close(());
            },
        }
    }
}
