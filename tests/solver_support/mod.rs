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

/// Scores published by others, as lines of `moves score`; `None`, with a word, if they are absent.
pub fn reference(name: &str) -> Option<Vec<(String, Score)>> {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/reference");
    let path = env::var_os("FOUR_REFERENCE").map_or_else(beside, PathBuf::from).join(name);
    let Ok(text) = fs::read_to_string(&path) else {
        println!("skipped: there is no {}", path.display());
        return None;
    };
    let parse = |line: &str| {
        let (moves, score) = line.split_once(' ').unwrap();
        (moves.to_owned(), Score::new(score.parse().unwrap()).unwrap())
    };
    Some(text.lines().map(parse).collect())
}
