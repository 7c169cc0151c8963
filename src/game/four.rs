use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::bitboard::{BOARD, STEPS};
use super::{Cell, Cells, Column};

/// Four cells in a row, whatever is on them.
///
/// It is written as its two ends, each a column and a row from 1: `42-72`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Four(Cells);

impl Four {
    /// Every way of making four in a row.
    pub const ALL: &[Self; 69] = &{
        let (mut fours, mut count, mut candidate) = ([Self(Cells::NONE); 69], 0, 0);
        while candidate < 64 * STEPS.len() {
            let step = STEPS[candidate / 64];
            let bits = (1u64 | 1 << step | 1 << (2 * step) | 1 << (3 * step)) << (candidate % 64);
            if (bits & BOARD).count_ones() == 4 {
                fours[count] = Self(Cells::from_bits(bits));
                count += 1;
            }
            candidate += 1;
        }
        assert!(count == fours.len());
        fours
    };

    /// The left end, or the lower of an upright four, and then the other.
    pub fn ends(self) -> [Cell; 2] {
        let mut cells = self.0.into_iter();
        [cells.next(), cells.last()].map(|end| end.expect("a four has four cells"))
    }

    /// The same four seen from behind the board.
    #[must_use]
    pub fn mirrored(self) -> Self {
        Self(Cells::from_bits(super::bitboard::mirrored(self.0.bits())))
    }

    pub(crate) const fn cells(self) -> Cells {
        self.0
    }

    /// Reads what `Display` wrote.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let &[a, b, b'-', c, d] = text.as_bytes() else { return None };
        let index = |digit: u8| usize::from(digit.wrapping_sub(b'1'));
        let cell = |column, row| Cell::new(Column::from_index(index(column))?, index(row));
        let ends = [cell(a, b)?, cell(c, d)?];
        Self::ALL.iter().copied().find(|four| four.ends() == ends)
    }
}

impl fmt::Display for Four {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = self.ends();
        write!(f, "{}{}-{}{}", from.column(), from.row() + 1, to.column(), to.row() + 1)
    }
}

impl fmt::Debug for Four {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Four {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Four {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("not a four"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_four_is_read_as_it_is_written_and_nothing_else_is() {
        for &four in Four::ALL {
            assert_eq!(Four::read(&four.to_string()), Some(four));
        }
        assert_eq!(Four::read("15-42").map(Four::mirrored), Four::read("42-75"));
        for text in ["", "11-51", "11-43", "01-31", "14-17", "42-72 "] {
            assert_eq!(Four::read(text), None, "{text}");
        }
    }
}
