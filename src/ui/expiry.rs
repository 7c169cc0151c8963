//! Telling the player that this browser may delete their data, and how to keep it.

use dioxus::prelude::*;

use super::backup_file::save_backup;
use super::controls::{Button, Dialog, IconButton};
use super::driver::use_driver;
use super::icon::Glyph;
use super::route::{self, Route};
use super::task::use_reports;
use super::words::t;
use crate::platform::page::{self, Command, Expiry, Installable, Report};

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
    let (mut is_raised, mut is_explained) = (use_signal(|| false), use_signal(|| false));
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
    let dismiss = move |()| {
        page::send(&Command::ToldOfExpiry(()));
        expiry.set(Some(Expiry::Told));
    };
    rsx! {
        if is_raised() && expiry() == Some(Expiry::Untold) {
            div { class: "notice", role: "alert",
                p { {t!("notice-expiry")} }
                Button { label: t!("expiry-keep"), on_press: move |()| is_explained.set(true) }
                IconButton { label: t!("dismiss"), glyph: Glyph::Close, on_press: dismiss }
            }
            if is_explained() {
                Advice { on_close: dismiss }
            }
        }
    }
}

#[component]
fn Advice(on_close: EventHandler) -> Element {
    let driver = use_driver();
    let mut outcome = use_signal(String::new);
    let export =
        move |()| async move { outcome.set(save_backup(driver, driver.saver.export().await)) };
    rsx! {
        Dialog { title: t!("expiry-title"), on_close,
            p { {t!("your-data-expiry-note")} }
            if (driver.installable)() == Installable::FromShareMenu {
                p { {t!("expiry-home-screen")} " " {t!("install-from-share-menu")} }
                p { {t!("install-starts-empty")} }
            }
            Button { label: t!("export"), primary: true, on_press: export }
            p { class: "dim outcome", aria_live: "polite", {outcome} }
        }
    }
}
