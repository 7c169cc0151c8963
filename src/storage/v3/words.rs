//! The values that are stored as words or letters.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::{Cell, Disc, Grid};
use crate::state::{
    BoardColour, Colour, Emblem, Mode, Origin, Seat, Speed, TextSize, Theme, TimeLimit,
};
use crate::study::Help;

/// Unlike a derive, this keeps the stored words apart from the names in the code, and is smaller.
macro_rules! words {
    ($($type:ident { $($variant:ident $word:literal),+ })+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(match self { $(Self::$variant => $word),+ })
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok([$(Self::$variant),+][place_among(&[$($word),+], deserializer)?])
            }
        }
    )+};
}

fn place_among<'de, D: Deserializer<'de>>(
    words: &[&str],
    deserializer: D,
) -> Result<usize, D::Error> {
    let read = String::deserialize(deserializer)?;
    words.iter().position(|word| *word == read).ok_or_else(|| D::Error::custom("unknown word"))
}

words! {
    Origin { Game "game", Puzzle "puzzle", Opening "opening" }
    Seat { First "first", Second "second" }
    Mode { Computer "computer", Friend "friend", ByLink "by_link" }
    Colour { Black "black", White "white", Random "random" }
    Emblem { Heart "heart", Sun "sun", Leaf "leaf", Moon "moon", Bolt "bolt", Drop "drop" }
    Help { None "none", Threats "threats", Traps "traps" }
    TimeLimit { TenSecondsAMove "ten_seconds_a_move", OneMinute "one_minute", ThreeMinutes "three_minutes" }
    TextSize { Normal "normal", Large "large", Larger "larger", Largest "largest" }
    Speed { Fast "fast", Normal "normal", Slow "slow" }
    Theme { System "system", Light "light", Dark "dark" }
    BoardColour { Teal "teal", Wood "wood", Blue "blue" }
}

const LETTERS: [(char, Option<Disc>); 3] =
    [('.', None), ('b', Some(Disc::Black)), ('w', Some(Disc::White))];

/// A letter for each cell, column by column and from the bottom.
pub fn read_grid(text: &str) -> Option<Grid> {
    let (mut grid, mut letters) = (Grid::default(), text.chars());
    for cell in Cell::all() {
        let letter = letters.next()?;
        grid.set(cell, LETTERS.iter().find(|(other, _)| *other == letter)?.1);
    }
    Some(grid)
}

pub fn write_grid(grid: Grid) -> String {
    let letter = |cell| LETTERS.iter().find(|(_, disc)| *disc == grid.disc_at(cell));
    Cell::all().filter_map(letter).map(|(letter, _)| letter).collect()
}
