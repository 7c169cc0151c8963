use std::cell::Cell as Flag;
use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;

use crate::game::{Cell, Disc, Game, ROWS};
use crate::ui::words::colour;

/// The drawing's units: cells of 100 inside a rim of 10. `board.css` uses the same proportions.
pub(super) const VIEW_BOX: &str = "0 0 720 620";
const HOLE_RADIUS: usize = 43;

/// How long a disc takes to reach `cell`. Under gravity that grows with the root of the distance.
pub fn fall_time(cell: Cell) -> Duration {
    Duration::from_millis((125.0 * ((ROWS - cell.row()) as f32).sqrt()) as u64)
}

#[component]
pub fn Picture(
    game: Game,
    /// Cells to draw attention to, free or not.
    #[props(default)]
    lit: Vec<Cell>,
    /// Makes it an image with this description.
    description: Option<String>,
    children: Element,
) -> Element {
    let (position, last) = (game.position(), game.last_cell());
    let discs_before = use_hook(|| Rc::new(Flag::new(usize::MAX))).replace(position.disc_count());
    let has_grown = position.disc_count() > discs_before;
    let discs = Cell::all().filter_map(|cell| Some((cell, position.disc_at(cell)?)));
    let lines = position.winning_lines();
    let ends = lines
        .iter()
        .filter_map(|line| Some((centre(*line.cells().first()?), centre(*line.cells().last()?))));
    let winning = Cell::all().filter(|cell| lines.iter().any(|line| line.cells().contains(cell)));
    rsx! {
        div {
            class: "board",
            dir: "ltr",
            role: description.is_some().then_some("img"),
            aria_label: description,
            div { class: "cells",
                for (cell, disc) in discs {
                    Piece {
                        key: "{cell.column()}{cell.row()}{colour(disc)}",
                        cell,
                        disc,
                        is_last: last == Some(cell),
                        falls: has_grown && last == Some(cell),
                    }
                }
            }
            Face {}
            svg { view_box: VIEW_BOX, "aria-hidden": "true",
                for (x, y) in lit.iter().copied().map(centre) {
                    circle {
                        class: "lit",
                        cx: x,
                        cy: y,
                        r: HOLE_RADIUS - 2,
                        path_length: 24,
                    }
                }
                for (x, y) in winning.map(centre) {
                    circle {
                        class: "won",
                        cx: x,
                        cy: y,
                        r: HOLE_RADIUS,
                    }
                }
                for ((x1, y1), (x2, y2)) in ends {
                    line {
                        class: "won edge",
                        x1,
                        y1,
                        x2,
                        y2,
                    }
                    line {
                        class: "won",
                        x1,
                        y1,
                        x2,
                        y2,
                    }
                }
            }
            {children}
        }
    }
}

#[component]
fn Piece(cell: Cell, disc: Disc, is_last: bool, falls: bool) -> Element {
    // Decided once, so that the next move neither restarts this fall nor cuts it short.
    let falls = use_hook(|| falls);
    // The fall is four fifths of the animation, and the settle is the rest.
    let duration = fall_time(cell) * 5 / 4;
    rsx! {
        span {
            class: "cell piece column-{cell.column()} row-{cell.row() + 1}",
            class: if falls { "falls" },
            animation_duration: "{duration.as_millis()}ms",
            span { class: "disc {colour(disc)}", class: if is_last { "last" } }
        }
    }
}

/// The front plate, behind which the discs fall.
#[component]
fn Face() -> Element {
    let holes = circles(&mut Cell::all());
    rsx! {
        svg { view_box: VIEW_BOX, "aria-hidden": "true",
            path { class: "face", d: "M-9 -9H729V629H-9z{holes}" }
            path {
                class: "rules",
                d: "M110 0v620m100 0V0m100 0v620m100 0V0m100 0v620m100 0V0",
            }
        }
    }
}

/// A path with a hole-sized circle on each cell.
pub(super) fn circles(cells: &mut dyn Iterator<Item = Cell>) -> String {
    let (r, width) = (HOLE_RADIUS, 2 * HOLE_RADIUS);
    let circle =
        |(x, y)| format!("M{} {y}a{r} {r} 0 0 0 {width} 0a{r} {r} 0 0 0 -{width} 0", x - r);
    cells.map(centre).map(circle).collect()
}

fn centre(cell: Cell) -> (usize, usize) {
    (60 + 100 * cell.column().index(), 560 - 100 * cell.row())
}
