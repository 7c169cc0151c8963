use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Column, ROWS, bitboard};

/// A place for one disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: Column,
    row: u8,
}

impl Cell {
    /// The cell in `row`, 0 to 5 from the bottom.
    pub const fn new(column: Column, row: usize) -> Option<Self> {
        if row < ROWS { Some(Self { column, row: row as u8 }) } else { None }
    }

    /// Every cell, column by column and from the bottom up.
    pub fn all() -> impl Iterator<Item = Self> {
        Column::ALL.into_iter().flat_map(Self::in_column)
    }

    /// The cells of one column, from the bottom up.
    pub fn in_column(column: Column) -> impl Iterator<Item = Self> {
        (0..ROWS as u8).map(move |row| Self { column, row })
    }

    /// The column that holds this cell.
    pub const fn column(self) -> Column {
        self.column
    }

    /// 0 to 5 from the bottom.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The cell so many columns to the right and rows up, if the board has one.
    pub(crate) fn offset(self, right: isize, up: isize) -> Option<Self> {
        let column = Column::from_index(self.column.index().checked_add_signed(right)?)?;
        Self::new(column, self.row().checked_add_signed(up)?)
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << (self.column.index() * bitboard::STRIDE + self.row())
    }
}

/// As its place in [`Cell::all`].
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8((self.column.index() * ROWS + self.row()) as u8)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let place = u8::deserialize(deserializer)?;
        Self::all().nth(place.into()).ok_or_else(|| de::Error::custom("not a cell"))
    }
}
