//! A position and its mirror image need only be worked out, and learnt, once.

use crate::game::{Column, Position, Viewpoint};

/// The same for a position and its mirror image, and for no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Silhouette(Viewpoint);

impl Silhouette {
    pub fn of(position: Position) -> Self {
        Self::as_it_stands(position).min(Self::as_it_stands(position.mirrored()))
    }

    fn as_it_stands(position: Position) -> Self {
        Self(Viewpoint::of(position))
    }
}

/// The one of the two that stands for both, and what turns its columns into those of `position`.
pub fn upright(position: Position) -> (Position, fn(Column) -> Column) {
    match Silhouette::of(position) == Silhouette::as_it_stands(position) {
        true => (position, |column| column),
        false => (position.mirrored(), Column::mirrored),
    }
}

/// Of two columns that mirror each other in `position`, the left one.
pub fn folded(position: Position, column: Column) -> Column {
    if position == position.mirrored() { column.min(column.mirrored()) } else { column }
}
