//! The rules: an upright board of 7 columns and 6 rows, on which Black drops first.

pub(crate) mod bitboard;
mod cell;
mod cells;
mod column;
mod disc;
mod four;
mod grid;
mod history;
mod line;
mod move_order;
mod notation;
mod position;
mod reading;
pub(crate) mod tree;
mod viewpoint;

pub use cell::Cell;
pub(crate) use cells::Cells;
pub use column::Column;
pub use disc::Disc;
pub use four::Four;
pub use grid::Grid;
pub use history::Game;
pub use line::{Direction, Line};
pub use move_order::Unreachable;
pub use notation::{NotationError, NotationFault};
pub use position::{IllegalMove, Outcome, Position};
pub(crate) use reading::unescaped;
pub use reading::{Form, Note, ReadError, Reading};
pub(crate) use viewpoint::Viewpoint;

/// Columns on the board.
pub const COLUMNS: usize = 7;
/// Rows on the board.
pub const ROWS: usize = 6;
/// Cells on the board, and so the most moves that a game can have.
pub const CELLS: usize = COLUMNS * ROWS;
