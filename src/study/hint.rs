//! The marks of a bare hint.

use super::Mark;
use crate::coach::Hint;
use crate::game::Position;

/// The column to drop in, and the cells that show why.
pub fn hint_marks(position: Position, hint: Hint) -> Vec<Mark> {
    let cells = hint.reason(position).cells();
    cells.into_iter().map(Mark::Look).chain([Mark::DropHere(hint.column)]).collect()
}
