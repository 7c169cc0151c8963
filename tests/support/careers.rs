//! Scripted people play against Match my strength, from their first game on.

use std::ops::RangeInclusive;

use four_in_a_row::game::Disc;
use four_in_a_row::rating::{PlayerLevel, RatedGame, Rating};
use four_in_a_row::solver::Engine;

use super::arena::play_as;
use super::people::Person;

pub const GAMES: usize = 29;
/// Some games of a career, counted from 1, and the percentage that a person is to score in them.
pub const TARGETS: [(RangeInclusive<usize>, RangeInclusive<f64>); 2] =
    [(4..=9, 40.0..=65.0), (10..=GAMES, 45.0..=55.0)];

/// For each fresh start, the points from each game and the level shown after it.
pub struct Careers(Vec<[(f64, Option<PlayerLevel>); GAMES]>);

impl Careers {
    pub fn play(engine: &mut Engine, person: Person, colour: Disc, starts: u64) -> Self {
        let career = |start: u64| {
            let mut rating = Rating::default();
            std::array::from_fn(|round| {
                let (opponent, seed) = (rating.next_opponent(colour), 100 * start + round as u64);
                let moves = &play_as(engine, colour, person.into(), opponent.into(), seed);
                let outcome = moves.position().outcome().unwrap();
                let game = RatedGame { opponent, colour, moves, outcome };
                let points = f64::from(u8::from(game.is_win()) + u8::from(!game.is_loss())) / 2.0;
                (points, rating.record(game))
            })
        };
        Self((0..starts).map(career).collect())
    }

    /// In percent.
    pub fn score(&self, games: RangeInclusive<usize>) -> f64 {
        let played = self.0.iter().flat_map(|career| &career[games.start() - 1..*games.end()]);
        100.0 * mean(played.map(|&(points, _)| points))
    }

    /// After which game the level is first shown, on average.
    pub fn settled(&self) -> f64 {
        let hidden = self.0.iter().map(|career| career.partition_point(|it| it.1.is_none()));
        1.0 + mean(hidden.map(|games| games as f64))
    }

    /// The whole number that is shown at the end, on average.
    pub fn level(&self) -> f64 {
        mean(self.0.iter().map(|career| career[GAMES - 1].1.expect("it settles").number().into()))
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}
