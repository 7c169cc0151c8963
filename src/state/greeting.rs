//! What the first links of a game say of the person who sends them.
//!
//! ```text
//! b1416461      Black, with the first of the discs, and "Ada" as UTF-8 in hexadecimal
//! w0            White, with neither a disc nor a name
//! ```
//!
//! A chat leaves such letters and digits alone, as it would not a name.

use std::fmt;

use super::players::{Emblem, Name};
use crate::game::Disc;

const SIDES: [char; 2] = ['b', 'w'];

/// Whoever opens the link plays against this person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Greeting {
    pub side: Disc,
    pub name: Name,
    pub emblem: Option<Emblem>,
}

impl Greeting {
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut signs = text.chars();
        let (side, emblem) = (signs.next()?, signs.next()?.to_digit(10)? as usize);
        let hex = signs.as_str();
        let byte = |place| u8::from_str_radix(hex.get(place..place + 2)?, 16).ok();
        let name = (0..hex.len()).step_by(2).map(byte).collect::<Option<_>>()?;
        Some(Self {
            side: Disc::ALL.into_iter().find(|&disc| SIDES[disc as usize] == side)?,
            name: String::from_utf8(name).ok()?.into(),
            emblem: emblem.checked_sub(1).and_then(|index| Emblem::ALL.get(index)).copied(),
        })
    }
}

impl fmt::Display for Greeting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let emblem = self.emblem.map_or(0, |emblem| emblem as usize + 1);
        write!(f, "{}{emblem}", SIDES[self.side as usize])?;
        self.name.as_str().bytes().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}
