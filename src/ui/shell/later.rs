//! Every screen but Play comes later: the web app has their code in a file of its own.

use std::time::Duration;

use dioxus::prelude::*;

use super::Screen;
use crate::platform::lack::{self, Lack, Part};
use crate::platform::{self, download};
use crate::ui::app::route::{self, Route};
use crate::ui::app::task::use_task;
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::play::PlayScreen;
use crate::ui::stage::Blank;
use crate::ui::words::t;

/// The board has the connection to itself for this long. A start on another screen waits as long
/// for that screen, before it shows the tabs without it.
const HEAD_START: Duration = Duration::from_secs(1);

type Draw = fn(Route) -> Element;

/// Fetches the screens. Returns false while the app had better not be shown without them.
pub fn use_screens() -> bool {
    let mut screens = use_context_provider(|| Signal::new(code::BUILT_IN));
    let mut is_due = use_signal(|| code::BUILT_IN.is_some());
    use_task(move || async move {
        platform::sleep(HEAD_START).await;
        is_due.set(true);
    });
    let is_wanted = use_memo(move || is_due() || route::visit().route != Route::Play);
    use_task(move || async move {
        if is_wanted() && screens.peek().is_none() {
            screens.set(Some(code::fetch().await));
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
    let (glyph, id) = match lacks.contains(&Lack::Failed(Part::Screens)) {
        true => (Glyph::Close, "screen-unavailable"),
        false => (Glyph::Install, "screen-loading"),
    };
    rsx! {
        div { class: "awaited", role: "status",
            Blank { glyph, text: t!(id),
                if lack::is_missing(&lacks, Part::Screens) {
                    Button { label: t!("retry"), primary: true, on_press: |()| download::retry() }
                }
            }
        }
    }
}

/// Whatever only this function leads to is left out of the first download.
fn draw(route: Route) -> Element {
    rsx! {
        Screen { route }
    }
}

#[cfg(all(feature = "split", target_family = "wasm"))]
mod code {
    use wasm_split_helpers::{SplitLoaderError, wasm_split};

    use super::{Draw, download, draw};

    pub const BUILT_IN: Option<Draw> = None;

    pub async fn fetch() -> Draw {
        download::screens(|| Box::pin(async { link().await.ok() })).await
    }

    #[wasm_split(screens, fallible)]
    fn link() -> Result<Draw, SplitLoaderError> {
        crate::ui::words::complete_english();
        Ok(draw)
    }
}

#[cfg(not(all(feature = "split", target_family = "wasm")))]
mod code {
    use super::{Draw, draw};

    pub const BUILT_IN: Option<Draw> = Some(draw);

    pub async fn fetch() -> Draw {
        draw
    }
}
