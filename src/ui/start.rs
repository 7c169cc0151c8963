//! Starting a round from any screen, asking first if that would end one under way.

use dioxus::prelude::*;

use super::controls::Check;
use super::driver::{Driver, use_driver};
use super::route::{self, Route};
use super::words::t;
use crate::game::Game;
use crate::platform;
use crate::state::{Action, Choices};

/// Whoever holds one also draws its [`StartCheck`].
#[derive(Clone, Copy, PartialEq)]
pub struct Starter {
    begin: Callback<(Choices, Game)>,
    is_round_under_way: Memo<bool>,
    waiting: Signal<Option<(Choices, Game)>>,
}

pub fn use_starter() -> Starter {
    let driver = use_driver();
    Starter {
        begin: use_callback(move |(choices, from)| begin(driver, choices, from)),
        is_round_under_way: use_memo(move || driver.state().round.is_under_way()),
        waiting: use_signal(|| None),
    }
}

fn begin(driver: Driver, choices: Choices, from: Game) {
    driver.send(Action::NewGame(choices, from, platform::occasion()));
    route::go(Route::Play);
}

impl Starter {
    /// The round begins after the moves of `from`.
    pub fn start(mut self, choices: Choices, from: Game) {
        if (self.is_round_under_way)() {
            self.waiting.set(Some((choices, from)));
        } else {
            self.begin.call((choices, from));
        }
    }

    pub fn is_asking(self) -> bool {
        self.waiting.read().is_some()
    }
}

#[component]
pub fn StartCheck(starter: Starter, #[props(default)] on_close: EventHandler) -> Element {
    let Some(round) = (starter.waiting)() else { return rsx! {} };
    rsx! {
        Check {
            title: t!("restart-title"),
            consequence: t!("restart-consequence"),
            confirm: t!("restart-confirm"),
            decline: t!("keep-playing"),
            on_confirm: move |()| starter.begin.call(round.clone()),
            on_close: move |()| {
                starter.waiting.set(None);
                on_close(());
            },
        }
    }
}
