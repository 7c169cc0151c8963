//! How likely each level is to be the player's.
//!
//! Only arithmetic and square roots are used, which round alike on every device, so the same games
//! give the same level everywhere.

use super::RatedGame;
use super::slips::Slips;
use crate::game::{Disc, Outcome};
use crate::solver::Strength;

/// Levels from 0 to 22 are weighed, since a player can be off either end of the scale.
const POINTS: usize = 22 * POINTS_PER_LEVEL + 1;
const POINTS_PER_LEVEL: usize = 2;
/// The odds of winning grow by this for each point, which makes 65% against the level below.
const ODDS_PER_POINT: f32 = 1.35;
/// Among beginners, each point is this much rarer than the one below.
const RARITY_PER_POINT: f32 = 0.8;
/// Some newcomers have played before, and might be at any point.
const PRACTISED_WEIGHT: f32 = 0.03;
/// The share of each weight that moves to either neighbour between games, as people change.
const DRIFT: f32 = 0.08;
/// No weight falls below this, so that a long record can still be outgrown.
const LEAST_WEIGHT: f32 = 1e-6;
/// The share of its chances that a player misses: at level 0, less for each point, and at least.
const MISSES_AT_ZERO: f32 = 0.52;
const MISSES_PER_POINT: f32 = 0.0235;
const FEWEST_MISSES: f32 = 0.08;

/// The odds of a player at each point against one at level 0.
const ODDS: [f32; POINTS] = powers(ODDS_PER_POINT);

#[derive(Clone, Debug, PartialEq)]
pub struct Belief([f32; POINTS]);

impl Default for Belief {
    fn default() -> Self {
        Self(powers(RARITY_PER_POINT).map(|beginners| beginners + PRACTISED_WEIGHT))
    }
}

impl Belief {
    pub fn learn_result(&mut self, game: RatedGame) {
        let opposing = odds_at(par(game.opponent, game.colour));
        let before = self.0;
        for (point, weight) in self.0.iter_mut().enumerate() {
            let neighbours = before[point.saturating_sub(1)] + before[(point + 1).min(POINTS - 1)];
            let drifted = (1.0 - 2.0 * DRIFT) * *weight + DRIFT * neighbours;
            let own = ODDS[point];
            let share = match game.outcome {
                Outcome::Win(winner) if winner == game.colour => own,
                Outcome::Win(_) => opposing,
                // Half a win and half a loss.
                Outcome::Draw => (own * opposing).sqrt(),
            };
            *weight = drifted * share / (own + opposing);
        }
        self.normalise();
    }

    /// Each chance counts as half of one, since a player's errors are not independent.
    pub fn learn_moves(&mut self, slips: Slips) {
        for (point, weight) in self.0.iter_mut().enumerate() {
            let misses = (MISSES_AT_ZERO - MISSES_PER_POINT * point as f32).max(FEWEST_MISSES);
            for chance in 0..slips.chances {
                *weight *= if chance < slips.missed { misses } else { 1.0 - misses }.sqrt();
            }
        }
        self.normalise();
    }

    fn normalise(&mut self) {
        let total: f32 = self.0.iter().sum();
        self.0.iter_mut().for_each(|weight| *weight = (*weight / total).max(LEAST_WEIGHT));
    }

    pub fn mean(&self) -> f32 {
        self.average(|level| level)
    }

    /// The standard deviation, in levels.
    pub fn doubt(&self) -> f32 {
        let mean = self.mean();
        self.average(|level| (level - mean) * (level - mean)).sqrt()
    }

    fn average(&self, of: impl Fn(f32) -> f32) -> f32 {
        let level = |point| point as f32 / POINTS_PER_LEVEL as f32;
        let sum: f32 = self.0.iter().enumerate().map(|(point, w)| w * of(level(point))).sum();
        sum / self.0.iter().sum::<f32>()
    }
}

/// The level that a player needs as `colour` for an even game against `opponent`.
pub fn par(opponent: Strength, colour: Disc) -> f32 {
    // What dropping first is worth, in levels. It counts for more as errors grow rare.
    let first_drop = match opponent.number() {
        ..=16 => 0.3,
        17 | 18 => 0.5,
        19 => 1.2,
        _ => 1.8,
    };
    f32::from(opponent.number()) + if colour == Disc::Black { -first_drop } else { first_drop }
}

fn odds_at(level: f32) -> f32 {
    let point = level * POINTS_PER_LEVEL as f32;
    let below = (point as usize).min(POINTS - 1);
    ODDS[below] * (1.0 + (point - below as f32) * (ODDS_PER_POINT - 1.0))
}

const fn powers(base: f32) -> [f32; POINTS] {
    let mut powers = [1.0; POINTS];
    let mut point = 1;
    while point < POINTS {
        powers[point] = powers[point - 1] * base;
        point += 1;
    }
    powers
}
