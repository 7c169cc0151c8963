use dioxus::prelude::*;

use crate::platform::page::{self, Command, Offline, Report};
use crate::ui::app::task::use_reports;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::words::t;

/// Whether the web app has all its files. The other apps carry theirs, and show nothing.
#[component]
pub fn OfflineReadiness() -> Element {
    let mut readiness = use_signal(|| None);
    use_reports(move |report| {
        if let Report::Offline(now) = report {
            readiness.set(Some(now));
        }
    });
    use_effect(|| page::send(&Command::CheckOffline(())));
    let Some(readiness) = readiness() else { return rsx! {} };
    let (glyph, id) = match readiness {
        Offline::Ready => (Glyph::Tick, "offline-ready"),
        Offline::NotYet => (Glyph::Install, "offline-not-yet"),
        Offline::Unavailable => (Glyph::Close, "offline-unavailable"),
    };
    rsx! {
        p { class: "readiness", aria_live: "polite",
            Icon { glyph }
            span { {t!(id)} }
        }
    }
}
