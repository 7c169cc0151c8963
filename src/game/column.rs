use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::COLUMNS;

/// One of the seven columns. It is shown as its number, 1 to 7 from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// Every column, from the left.
    pub const ALL: [Self; COLUMNS] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub(crate) const CENTRE_FIRST: [Self; COLUMNS] =
        [Self(3), Self(2), Self(4), Self(1), Self(5), Self(0), Self(6)];

    /// The middle column.
    pub const CENTRE: Self = Self(3);

    /// The column at `index`, 0 to 6 from the left.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < COLUMNS { Some(Self(index as u8)) } else { None }
    }

    /// The column that a digit from `'1'` to `'7'` names.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::from_index((digit.to_digit(10)? as usize).checked_sub(1)?)
    }

    /// 0 to 6 from the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 1 to 7 from the left, as people count.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The column as far from the other edge.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self(COLUMNS as u8 - 1 - self.0)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Serialize for Column {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0 + 1)
    }
}

impl<'de> Deserialize<'de> for Column {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = usize::from(u8::deserialize(deserializer)?).checked_sub(1);
        index
            .and_then(Self::from_index)
            .ok_or_else(|| de::Error::custom("not a column from 1 to 7"))
    }
}
