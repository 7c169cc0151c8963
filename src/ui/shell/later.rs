//! Every screen but Play comes later: the web app has their code in a file of its own.

use std::time::Duration;

use dioxus::prelude::*;

use super::Screen;
use crate::platform::lack::{self, Download, Lack};
use crate::platform::{self, download, split};
use crate::ui::app::route::{self, Route};
use crate::ui::app::task::use_task;
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::games::PasteOnCall;
use crate::ui::play::PlayScreen;
use crate::ui::stage::Blank;
use crate::ui::words::{self, t};

/// The board has the connection to itself for this long. A start on another screen waits as long
/// for that screen, before it shows the tabs without it.
const HEAD_START: Duration = Duration::from_secs(1);

type Draw = fn(Route) -> Element;

const BUILT_IN: Option<Draw> = if split::IS_WHOLE { Some(draw) } else { None };

/// Fetches the screens. Returns false while the app had better not be shown without them.
pub fn use_screens() -> bool {
    let mut screens = use_context_provider(|| Signal::new(BUILT_IN));
    let mut is_due = use_signal(|| split::IS_WHOLE);
    use_task(move || async move {
        platform::sleep(HEAD_START).await;
        is_due.set(true);
    });
    let is_wanted = use_memo(move || is_due() || route::visit().route != Route::Play);
    use_task(move || async move {
        if is_wanted() && screens.peek().is_none() {
            screens.set(Some(split::once_linked!(arrive() -> Draw).await));
        }
    });
    let first_visit = use_hook(|| route::visit().number);
    let is_shown = use_memo(move || {
        let visit = route::visit();
        visit.route == Route::Play || visit.number != first_visit || is_due() || screens().is_some()
    });
    is_shown()
}

/// The screen for `route`, or why it is not there yet.
#[component]
pub fn ScreenOnceLoaded(route: Route) -> Element {
    if route == Route::Play {
        return rsx! {
            PlayScreen {}
        };
    }
    if let Some(draw) = consume_context::<Signal<Option<Draw>>>()() {
        return draw(route);
    }
    let lacks = lack::lacks();
    let (glyph, id) = match lacks.contains(&Lack::Failed(Download::Screens)) {
        true => (Glyph::Close, "screen-unavailable"),
        false => (Glyph::Install, "screen-loading"),
    };
    rsx! {
        div { class: "awaited", role: "status",
            Blank { glyph, text: t!(id),
                if lack::is_missing(&lacks, Download::Screens) {
                    Button { label: t!("retry"), primary: true, on_press: |()| download::retry() }
                }
            }
        }
    }
}

fn arrive() -> Draw {
    words::complete_english();
    draw
}

fn draw(route: Route) -> Element {
    rsx! {
        Screen { route }
        PasteOnCall {}
    }
}
