//! The level as the player sees it.

use crate::solver::Strength;

const TENTHS: u8 = 10;

/// A whole number from 1 to 20, and the progress to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerLevel(u8);

impl PlayerLevel {
    /// An exact match for an opponent is halfway through that number, where it does not flicker.
    pub(super) fn nearest(level: f32) -> Self {
        let (lowest, highest) = (Strength::LOWEST.number(), Strength::HIGHEST.number());
        let tenths = (level + 0.5) * f32::from(TENTHS);
        Self((tenths as u8).clamp(TENTHS * lowest, TENTHS * highest + TENTHS - 1))
    }

    /// One game's step: a level at most, and only in a direction that the result allows. A foregone
    /// result teaches less than time blurs, which could move the estimate the wrong way.
    pub(super) fn towards(self, estimate: Self, may_fall: bool, may_rise: bool) -> Self {
        let lowest = self.0 - TENTHS * u8::from(may_fall);
        Self(estimate.0.clamp(lowest, self.0 + TENTHS * u8::from(may_rise)))
    }

    /// The whole number.
    pub const fn number(self) -> u8 {
        self.0 / TENTHS
    }

    /// The opponent of that number, who is about as strong.
    pub fn strength(self) -> Strength {
        Strength::new(self.number()).unwrap_or(Strength::LOWEST)
    }

    /// How far it is to the next whole number, from 0 to 90.
    pub const fn progress_percent(self) -> u8 {
        100 / TENTHS * (self.0 % TENTHS)
    }

    /// The whole number and the progress together, from 10 to 209.
    pub const fn tenths(self) -> u8 {
        self.0
    }
}
