//! How likely each level is to be the player's.
//!
//! Only arithmetic and square roots are used, which round alike on every device, so the same games
//! give the same level everywhere.

use super::RatedGame;
use crate::game::{Disc, Outcome};
use crate::solver::Strength;

/// Levels from 0 to 22 are weighed, since a player can be off either end of the scale.
const POINTS: usize = 22 * POINTS_PER_LEVEL + 1;
const POINTS_PER_LEVEL: usize = 2;
/// The odds of winning grow by this for each point, which makes 66% against the level below.
const ODDS_PER_POINT: f32 = 1.4;
/// Among beginners, each point is this much rarer than the one below.
const RARITY_PER_POINT: f32 = 0.75;
/// Some newcomers have played before, and might be at any point.
const PRACTISED_WEIGHT: f32 = 0.02;
/// The share of each weight that moves to either neighbour between games, as people change.
const DRIFT: f32 = 0.06;
/// No weight falls below this, so that a long record can still be outgrown.
const LEAST_WEIGHT: f32 = 1e-6;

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
    pub fn learn(&mut self, game: RatedGame) {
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
        let total: f32 = self.0.iter().sum();
        self.0.iter_mut().for_each(|weight| *weight = (*weight / total).max(LEAST_WEIGHT));
    }

    pub fn mean(&self) -> f32 {
        let moment: f32 = self.0.iter().enumerate().map(|(point, w)| point as f32 * w).sum();
        moment / self.0.iter().sum::<f32>() / POINTS_PER_LEVEL as f32
    }
}

/// The level that a player needs as `colour` for an even game against `opponent`.
pub fn par(opponent: Strength, colour: Disc) -> f32 {
    // What dropping first is worth, in levels. It counts for more as errors grow rare.
    let first_drop = match opponent.number() {
        ..=16 => 0.3,
        17 | 18 => 0.5,
        _ => 1.2,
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
