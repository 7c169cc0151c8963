//! What the tests of the solver and of the book share.

use std::{env, fs, path::PathBuf};

use fastrand::Rng;
use four_in_a_row::{
    game::{Game, Outcome, Position},
    solver::{Score, Solver},
};

pub fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

pub fn solve(solver: &mut Solver, position: Position) -> Score {
    solver.solve(position, &mut || false).unwrap()
}

pub fn children(position: Position) -> impl Iterator<Item = Position> {
    position.legal_moves().map(move |column| position.play(column).unwrap())
}

/// An unfinished position after random moves, most of which do not give the game away.
pub fn random_position(discs: usize, rng: &mut Rng) -> Position {
    let is_live = |position: &Position| position.outcome().is_none();
    let mut position = Position::default();
    while position.disc_count() < discs {
        let is_careless = rng.u32(..20) == 0;
        let is_safe = |&child: &Position| {
            is_careless
                || children(child).all(|reply| !matches!(reply.outcome(), Some(Outcome::Win(_))))
        };
        let choices: Vec<_> = children(position).filter(is_live).filter(is_safe).collect();
        position = rng.choice(choices).unwrap_or_default();
    }
    position
}

/// Scores published by others, from a file of `moves score` lines in the folder `FOUR_REFERENCE`.
pub fn reference(name: &str) -> Vec<(String, Score)> {
    let folder =
        env::var_os("FOUR_REFERENCE").expect("FOUR_REFERENCE should name the sets' folder");
    let path = PathBuf::from(folder).join(name);
    let text = fs::read_to_string(&path).unwrap_or_else(|e| panic!("{}: {e}", path.display()));
    assert!(!text.is_empty(), "{} is empty", path.display());
    let parse = |line: &str| {
        let (moves, score) = line.split_once(' ').unwrap();
        (moves.to_owned(), Score::new(score.parse().unwrap()).unwrap())
    };
    text.lines().map(parse).collect()
}
