use std::time::Duration;

use dioxus::prelude::*;

use super::icon::{Glyph, Icon};
use crate::platform;
use crate::ui::app::driver::use_driver;
use crate::ui::app::task::use_task;

/// Long enough for the second half of a double tap to pass.
const STRAY_TAP: Duration = Duration::from_millis(500);
/// Shorter, since pressing twice on purpose is common where this applies.
const SECOND_TAP: Duration = Duration::from_millis(400);

#[component]
pub fn Button(
    label: String,
    /// The label that it has at other times. Room is kept for it, so that a swap moves nothing.
    other_label: Option<String>,
    glyph: Option<Glyph>,
    #[props(default)] primary: bool,
    #[props(default)] disabled: bool,
    /// Waits a moment when it appears or its label changes, since a finger may be on its way to
    /// what was there before.
    #[props(default)]
    guarded: bool,
    /// Takes a double tap for one press. Keys are not held back.
    #[props(default)]
    once: bool,
    /// A key that presses it from anywhere, by way of `assets/page/keys.js`.
    shortcut: Option<&'static str>,
    on_press: EventHandler,
) -> Element {
    let mut settled_label = use_signal(|| None);
    use_task(use_reactive!(|label, guarded| async move {
        if guarded {
            settled_label.set(None);
            platform::sleep(STRAY_TAP).await;
            settled_label.set(Some(label));
        }
    }));
    let is_waiting = guarded && settled_label.read().as_ref() != Some(&label);
    let (mut is_pointed_at, mut is_resting) = (use_signal(|| false), use_signal(|| false));
    let has_letter_keys = use_driver().settings().shortcuts;
    let press = move |_| {
        let is_tap = is_pointed_at.take();
        if disabled || is_waiting || (is_tap && is_resting()) {
            return;
        }
        if once && is_tap {
            is_resting.set(true);
            spawn(async move {
                platform::sleep(SECOND_TAP).await;
                is_resting.set(false);
            });
        }
        on_press(());
    };
    rsx! {
        button {
            r#type: "button",
            class: "button",
            class: if primary { "primary" },
            class: if disabled { "disabled" },
            // Unlike `disabled`, this lets a button that was just used keep the focus.
            aria_disabled: (disabled || is_waiting || is_resting()).then_some("true"),
            aria_keyshortcuts: shortcut.filter(|key| has_letter_keys || key.len() > 1),
            onpointerup: move |_| is_pointed_at.set(true),
            onclick: press,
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
