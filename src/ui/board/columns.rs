//! The playable board. `assets/page/touch.js` turns a press, slide and lift into a click on a
//! column, and `keys.js` turns a key into a `select` of one, wherever the focus is.

use std::time::Duration;

use dioxus::prelude::*;

use super::Picture;
use super::marks::{cells, spoken_by_column};
use super::picture::{millis, place};
use super::table::CellTable;
use crate::game::{Cell, Column, Game, Position};
use crate::platform;
use crate::study::Mark;
use crate::ui::app::driver::use_driver;
use crate::ui::app::fall::drop_time;
use crate::ui::app::task::use_task;
use crate::ui::words::{colour, list, t};

/// A second tap on a column is a slip until its disc has landed, and for at least this long.
const DOUBLE_TAP: Duration = Duration::from_millis(300);

#[component]
pub fn Board(
    game: Game,
    /// Whether it is a person's turn.
    open: bool,
    #[props(default)] marks: Vec<Mark>,
    /// For wherever a sentence may name a row.
    #[props(default)]
    numbered_rows: bool,
    /// Every legal drop is played, so `stand-in.js` may show its disc before `on_drop` is called.
    #[props(default)]
    takes_any_drop: bool,
    /// Also called for a full column, which the caller should answer with a few words.
    on_drop: EventHandler<Column>,
) -> Element {
    let (driver, position) = (use_driver(), game.position());
    let shows_landings = driver.settings().landing_marks && open;
    let mut resting = use_signal(|| None::<(Column, Duration)>);
    let mut nudged = use_signal(|| None);
    use_task(move || async move {
        if let Some((_, rest)) = resting() {
            platform::sleep(rest).await;
            resting.set(None);
        }
    });

    let takes_taps = move |column| open && resting().is_none_or(|(tapped, _)| tapped != column);
    let mut drop = move |column: Column| {
        nudged.set(position.landing_cell(column).is_none().then_some(column));
        on_drop(column);
    };
    let mut tap = move |column| {
        if takes_taps(column) {
            let falling = position.landing_cell(column).map(drop_time).unwrap_or_default();
            resting.set(Some((column, falling.max(DOUBLE_TAP))));
            drop(column);
        }
    };

    let falls_to = |column| position.landing_cell(column).filter(|_| takes_any_drop);
    let marked: Vec<Cell> = marks.iter().flat_map(|&mark| cells(mark, position)).collect();
    let landings = Column::ALL.into_iter().filter_map(|column| position.landing_cell(column));
    let landings: Vec<Cell> =
        landings.filter(|cell| shows_landings && !marked.contains(cell)).collect();
    let notes = spoken_by_column(&game, &marks, &landings);
    rsx! {
        Picture { game, marks: marks.clone(), numbered_rows, landings, is_playable: true,
            div {
                class: "columns next-{colour(position.turn())}",
                class: if open { "open" },
                // In a toolbar, a screen reader passes digits and letters on instead of using them.
                role: "toolbar",
                aria_label: t!("board"),
                for (column, note) in Column::ALL.into_iter().zip(notes) {
                    button {
                        class: "column",
                        class: if nudged() == Some(column) { "nudged" },
                        class: if marks.contains(&Mark::DropHere(column)) { "best" },
                        class: if marks.contains(&Mark::Played(column)) { "played" },
                        aria_label: describe(position, column),
                        aria_describedby: "column-{column}-marks",
                        aria_disabled: (!takes_taps(column)).then_some("true"),
                        "data-place": falls_to(column).map(place),
                        "data-millis": falls_to(column).map(|cell| millis(drop_time(cell))),
                        onclick: move |_| tap(column),
                        onselect: move |_| if open { drop(column) },
                        onanimationend: move |_| nudged.set(None),
                        if let Some(cell) = position.landing_cell(column) {
                            svg {
                                class: "ghost row-{cell.row() + 1}",
                                view_box: "0 0 100 100",
                                "aria-hidden": "true",
                                circle { cx: 50, cy: 50, r: 42 }
                            }
                        }
                        span { id: "column-{column}-marks", hidden: true, {note} }
                    }
                }
            }
            div { class: "hand",
                span { class: "reach",
                    // The key makes each turn's disc appear afresh.
                    for count in open.then(|| position.disc_count()) {
                        span { key: "{count}", class: "held {colour(position.turn())}" }
                    }
                }
            }
            CellTable { position, marks }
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
