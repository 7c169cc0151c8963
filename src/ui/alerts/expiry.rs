//! Telling the player that this browser may delete their data.

use dioxus::prelude::*;

use crate::platform::page::{self, Command, Expiry, Report};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Route};
use crate::ui::app::task::use_reports;
use crate::ui::controls::icon::Glyph;
use crate::ui::controls::{Button, IconButton};
use crate::ui::words::t;

/// Settings gives the advice, which keeps exporting out of the first download.
pub static WANTS_ADVICE: GlobalSignal<bool> = Signal::global(|| false);

/// `None` where the data is safe.
pub fn use_expiry() -> Signal<Option<Expiry>> {
    let mut expiry = use_signal(|| None);
    use_reports(move |report| {
        if let Report::Expiry(now) = report {
            expiry.set(Some(now));
        }
    });
    use_effect(|| page::send(&Command::CheckExpiry(())));
    expiry
}

/// Appears once there is something to lose, at a moment when it moves no board that is in use.
#[component]
pub fn ExpiryNotice() -> Element {
    let (driver, mut expiry) = (use_driver(), use_expiry());
    let mut is_raised = use_signal(|| false);
    use_effect(move || {
        if expiry() != Some(Expiry::Untold) || is_raised() {
            return;
        }
        let (state, route) = (driver.state(), route::visit().route);
        let is_between_games = match route {
            Route::Play => state.round.moves.moves().is_empty(),
            _ => route == route.tab(),
        };
        if is_between_games && state.has_something_to_lose() {
            is_raised.set(true);
        }
    });
    let mut dismiss = move |()| {
        page::send(&Command::ToldOfExpiry(()));
        expiry.set(Some(Expiry::Told));
    };
    let advise = move |()| {
        dismiss(());
        *WANTS_ADVICE.write() = true;
        if route::visit().route != Route::Settings {
            route::go(Route::Settings);
        }
    };
    rsx! {
        if is_raised() && expiry() == Some(Expiry::Untold) {
            div { class: "notice", role: "alert",
                p { {t!("notice-expiry")} }
                Button { label: t!("expiry-keep"), on_press: advise }
                IconButton { label: t!("dismiss"), glyph: Glyph::Close, on_press: dismiss }
            }
        }
    }
}
