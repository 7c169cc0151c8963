use dioxus::prelude::*;

use super::marks::spoken;
use crate::game::{Cell, Column, Disc, Position, ROWS};
use crate::study::Mark;
use crate::ui::words::{colour, list, t};

/// The board as an unseen table, which a screen reader can explore cell by cell.
#[component]
pub fn CellTable(position: Position, marks: Vec<Mark>) -> Element {
    let empty = t!("cell-empty");
    let discs = Disc::ALL.map(|disc| t!("disc-in-column", colour = colour(disc)));
    let notes: Vec<_> = marks.iter().filter_map(|&mark| spoken(mark, position)).collect();
    let content = |column, row| {
        let cell = Cell::new(column, row)?;
        let holds = position.disc_at(cell).map_or(&empty, |disc| &discs[disc as usize]);
        let notes = notes.iter().filter(|(at, _)| *at == cell).map(|(_, note)| note);
        list([holds].into_iter().chain(notes).cloned())
    };
    rsx! {
        div { class: "unseen",
            table { aria_label: t!("board-cells"),
                tr {
                    td {}
                    for column in Column::ALL {
                        th { scope: "col", {t!("column-heading", column = column.number())} }
                    }
                }
                for row in (0..ROWS).rev() {
                    tr {
                        th { scope: "row", {t!("row-heading", row = row + 1)} }
                        for column in Column::ALL {
                            td { {content(column, row)} }
                        }
                    }
                }
            }
        }
    }
}
