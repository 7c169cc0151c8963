//! What is known about a game beyond its moves.

use serde::{Deserialize, Serialize};

use crate::game::Disc;
use crate::solver::Strength;

/// Who played a game, and how it began and ended. The default is two ordinary people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circumstances {
    /// The side that the coach speaks to, if it is only one.
    pub learner: Option<Disc>,
    /// The learner's level, if it is known.
    pub level: Option<Strength>,
    /// The level of the learner's opponent, if that is the computer.
    pub computer: Option<Strength>,
    /// How many of the first moves were set up, and not played. They are never judged.
    pub preset: usize,
    /// Who resigned or ran out of time.
    pub forfeiter: Option<Disc>,
}

/// It rarely misses a three, and often walks into a double threat.
const ORDINARY: Strength = Strength::new(7).unwrap();

impl Circumstances {
    /// Black's and White's.
    pub fn levels(self) -> [Strength; 2] {
        let level = |disc| if self.learner == Some(disc) { self.level } else { self.computer };
        Disc::ALL.map(|disc| level(disc).unwrap_or(ORDINARY))
    }

    /// Only theory counts against an opponent that never errs.
    pub(crate) fn is_against_perfect(self) -> bool {
        self.computer == Some(Strength::HIGHEST)
    }
}
