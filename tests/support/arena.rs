//! Seeded matches, shared by the level tests and the tournament benchmark.

use fastrand::Rng;
use four_in_a_row::game::{Column, Disc, Game, Outcome, Position};
use four_in_a_row::solver::{Book, Engine, Level};

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Computer(Level),
    /// Takes wins and blocks threes, and otherwise drops at random.
    Novice,
}

pub fn engine() -> Engine {
    let mut engine = Engine::default();
    engine.set_book(Book::built_in().unwrap());
    engine
}

pub fn choose(engine: &mut Engine, position: Position, level: Level, seed: u64) -> Column {
    engine.choose(position, level, seed, &mut || false).unwrap().unwrap()
}

pub fn wins_at_once(position: Position) -> Vec<Column> {
    let wins = |&column: &Column| {
        matches!(position.play(column).unwrap().outcome(), Some(Outcome::Win(_)))
    };
    position.legal_moves().filter(wins).collect()
}

/// The columns in which the opponent would win if it were their turn.
pub fn must_block(position: Position) -> Vec<Column> {
    let threatened = |&column: &Column| {
        let mut elsewhere = position.legal_moves().filter(|&other| other != column);
        elsewhere.any(|other| wins_at_once(position.play(other).unwrap()).contains(&column))
    };
    position.legal_moves().filter(threatened).collect()
}

fn novice(position: Position, rng: &mut Rng) -> Column {
    let options = [wins_at_once(position), must_block(position), position.legal_moves().collect()];
    options.into_iter().find_map(|columns| rng.choice(columns)).unwrap()
}

pub fn play(engine: &mut Engine, black: Player, white: Player, seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::default();
    while game.position().outcome().is_none() {
        let position = game.position();
        let column = match if position.turn() == Disc::Black { black } else { white } {
            Player::Computer(level) => choose(engine, position, level, seed),
            Player::Novice => novice(position, &mut rng),
        };
        game.play(column).unwrap();
    }
    game
}

/// The first player's share of the points, in percent. Colours alternate, and a draw is half.
pub fn score(engine: &mut Engine, first: Player, second: Player, games: u64) -> f64 {
    let points = |seed: u64| {
        let (colour, game) = match seed % 2 {
            0 => (Disc::Black, play(engine, first, second, seed)),
            _ => (Disc::White, play(engine, second, first, seed)),
        };
        match game.position().outcome() {
            Some(Outcome::Win(winner)) => f64::from(winner == colour),
            _ => 0.5,
        }
    };
    100.0 * (0..games).map(points).sum::<f64>() / games as f64
}
