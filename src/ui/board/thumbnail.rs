use dioxus::prelude::*;

use super::geometry::{BARE_HEIGHT, WIDTH, circles};
use crate::game::{Cell, Disc, Position};

/// A small board of four shapes, light enough for a long list.
#[component]
pub fn Thumbnail(position: Position) -> Element {
    let holding = |disc| circles(&mut Cell::all().filter(|&cell| position.disc_at(cell) == disc));
    let lines = position.winning_lines();
    rsx! {
        svg { class: "thumbnail", view_box: "0 0 {WIDTH} {BARE_HEIGHT}", "aria-hidden": "true",
            path { class: "holes", d: holding(None) }
            path { class: "black", d: holding(Some(Disc::Black)) }
            path { class: "white", d: holding(Some(Disc::White)) }
            path {
                class: "winning",
                d: circles(&mut lines.iter().flat_map(|line| line.cells()).copied()),
            }
        }
    }
}
