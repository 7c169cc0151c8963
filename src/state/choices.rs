use serde::{Deserialize, Serialize};

use super::{Occasion, Round};
use crate::game::Disc;
use crate::solver::Level;

/// What was last chosen on the New game sheet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub mode: Mode,
    pub colour: Colour,
    pub level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Computer,
    Friend,
}

/// The player's discs against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Black,
    White,
    Random,
}

impl Default for Choices {
    fn default() -> Self {
        Self { mode: Mode::Computer, colour: Colour::Black, level: Level::Medium }
    }
}

impl Choices {
    pub(super) fn round(self, occasion: Occasion) -> Round {
        let (level, disc) = match (self.mode, self.colour) {
            (Mode::Friend, _) => (None, Disc::Black),
            (Mode::Computer, Colour::Black) => (Some(self.level), Disc::Black),
            (Mode::Computer, Colour::White) => (Some(self.level), Disc::White),
            (Mode::Computer, Colour::Random) => (Some(self.level), occasion.toss()),
        };
        Round::new(level, disc, occasion)
    }
}
