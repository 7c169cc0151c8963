use dioxus::prelude::*;

use crate::game::{Cell, Column, Disc, Position, ROWS};
use crate::ui::words::{colour, t};

/// The board as an unseen table, which a screen reader can explore cell by cell.
#[component]
pub fn Table(position: Position) -> Element {
    let empty = t!("cell-empty");
    let discs = Disc::ALL.map(|disc| t!("disc-in-column", colour = colour(disc)));
    let content = |column, row| {
        let disc = Cell::new(column, row).and_then(|cell| position.disc_at(cell));
        disc.map_or(&empty, |disc| &discs[disc as usize])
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
                            td { "{content(column, row)}" }
                        }
                    }
                }
            }
        }
    }
}
