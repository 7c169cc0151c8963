//! The parts of the board that never change: what is seen through the holes, and the front plate.

use dioxus::core::current_scope_id;
use dioxus::prelude::*;

use super::geometry::{
    FOOT, HEIGHT, WIDTH, circles, gutter, middle_of_column, middle_of_row, view_box,
};
use crate::game::{Cell, Column, ROWS};

const CORNER: usize = 30;

/// Behind the discs. The circles sit a little low, which leaves a shadow under each hole's top.
#[component]
pub fn Back(numbered_rows: bool) -> Element {
    rsx! {
        svg { class: "back", view_box: view_box(numbered_rows), "aria-hidden": "true",
            rect { x: 10, y: 10, width: 700, height: 600, rx: 40 }
            path { transform: "translate(0 3)", d: circles(&mut Cell::all()) }
        }
    }
}

/// In front of the discs, with the numbers.
#[component]
pub fn Plate(numbered_rows: bool) -> Element {
    let shade = format!("plate-{}", current_scope_id().0);
    let (left, r) = (gutter(numbered_rows), CORNER);
    let (across, down) = (WIDTH + left - 2 * r, HEIGHT - 2 * r);
    let bend = format!("a{r} {r} 0 0 1");
    let outline = format!(
        "M-{left} {r}{bend} {r} -{r}h{across}{bend} {r} {r}v{down}{bend} -{r} {r}h-{across}{bend} -{r} -{r}z"
    );
    rsx! {
        svg { class: "plate", view_box: view_box(numbered_rows), "aria-hidden": "true",
            linearGradient { id: "{shade}", x2: 0, y2: 1,
                stop {}
                stop { offset: 1 }
            }
            path { fill: "url(#{shade})", d: "{outline}{circles(&mut Cell::all())}" }
            for column in Column::ALL {
                text { x: middle_of_column(column), y: FOOT, "{column}" }
            }
            for row in 0..ROWS {
                text { class: "row-number", x: 9 - left as isize / 2, y: middle_of_row(row), "{row + 1}" }
            }
        }
    }
}
