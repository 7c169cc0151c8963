use std::ops::Range;

use dioxus::prelude::*;

use super::Button;
use crate::ui::words::t;

/// Only this many rows are ever drawn, however long the list is.
const PAGE: usize = 25;

/// The rows to draw, at first those round the row `first`, and the buttons that turn the page.
pub fn use_pager(rows: usize, first: usize) -> (Range<usize>, Element) {
    let mut wanted = use_signal(|| first / PAGE);
    let last = rows.saturating_sub(1) / PAGE;
    let page = wanted().min(last);
    let buttons = rsx! {
        if last > 0 {
            div { class: "pager",
                Button { label: t!("newer"), disabled: page == 0, on_press: move |()| wanted.set(page - 1) }
                p { class: "dim", aria_live: "polite", {t!("page-of", page = page + 1, pages = last + 1)} }
                Button { label: t!("older"), disabled: page == last, on_press: move |()| wanted.set(page + 1) }
            }
        }
    };
    (page * PAGE..rows.min((page + 1) * PAGE), buttons)
}
