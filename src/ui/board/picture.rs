use std::cell::Cell as Shared;
use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;

use super::geometry::{centre, view_box};
use super::marks::{drawn, star, winning_cells};
use super::plate::{Back, Plate};
use crate::game::{Cell, Disc, Game, Outcome, Position};
use crate::study::Mark;
use crate::ui::app::fall::{drop_time, fall_time};
use crate::ui::words::{colour, t};

/// The time between one winning disc lighting up and the next. `senses.js` has a note for each.
const LIGHTING: Duration = Duration::from_millis(90);

#[component]
pub fn Picture(
    game: Game,
    #[props(default)] marks: Vec<Mark>,
    /// For wherever a sentence may name a row.
    #[props(default)]
    numbered_rows: bool,
    /// The cells that get a landing mark.
    #[props(default)]
    landings: Vec<Cell>,
    /// Makes it an image with this description.
    description: Option<String>,
    #[props(default)] is_playable: bool,
    children: Element,
) -> Element {
    let (position, last) = (game.position(), game.last_cell());
    let is_fresh = use_has_grown(position);
    let discs = Cell::all().filter_map(|cell| Some((cell, position.disc_at(cell)?)));
    let winning = winning_cells(position);
    let landed = last.map(fall_time).unwrap_or_default();
    let lights_at = |order: usize| millis(landed + LIGHTING * (order as u32 + 1));
    rsx! {
        div {
            class: "board",
            class: if numbered_rows { "numbered-rows" },
            class: if is_fresh { "fresh" },
            class: if position.outcome() == Some(Outcome::Draw) { "drawn" },
            dir: "ltr",
            translate: "no",
            role: if is_playable { "group" } else if description.is_some() { "img" },
            aria_label: description.or_else(|| is_playable.then(|| t!("board"))),
            Back { numbered_rows }
            div { class: "cells",
                for (cell, disc) in discs {
                    BoardDisc {
                        key: "{cell.column()}{cell.row()}{colour(disc)}",
                        cell,
                        disc,
                        is_last: last == Some(cell),
                        is_dimmed: !winning.is_empty() && !winning.contains(&cell),
                        falls: is_fresh && last == Some(cell),
                    }
                }
                if is_playable {
                    // For `stand-in.js`.
                    span { class: "stand-in", span {} }
                }
            }
            Plate { numbered_rows }
            svg { class: "marks", view_box: view_box(numbered_rows), "aria-hidden": "true",
                for (x, y) in landings.into_iter().map(centre) {
                    circle { class: "landing", cx: x, cy: y, r: 13 }
                }
                {drawn(&marks, position)}
            }
            div { class: "cells", aria_hidden: true,
                for cell in last.filter(|_| winning.is_empty()) {
                    span {
                        key: "{cell.column()}{cell.row()}",
                        class: "{place(cell)} last-move",
                        animation_delay: "{millis(landed)}ms",
                    }
                }
                for (order, &cell) in winning.iter().enumerate() {
                    span {
                        class: "{place(cell)} won {colour(position.turn().other())}",
                        animation_delay: "{lights_at(order)}ms",
                        {star()}
                    }
                }
            }
            {children}
        }
    }
}

/// Whether `position` was reached by adding discs while this board was on the screen.
fn use_has_grown(position: Position) -> bool {
    let seen = use_hook(|| Rc::new(Shared::new((position, false))));
    let (before, _) = seen.get();
    if before != position {
        seen.set((position, position.disc_count() > before.disc_count()));
    }
    seen.get().1
}

pub fn millis(time: Duration) -> u32 {
    time.as_millis() as u32
}

pub fn place(cell: Cell) -> String {
    format!("cell column-{} row-{}", cell.column(), cell.row() + 1)
}

#[component]
fn BoardDisc(cell: Cell, disc: Disc, is_last: bool, is_dimmed: bool, falls: bool) -> Element {
    // Decided once, so that the next move neither restarts this fall nor cuts it short.
    let falls = use_hook(|| falls);
    rsx! {
        span {
            class: "{place(cell)} piece",
            class: if falls { "falls" },
            animation_duration: "{millis(drop_time(cell))}ms",
            span {
                class: "disc {colour(disc)}",
                class: if is_last { "last" },
                class: if is_dimmed { "dimmed" },
            }
        }
    }
}
