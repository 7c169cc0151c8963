//! Every screen but Play comes later: the site has their code in parts of its own.

use std::time::Duration;

use dioxus::prelude::*;

use super::Screen;
use crate::platform::page::{self, Command};
use crate::platform::{self, split};
use crate::ui::alerts::list::OFFERS;
use crate::ui::app::arrival::PASTE;
use crate::ui::app::driver::Driver;
use crate::ui::app::route::{self, Route};
use crate::ui::app::task::use_task;
use crate::ui::games::PasteOnCall;
use crate::ui::link::{LetterScreen, LinkScreen};
use crate::ui::play::{EXTRAS, PlayScreen};
use crate::ui::stage::awaited::{Awaited, AwaitedSheet};
use crate::ui::words::with_english;

/// A first visit has the connection to itself until the computer's first reply, or for this long.
const HEAD_START: Duration = Duration::from_secs(2);
/// A start waits this long for code that its screen needs, before it shows the tabs without it.
const LONGEST_START: Duration = Duration::from_secs(1);

type Draw = fn(Route) -> Element;

split::later! {
    /// A friend who is sent a link needs no more than this.
    static LINK: Draw = with_english(link_screen), in link;
}
split::later! {
    static SCREENS: Draw = with_english(other_screen), in screens;
}

/// Fetches the later code. Returns false while the app had better not be shown without it.
pub fn use_later_code(driver: Driver) -> bool {
    let (first_visit, is_newcomer) = use_hook(|| (route::visit().number, driver.is_first_launch()));
    let (has_waited, had_head_start) = (use_elapsed(LONGEST_START), use_elapsed(HEAD_START));
    let is_shown = use_memo(move || {
        let (visit, state) = (route::visit(), driver.state_now());
        let is_complete = match code_for(&visit.route) {
            Some(code) => code.order().is_some(),
            None if state.round.is_over() || state.settings.warnings => EXTRAS.order().is_some(),
            None => true,
        };
        is_complete || has_waited() || visit.number != first_visit
    });
    let is_quiet = use_memo(move || {
        let round = &driver.state().round;
        let has_begun =
            !is_newcomer || round.moves.moves().len() > 1 || SCREENS.if_here().is_some();
        is_shown() && (has_begun || had_head_start() && round.question().is_none())
    });
    let mut is_fetched = use_hook(|| CopyValue::new(false));
    use_task(move || async move {
        if !is_fetched() && is_quiet() {
            EXTRAS.arrival().await;
            OFFERS.arrival().await;
            LINK.arrival().await;
            SCREENS.arrival().await;
            is_fetched.set(true);
            page::send(&Command::KeepRelease(()));
        }
    });
    is_shown()
}

fn use_elapsed(time: Duration) -> Signal<bool> {
    let mut has_elapsed = use_signal(|| false);
    use_task(move || async move {
        platform::sleep(time).await;
        has_elapsed.set(true);
    });
    has_elapsed
}

fn code_for(route: &Route) -> Option<&'static split::Later<Draw>> {
    match route {
        Route::Play => None,
        Route::Letter(_) | Route::Link(_) => Some(&LINK),
        _ => Some(&SCREENS),
    }
}

/// The screen for `route`, or why it is not there yet.
#[component]
pub fn ScreenOnceLoaded(route: Route) -> Element {
    match code_for(&route).map(split::Later::order) {
        None => rsx! { PlayScreen {} },
        Some(None) => rsx! { Awaited {} },
        Some(Some(draw)) => draw(route),
    }
}

fn link_screen(route: Route) -> Element {
    rsx! {
        match route {
            Route::Letter(text) => rsx! { LetterScreen { text } },
            Route::Link(number) => rsx! { LinkScreen { number } },
            _ => rsx! {},
        }
        LaterPaste {}
    }
}

fn other_screen(route: Route) -> Element {
    rsx! {
        Screen { route }
        PasteOnCall {}
    }
}

/// The paste box can read any game, so it comes with the other screens.
#[component]
fn LaterPaste() -> Element {
    split::later! {
        static PASTE_BOX: fn() -> Element = with_english(|| rsx! { PasteOnCall {} }), in screens;
    }
    match PASTE.read().is_some().then(|| PASTE_BOX.order()) {
        None => rsx! {},
        Some(None) => rsx! { AwaitedSheet { on_close: |()| *PASTE.write() = None } },
        Some(Some(draw)) => draw(),
    }
}
