//! Plays the levels against each other and a novice. Fails if a pairing misses its target.

#[path = "../tests/support/arena.rs"]
mod arena;

use std::process::ExitCode;

use arena::Player::{Computer, Novice};
use four_in_a_row::solver::Level::{Easy, Hard, Medium, Perfect};

const GAMES: u64 = 200;

fn main() -> ExitCode {
    let pairings = [
        (Novice, Computer(Easy), 65.0..=100.0),
        (Novice, Computer(Medium), 0.0..=25.0),
        (Computer(Medium), Computer(Easy), 85.0..=100.0),
        (Computer(Hard), Computer(Medium), 80.0..=100.0),
        (Computer(Perfect), Computer(Hard), 70.0..=100.0),
    ];
    let mut engine = arena::engine();
    let mut status = ExitCode::SUCCESS;
    for (first, second, target) in pairings {
        let score = arena::score(&mut engine, first, second, GAMES);
        println!("{first:?} scores {score:.1}% against {second:?} (target {target:?})");
        if !target.contains(&score) {
            status = ExitCode::FAILURE;
        }
    }
    status
}
