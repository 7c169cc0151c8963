//! The parts that review, puzzles and lessons share. `stage.css` lays them out.

pub mod awaited;
pub mod drill;
pub mod exercise;
pub mod move_list;
pub mod show_me;
pub mod study_bar;

use dioxus::prelude::*;

use crate::game::{Column, Game};
use crate::ui::app::route::{Link, Route};
use crate::ui::coaching::last_drop;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::words::t;

#[component]
pub fn TopBar(up: Route, title: String, caption: Option<String>, children: Element) -> Element {
    rsx! {
        header { class: "top-bar",
            Link { to: up, class: "icon-button up", label: t!("go-up"),
                Icon { glyph: Glyph::Back }
            }
            div {
                h1 { tabindex: -1, {title} }
                if let Some(caption) = caption {
                    p { class: "dim", {caption} }
                }
            }
            {children}
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Right,
    /// Right, and the end of a puzzle or a lesson.
    Solved,
    Wrong,
}

/// What the coach has to say about `game`, whose last disc is also announced.
#[component]
pub fn Message(
    game: Game,
    headline: String,
    detail: String,
    #[props(default)] tone: Tone,
    /// The full column that was just tried.
    refused: Option<Column>,
) -> Element {
    let refusal = refused.map(|column| t!("column-full", column = column.number()));
    let spoken = last_drop(&game).filter(|_| refusal.is_none());
    let (class, glyph) = match tone {
        Tone::Plain => ("message", None),
        Tone::Right => ("message right", Some(Glyph::Tick)),
        Tone::Solved => ("message solved", Some(Glyph::Tick)),
        Tone::Wrong => ("message wrong", Some(Glyph::Close)),
    };
    rsx! {
        // `announce.js` speaks it.
        div { class, role: "status", aria_live: "off",
            span { class: "unseen",
                {spoken}
                " "
            }
            p { class: "message-title",
                if let Some(glyph) = glyph {
                    Icon { glyph }
                }
                span { {headline} }
            }
            p { class: "dim", {refusal.unwrap_or(detail)} }
        }
    }
}

/// Marks a lesson or a puzzle as done.
#[component]
pub fn Tick() -> Element {
    rsx! {
        span { class: "tick", role: "img", aria_label: t!("done"),
            Icon { glyph: Glyph::Tick }
        }
    }
}

/// A screen with nothing to show but a reason, and perhaps a way on.
#[component]
pub fn Blank(glyph: Glyph, text: String, children: Element) -> Element {
    rsx! {
        div { class: "blank",
            Icon { glyph }
            p { class: "dim", {text} }
            {children}
        }
    }
}
