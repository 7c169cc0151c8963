use dioxus::prelude::*;

use super::icon::Glyph;
use super::{Button, IconButton};
use crate::ui::words::t;

/// A sheet, open for as long as it is rendered. `assets/page/dialogs.js` makes it modal.
#[component]
pub fn Dialog(title: String, on_close: EventHandler, children: Element) -> Element {
    let close = move |event: Event<CancelData>| {
        event.prevent_default();
        on_close(());
    };
    rsx! {
        dialog { class: "sheet", aria_labelledby: "sheet-title", oncancel: close,
            div { class: "sheet-body",
                header {
                    h2 { id: "sheet-title", tabindex: -1, autofocus: true, {title} }
                    IconButton {
                        label: t!("close"),
                        glyph: Glyph::Close,
                        on_press: on_close,
                    }
                }
                {children}
            }
        }
    }
}

/// Asks before something is given up.
#[component]
pub fn Check(
    title: String,
    consequence: String,
    confirm: String,
    decline: String,
    on_confirm: EventHandler,
    on_close: EventHandler,
) -> Element {
    rsx! {
        Dialog { title, on_close,
            p { class: "dim", {consequence} }
            div { class: "button-row",
                Button { label: decline, on_press: on_close }
                Button {
                    label: confirm,
                    primary: true,
                    on_press: move |()| {
                        on_confirm(());
                        on_close(());
                    },
                }
            }
        }
    }
}
