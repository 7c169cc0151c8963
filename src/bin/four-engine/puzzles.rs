//! `four-engine puzzles`: at most one puzzle from each game, so that no two look alike.

use std::collections::HashSet;
use std::io::{self, Write};

use fastrand::Rng;
use four_in_a_row::coach::{Puzzle, PuzzleGoal};
use four_in_a_row::game::Game;
use four_in_a_row::solver::{Engine, Level};

use crate::{answer::progress_bar, arguments::PuzzleOptions, engine_with_book, failure::Failure};

/// Earlier positions have few tactics, and judging a wrong move there would keep a phone waiting.
const FEWEST_DISCS: usize = 12;
/// Later positions leave too few columns to choose from.
const MOST_DISCS: usize = 30;
const CARELESS_PERCENT: u32 = 15;

pub fn mine(options: &PuzzleOptions) -> Result<(), Failure> {
    let mut engine = engine_with_book()?;
    let mut rng = Rng::with_seed(options.seed);
    let mut wanted = [options.each; Puzzle::LONGEST_WIN + 1];
    let mut seen = HashSet::new();
    let progress = progress_bar(Some(wanted.iter().copied().map(u64::from).sum()), "puzzles");
    while wanted.iter().any(|&count| count > 0) {
        let mut game = imperfect_game(&mut engine, &mut rng)?;
        let mut found = Vec::new();
        for discs in (FEWEST_DISCS..=MOST_DISCS.min(game.moves().len())).rev() {
            game.truncate(discs);
            if !seen.contains(&game.position()) {
                found.extend(Puzzle::find(&mut engine, &game, &mut || false)?);
            }
        }
        rng.shuffle(&mut found);
        let scarcest = found.iter().max_by_key(|puzzle| wanted[kind(puzzle)]);
        if let Some(puzzle) = scarcest.filter(|puzzle| wanted[kind(puzzle)] > 0) {
            wanted[kind(puzzle)] -= 1;
            seen.extend([puzzle.game().position(), puzzle.game().position().mirrored()]);
            progress.suspend(|| writeln!(io::stdout(), "{puzzle}")).map_err(Failure::Output)?;
            progress.inc(1);
        }
    }
    Ok(())
}

/// Its place among the kinds that are wanted.
fn kind(puzzle: &Puzzle) -> usize {
    match puzzle.goal() {
        PuzzleGoal::WinIn(discs) => discs,
        PuzzleGoal::Save => 0,
    }
}

/// Medium against Medium, each with a careless move now and then.
fn imperfect_game(engine: &mut Engine, rng: &mut Rng) -> Result<Game, Failure> {
    let mut game = Game::default();
    loop {
        let level = if rng.u32(..100) < CARELESS_PERCENT { Level::Easy } else { Level::Medium };
        let column = engine.choose(game.position(), level, rng.u64(..), &mut || false)?;
        if column.is_none_or(|column| game.play(column).is_err()) {
            return Ok(game);
        }
    }
}
