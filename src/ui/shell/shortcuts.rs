use dioxus::prelude::*;

use crate::platform::page::Report;
use crate::ui::app::task::use_reports;
use crate::ui::controls::Dialog;
use crate::ui::words::t;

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
    rsx! {
        if is_open() {
            Dialog {
                title: t!("shortcuts"),
                on_close: move |()| is_open.set(false),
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
}
