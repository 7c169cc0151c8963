use dioxus::prelude::*;

use super::icon::{Glyph, Icon};
use crate::ui::app::driver::use_driver;

/// `assets/page/guard.js` has it wait a moment when it comes up under a finger.
#[component]
pub fn Button(
    label: String,
    /// The label that it has at other times. Room is kept for it, so that a swap moves nothing.
    other_label: Option<String>,
    glyph: Option<Glyph>,
    #[props(default)] primary: bool,
    #[props(default)] disabled: bool,
    /// Takes a double tap for one press, since the second would skip what the first has shown.
    #[props(default)]
    once: bool,
    /// A key that presses it from anywhere, by way of `assets/page/keys.js`.
    shortcut: Option<&'static str>,
    on_press: EventHandler,
) -> Element {
    let has_letter_keys = use_driver().settings().shortcuts;
    rsx! {
        button {
            r#type: "button",
            class: "button",
            class: if primary { "primary" },
            class: if disabled { "disabled" },
            // Unlike `disabled`, this lets a button that was just used keep the focus.
            aria_disabled: disabled.then_some("true"),
            aria_keyshortcuts: shortcut.filter(|key| has_letter_keys || key.len() > 1),
            "data-once": once.then_some(""),
            onclick: move |_| {
                if !disabled {
                    on_press(());
                }
            },
            if let Some(glyph) = glyph {
                Icon { glyph }
            }
            span { "data-other": other_label, {label} }
        }
    }
}

#[component]
pub fn IconButton(label: String, glyph: Glyph, on_press: EventHandler) -> Element {
    rsx! {
        button {
            class: "icon-button",
            aria_label: label,
            onclick: move |_| on_press(()),
            Icon { glyph }
        }
    }
}
