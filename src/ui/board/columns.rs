//! The playable board. `assets/page/touch.js` turns a press, slide and lift into a click on a
//! column, and `keys.js` brings the keys here wherever the focus is.

use std::time::Duration;

use dioxus::prelude::*;

use super::Picture;
use super::table::Table;
use crate::game::{Cell, Column, Game, Position};
use crate::platform;
use crate::ui::driver::use_driver;
use crate::ui::task::use_task;
use crate::ui::words::{colour, list, t};

/// A second tap on one column within this time is the finger bouncing.
const BOUNCE: Duration = Duration::from_millis(200);

#[component]
pub fn Board(
    game: Game,
    /// Whether it is a person's turn.
    open: bool,
    #[props(default)] lit: Vec<Cell>,
    /// The column to recommend.
    best: Option<Column>,
    /// The column to show a faint disc in: the move that was played from here.
    played: Option<Column>,
    /// Also called for a full column, which the caller should answer with a few words.
    on_drop: EventHandler<Column>,
) -> Element {
    let position = game.position();
    let shows_marks = use_driver().settings().landing_marks;
    let mut just_tapped = use_signal(|| None);
    let mut nudged = use_signal(|| None);
    use_task(move || async move {
        if just_tapped().is_some() {
            platform::sleep(BOUNCE).await;
            just_tapped.set(None);
        }
    });

    let mut drop = move |column: Column| {
        nudged.set(position.landing_cell(column).is_none().then_some(column));
        on_drop(column);
    };
    let mut tap = move |column| {
        if open && just_tapped() != Some(column) {
            just_tapped.set(Some(column));
            drop(column);
        }
    };
    let mut press_key = move |column, event: KeyboardEvent| {
        if event.key() == Key::Enter || event.key() == Key::Character(" ".into()) {
            event.prevent_default();
            if open && !event.is_auto_repeating() {
                drop(column);
            }
        }
    };

    rsx! {
        Picture { game, lit,
            div {
                class: "columns next-{colour(position.turn())}",
                class: if open { "open" },
                class: if shows_marks { "marked" },
                role: "group",
                aria_label: t!("board"),
                for column in Column::ALL {
                    button {
                        class: "column",
                        class: if nudged() == Some(column) { "nudged" },
                        class: if best == Some(column) { "best" },
                        class: if played == Some(column) { "played" },
                        aria_label: describe(position, column),
                        aria_disabled: (!open || just_tapped() == Some(column)).then_some("true"),
                        onclick: move |_| tap(column),
                        onkeydown: move |event| press_key(column, event),
                        onanimationend: move |_| nudged.set(None),
                        if let Some(cell) = position.landing_cell(column) {
                            svg {
                                class: "landing row-{cell.row() + 1}",
                                view_box: "0 0 100 100",
                                "aria-hidden": "true",
                                circle { cx: 50, cy: 50, r: 40 }
                                path { d: "M38 44l12 13 12-13" }
                            }
                        }
                    }
                }
            }
            Table { position }
        }
    }
}

fn describe(position: Position, column: Column) -> String {
    let discs = Cell::in_column(column).filter_map(|cell| position.disc_at(cell));
    let names = discs.map(|disc| t!("disc-in-column", colour = colour(disc)));
    let column_number = column.number();
    match list(names) {
        None => t!("column-empty", column = column_number),
        Some(discs) if position.landing_cell(column).is_some() => {
            t!("column-holding", column = column_number, discs = discs)
        }
        Some(discs) => t!("column-holding-full", column = column_number, discs = discs),
    }
}
