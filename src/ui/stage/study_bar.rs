//! The top of a board that can be one of Today's errands.

use dioxus::prelude::*;

use super::TopBar;
use crate::ui::app::route::Route;
use crate::ui::words::t;

/// How far along Today is. It is in the context of every board that Today shows.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub index: usize,
    pub total: usize,
}

pub fn is_in_today() -> bool {
    try_consume_context::<Place>().is_some()
}

/// Within Today, the board's own title moves to the caption.
#[component]
pub fn StudyBar(up: Route, title: String, caption: Option<String>, children: Element) -> Element {
    let Some(Place { index, total }) = try_consume_context() else {
        return rsx! {
            TopBar { up, title, caption, {children} }
        };
    };
    let caption = match caption {
        Some(caption) => t!("side-by-side", first = title, next = caption),
        None => title,
    };
    rsx! {
        TopBar { up: Route::Learn, title: t!("today"), caption,
            {children}
            Pips { count: index, total, label: t!("today-progress", done = index, total = total) }
        }
    }
}

#[component]
pub fn Pips(count: usize, total: usize, label: String) -> Element {
    rsx! {
        span {
            class: "progress-pips",
            role: "progressbar",
            aria_label: label,
            aria_valuenow: count,
            aria_valuemax: total,
            for pip in 0..total {
                i { class: if pip < count { "full" } }
            }
        }
    }
}
