//! What stands in for a screen or a sheet whose code has not arrived.

use dioxus::prelude::*;

use super::Blank;
use crate::platform::download;
use crate::platform::lack::{self, Download, Lack};
use crate::ui::controls::icon::Glyph;
use crate::ui::controls::{Button, Dialog};
use crate::ui::words::t;

#[component]
pub fn Awaited() -> Element {
    let lacks = lack::lacks();
    let (glyph, id) = match lacks.contains(&Lack::Failed(Download::Code)) {
        true => (Glyph::Close, "screen-unavailable"),
        false => (Glyph::Install, "screen-loading"),
    };
    rsx! {
        div { class: "awaited", role: "status",
            Blank { glyph, text: t!(id),
                if lack::is_missing(&lacks, Download::Code) {
                    Button { label: t!("retry"), primary: true, on_press: |()| download::retry() }
                }
            }
        }
    }
}

#[component]
pub fn AwaitedSheet(on_close: EventHandler) -> Element {
    rsx! {
        Dialog { title: t!("app-name"), on_close, Awaited {} }
    }
}
