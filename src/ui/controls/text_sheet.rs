//! Text on its way out of the app, and on its way in.

use dioxus::prelude::*;
use futures_util::FutureExt;

use super::icon::Glyph;
use super::{Button, Dialog};
use crate::platform::page::{self, Command, Report};
use crate::platform::{self, Shared};
use crate::ui::app::task::use_reports;
use crate::ui::words::t;

/// Each offer is a button's label and the text that it shares. The first is also shown, to be
/// copied by hand if all else fails.
#[component]
pub fn ShareSheet(
    title: String,
    offers: Vec<(String, String)>,
    #[props(default)] offers_copy: bool,
    on_close: EventHandler,
    children: Element,
) -> Element {
    let mut copied = use_signal(|| None);
    use_reports(move |report| {
        if let Report::Shared(shared @ (Shared::Copied | Shared::NotCopied)) = report {
            copied.set(Some(shared == Shared::Copied));
        }
    });
    let shown = offers.first().map(|(_, text)| text.clone());
    rsx! {
        Dialog { title: title.clone(), on_close,
            textarea {
                class: "text-box",
                dir: "ltr",
                readonly: true,
                rows: 2,
                aria_label: title,
                initial_value: shown.clone(),
            }
            div { class: "button-row",
                for (index, (label, text)) in offers.into_iter().enumerate() {
                    Button {
                        label,
                        glyph: Glyph::Share,
                        primary: index == 0,
                        on_press: move |()| platform::share(&text).map(drop),
                    }
                }
                if let Some(text) = shown.clone().filter(|_| offers_copy) {
                    Button { label: t!("copy"), glyph: Glyph::Paste, on_press: move |()| page::send(&Command::Copy(text.clone())) }
                }
            }
            {children}
            p { class: "dim outcome", aria_live: "polite",
                {copied().map(|worked| t!(if worked { "copied" } else { "copy-failed" }))}
            }
        }
    }
}

/// `read` returns what is wrong with the text, if anything. The text then stays for correcting.
#[component]
pub fn PasteSheet(
    title: String,
    prompt: String,
    confirm: String,
    read: Callback<String, Option<String>>,
    on_close: EventHandler,
) -> Element {
    let mut text = use_signal(String::new);
    let mut fault = use_signal(|| None::<String>);
    rsx! {
        Dialog { title, on_close,
            PasteBox {
                prompt,
                rows: 3,
                is_invalid: fault.read().is_some(),
                on_text: move |typed| {
                    text.set(typed);
                    fault.set(None);
                },
            }
            if let Some(fault) = fault() {
                p { class: "fault", role: "alert", "{fault}" }
            }
            Button {
                label: confirm,
                primary: true,
                on_press: move |()| match read(text()) {
                    None => on_close(()),
                    found => fault.set(found),
                },
            }
        }
    }
}

/// A sheet's box for text of any length.
#[component]
pub fn PasteBox(
    prompt: String,
    /// The text that it starts with.
    #[props(default)]
    given: String,
    rows: u8,
    #[props(default)] class: &'static str,
    is_invalid: bool,
    on_text: EventHandler<String>,
) -> Element {
    use_reports(move |report| {
        if let Report::Typed(text) = report {
            on_text(text);
        }
    });
    rsx! {
        label { class: "field",
            span { {prompt} }
            textarea {
                class: "text-box {class}",
                dir: "ltr",
                rows,
                spellcheck: "false",
                autocapitalize: "off",
                aria_invalid: is_invalid,
                initial_value: given,
                oninput: move |event| on_text(event.value()),
            }
        }
    }
}
