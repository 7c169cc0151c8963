//! The drawing's units: cells of 100 inside a rim of 10, over a foot that holds the column numbers.
//! `board.css` uses the same figures.

use crate::game::{Cell, Column};

pub const WIDTH: usize = 720;
pub const HEIGHT: usize = 660;
/// The height without the foot.
pub const BARE_HEIGHT: usize = 620;
/// What the row numbers add on the left.
pub const GUTTER: usize = 16;
/// The level of the column numbers.
pub const FOOT: usize = 632;
pub const HOLE_RADIUS: usize = 42;

pub fn middle_of_column(column: Column) -> usize {
    60 + 100 * column.index()
}

pub fn middle_of_row(row: usize) -> usize {
    560 - 100 * row
}

pub fn centre(cell: Cell) -> (usize, usize) {
    (middle_of_column(cell.column()), middle_of_row(cell.row()))
}

/// How far the plate reaches left of the origin.
pub fn gutter(numbered_rows: bool) -> usize {
    if numbered_rows { GUTTER } else { 0 }
}

pub fn view_box(numbered_rows: bool) -> String {
    let gutter = gutter(numbered_rows);
    format!("-{gutter} 0 {} {HEIGHT}", WIDTH + gutter)
}

/// A path with a hole-sized circle on each cell.
pub fn circles(cells: &mut dyn Iterator<Item = Cell>) -> String {
    let (r, width) = (HOLE_RADIUS, 2 * HOLE_RADIUS);
    let circle =
        |(x, y)| format!("M{} {y}a{r} {r} 0 0 0 {width} 0a{r} {r} 0 0 0 -{width} 0", x - r);
    cells.map(centre).map(circle).collect()
}
