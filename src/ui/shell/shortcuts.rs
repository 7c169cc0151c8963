use dioxus::prelude::*;

use crate::platform::page::Report;
use crate::platform::split;
use crate::ui::app::task::use_reports;
use crate::ui::controls::Dialog;
use crate::ui::stage::awaited::AwaitedSheet;
use crate::ui::words::{t, with_english};

const SHORTCUTS: [(&str, &str); 8] = [
    ("1 – 7", "key-digits"),
    ("← →", "key-arrows"),
    ("Enter", "key-enter"),
    ("U", "undo"),
    ("H", "hint"),
    ("N", "new-game"),
    ("Esc", "key-escape"),
    ("?", "key-help"),
];

/// The list that `?` opens.
#[component]
pub fn Shortcuts() -> Element {
    let mut is_open = use_signal(|| false);
    use_reports(move |report| {
        if let Report::ShortcutsWanted = report {
            is_open.set(true);
        }
    });
    let on_close = use_callback(move |()| is_open.set(false));
    match is_open().then(|| LIST.order()) {
        None => rsx! {},
        Some(None) => rsx! { AwaitedSheet { on_close } },
        Some(Some(list)) => list(on_close),
    }
}

split::later! {
    static LIST: fn(EventHandler) -> Element = with_english(list), in play;
}

fn list(on_close: EventHandler) -> Element {
    rsx! {
        Dialog { title: t!("shortcuts"), on_close,
            dl { class: "shortcuts",
                for (keys, meaning) in SHORTCUTS {
                    dt {
                        kbd { dir: "ltr", {keys} }
                    }
                    dd { {t!(meaning)} }
                }
            }
        }
    }
}
