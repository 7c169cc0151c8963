//! Seeded matches.

use fastrand::Rng;
use four_in_a_row::game::{Column, Disc, Game, Outcome, Position};
use four_in_a_row::solver::{Book, Engine, Level, Strength};

use super::people::Person;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Computer(Strength),
    Scripted(Person),
}

impl From<Strength> for Player {
    fn from(strength: Strength) -> Self {
        Self::Computer(strength)
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self::Computer(level.into())
    }
}

impl From<Person> for Player {
    fn from(person: Person) -> Self {
        Self::Scripted(person)
    }
}

pub fn engine() -> Engine {
    let mut engine = Engine::default();
    engine.set_book(Book::built_in().unwrap());
    engine
}

pub fn level(number: u8) -> Strength {
    Strength::new(number).unwrap()
}

pub fn choose(
    engine: &mut Engine,
    position: Position,
    level: impl Into<Strength>,
    seed: u64,
) -> Column {
    engine.choose(position, level, seed, &mut || false).unwrap().unwrap()
}

pub fn play(
    engine: &mut Engine,
    black: impl Into<Player>,
    white: impl Into<Player>,
    seed: u64,
) -> Game {
    let (black, white) = (black.into(), white.into());
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::default();
    while game.position().outcome().is_none() {
        let position = game.position();
        let column = match if position.turn() == Disc::Black { black } else { white } {
            Player::Computer(level) => choose(engine, position, level, seed),
            Player::Scripted(person) => person.choose(position, engine, &mut rng),
        };
        game.play(column).unwrap();
    }
    game
}

/// A game in which `first` has `colour`.
pub fn play_as(
    engine: &mut Engine,
    colour: Disc,
    first: Player,
    second: Player,
    seed: u64,
) -> Game {
    match colour {
        Disc::Black => play(engine, first, second, seed),
        Disc::White => play(engine, second, first, seed),
    }
}

/// The first player's share of the points, in percent. Colours alternate, and a draw is half.
pub fn score(
    engine: &mut Engine,
    first: impl Into<Player>,
    second: impl Into<Player>,
    games: u64,
) -> f64 {
    let (first, second) = (first.into(), second.into());
    let points = |seed: u64| {
        let colour = Disc::ALL[seed as usize % 2];
        match play_as(engine, colour, first, second, seed).position().outcome() {
            Some(Outcome::Win(winner)) => f64::from(winner == colour),
            _ => 0.5,
        }
    };
    100.0 * (0..games).map(points).sum::<f64>() / games as f64
}

/// Every unfinished position of some seeded games.
pub fn positions(black: impl Into<Player>, white: impl Into<Player>, games: u64) -> Vec<Position> {
    let (mut engine, black, white) = (engine(), black.into(), white.into());
    let mut positions = Vec::new();
    for seed in 0..games {
        let game = play(&mut engine, black, white, seed);
        positions.extend(game.positions().take(game.moves().len()));
    }
    positions
}
