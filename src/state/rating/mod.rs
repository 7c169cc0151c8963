//! The player's level on the computer's scale, and the opponent that matches it.
//!
//! The method is Bayesian Elo: Elo's curve gives the chance of each result, and Bayes's rule weighs
//! every level that the player might have. Glicko approximates the same weights by a bell curve,
//! which a newcomer's run of wins narrows long before it reaches their level.

mod belief;
mod lost;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

use self::belief::Belief;
pub use self::lost::is_plainly_lost;
use crate::game::{Disc, Outcome};
use crate::solver::Strength;

/// Beating one level again and again says little about those far above it.
const MOST_ABOVE_BEST: u8 = 4;

/// A whole round against the computer, played without help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedGame {
    pub opponent: Strength,
    /// The player's colour.
    pub colour: Disc,
    /// A resignation is a win for the other colour.
    pub outcome: Outcome,
}

/// From 1.0 to 20.0, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerLevel(u8);

impl PlayerLevel {
    fn nearest(level: f32) -> Self {
        let (lowest, highest) = (Strength::LOWEST.number(), Strength::HIGHEST.number());
        Self(((level * 10.0 + 0.5) as u8).clamp(10 * lowest, 10 * highest))
    }

    /// The whole number that is shown.
    pub const fn number(self) -> u8 {
        self.0 / 10
    }

    /// The opponent of that number.
    pub fn strength(self) -> Strength {
        Strength::new(self.number()).unwrap_or(Strength::LOWEST)
    }

    /// How far it is to the next whole number, from 0 to 90.
    pub const fn progress_percent(self) -> u8 {
        10 * (self.0 % 10)
    }

    /// From 10 to 200.
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

/// What the rated games so far say of the player. Collect it from them, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rating {
    belief: Belief,
    level: Option<PlayerLevel>,
    /// The number of the highest level beaten or drawn with; 0 if none.
    best_held: u8,
}

impl Rating {
    /// Takes in the next game, and returns the level after it.
    pub fn record(&mut self, game: RatedGame) -> PlayerLevel {
        self.belief.learn(game);
        if game.outcome != Outcome::Win(game.colour.other()) {
            self.best_held = self.best_held.max(game.opponent.number());
        }
        let ceiling = f32::from(self.best_held + MOST_ABOVE_BEST);
        let level = PlayerLevel::nearest(self.belief.mean().min(ceiling));
        // A foregone result teaches less than time blurs, which could move the mean the wrong way.
        let level = match (self.level, game.outcome) {
            (Some(before), Outcome::Win(winner)) if winner == game.colour => level.max(before),
            (Some(before), Outcome::Win(_)) => level.min(before),
            _ => level,
        };
        *self.level.insert(level)
    }

    /// `None` before the first rated game.
    #[cfg(test)]
    pub fn level(&self) -> Option<PlayerLevel> {
        self.level
    }

    /// The level that comes nearest to an even game for the player as `colour`.
    pub fn next_opponent(&self, colour: Disc) -> Strength {
        let level = self.belief.mean();
        let gap = |&opponent: &Strength| (belief::par(opponent, colour) - level).abs();
        // A newcomer begins at level 2 and climbs by two at most, and later by three or four.
        let reach = self.best_held + 2 + self.best_held / 8;
        Strength::all()
            .filter(|opponent| opponent.number() <= reach)
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .unwrap_or(Strength::LOWEST)
    }
}

impl FromIterator<RatedGame> for Rating {
    fn from_iter<I: IntoIterator<Item = RatedGame>>(oldest_first: I) -> Self {
        let mut rating = Self::default();
        for game in oldest_first {
            rating.record(game);
        }
        rating
    }
}
