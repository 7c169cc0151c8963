//! The coach's claims, each checked against the rules or the solver.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;

use super::puzzle::best_move::BestMove;
use super::*;
use crate::game::{Cell, Column, Disc, Game, Outcome, Position};
use crate::solver::{Book, Engine, Level, Score};

pub fn engine() -> Engine {
    let mut engine = Engine::default();
    engine.set_book(Book::built_in().unwrap());
    engine
}

fn loose_game(engine: &mut Engine, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::default(), Rng::with_seed(seed));
    let mut level = || if rng.u32(..5) == 0 { Level::Easy } else { Level::Medium };
    while let Some(column) = engine.choose(game.position(), level(), seed, &mut || false).unwrap() {
        game.play(column).unwrap();
    }
    game
}

pub fn columns(engine: &mut Engine, position: Position) -> Vec<(Column, Score)> {
    let scores = engine.solver().analyze(position, &mut || false).unwrap();
    Column::ALL
        .into_iter()
        .zip(scores)
        .filter_map(|(column, score)| Some((column, score?)))
        .collect()
}

pub fn best_move(engine: &mut Engine, position: Position) -> Option<BestMove> {
    BestMove::find(engine.solver(), position, &mut || false).unwrap()
}

/// Whether a disc in `cell` would make four, by walking the board.
fn completes_a_line(position: Position, disc: Disc, cell: Cell) -> bool {
    let run = |right: isize, up: isize| {
        (1..)
            .take_while(|i| {
                cell.offset(i * right, i * up).and_then(|c| position.disc_at(c)) == Some(disc)
            })
            .count()
    };
    position.disc_at(cell).is_none()
        && [(1, 0), (0, 1), (1, 1), (1, -1)]
            .iter()
            .any(|&(right, up)| run(right, up) + run(-right, -up) >= 3)
}

#[test]
fn an_outlook_counts_the_discs_that_best_play_then_takes() {
    let mut engine = engine();
    for seed in 0..60 {
        let start = loose_game(&mut engine, seed).prefix(16 + seed as usize % 2).position();
        let Some(first) = best_move(&mut engine, start) else { continue };
        let mut position = start;
        while let Some(best_move) = best_move(&mut engine, position) {
            position = position.play(best_move.column).unwrap();
        }
        let discs = (position.disc_count() - start.disc_count()).div_ceil(2);
        let expected = match position.outcome().unwrap() {
            Outcome::Draw => Outlook::Draw,
            Outcome::Win(winner) if winner == start.turn() => Outlook::WinIn(discs),
            Outcome::Win(_) => Outlook::LossIn(discs),
        };
        assert_eq!(Outlook::of(start, first.score), expected);
    }
}

#[test]
fn verdicts_follow_their_definitions() {
    // With ten discs down, 16 is a win at once, and -16 and -15 are losses in one and in two.
    let position = "1234567123".parse::<Game>().unwrap().position();
    for (best, played, verdict) in [
        (3, 3, Verdict::Best),
        (-16, -16, Verdict::Best),
        (1, 0, Verdict::Mistake),
        (0, -1, Verdict::Mistake),
        (16, -16, Verdict::Mistake),
        (16, 15, Verdict::Slip),
        (-14, -15, Verdict::Slip),
        (-1, -16, Verdict::Slip),
        (15, 1, Verdict::Good),
        (-1, -14, Verdict::Good),
        (-15, -16, Verdict::Good),
    ] {
        let [best, played] = [best, played].map(|value| Score::new(value).unwrap());
        assert_eq!(Verdict::of(position, best, played), verdict, "{best} against {played}");
    }
}

pub fn shipped_puzzles() -> Vec<Puzzle> {
    include_str!("../../assets/puzzles.tsv")
        .lines()
        .map(|line| Puzzle::parse(line).unwrap())
        .collect()
}

#[test]
fn every_shipped_puzzle_is_distinct_and_has_exactly_its_solution() {
    let (mut engine, mut seen, puzzles) = (engine(), HashSet::new(), shipped_puzzles());
    assert!(puzzles.len() >= 1000);
    for puzzle in &puzzles {
        let position = puzzle.game().position();
        assert!(!seen.contains(&position), "{puzzle}");
        seen.extend([position, position.mirrored()]);
        for (column, score) in columns(&mut engine, position) {
            let is_sound =
                match (puzzle.goal(), column == puzzle.solution(), Outlook::of(position, score)) {
                    (PuzzleGoal::Save, true, _) => {
                        score >= Score::DRAW
                            && !completes_a_line(
                                position,
                                position.turn().other(),
                                position.landing_cell(column).unwrap(),
                            )
                    }
                    (PuzzleGoal::Save, false, outlook) => matches!(outlook, Outlook::LossIn(..=4)),
                    (PuzzleGoal::WinIn(discs), true, outlook) => outlook == Outlook::WinIn(discs),
                    (PuzzleGoal::WinIn(discs), false, outlook) => {
                        !matches!(outlook, Outlook::WinIn(other) if other <= discs)
                    }
                };
            assert!(is_sound, "{puzzle}: column {column} scores {score}");
        }
    }
    let goals = (1..=Puzzle::LONGEST_WIN).map(PuzzleGoal::WinIn).chain([PuzzleGoal::Save]);
    assert_eq!(puzzles.iter().map(Puzzle::goal).collect::<HashSet<_>>(), goals.collect());
}

#[test]
fn a_puzzle_accepts_exactly_the_moves_that_still_win_in_time() {
    let (mut engine, mut kinds) = (engine(), HashSet::new());
    for puzzle in shipped_puzzles().into_iter().step_by(9) {
        let found = Puzzle::find(&mut engine, puzzle.game(), &mut || false).unwrap().unwrap();
        assert_eq!(found, puzzle);
        let (mut position, mut discs) = (Some(puzzle.game().position()), 0);
        while let Some(before) = position.take() {
            discs += 1;
            let scores = columns(&mut engine, before);
            for &(column, score) in &scores {
                let after = before.play(column).unwrap();
                let trial = puzzle.judge(
                    after,
                    best_move(&mut engine, after).map(|reply| (reply.column, reply.score)),
                );
                let is_right = scores.iter().all(|&(_, other)| other <= score);
                assert_eq!(
                    matches!(trial, Trial::Solved | Trial::Continues(_)),
                    is_right,
                    "{puzzle}"
                );
                assert_eq!(
                    matches!(trial, Trial::Slower(_)),
                    !is_right && score > Score::DRAW,
                    "{puzzle}"
                );
                kinds.insert(discriminant(&trial));
                if let Trial::Continues(defence) = trial {
                    position = after.play(defence).ok();
                }
            }
        }
        // Had the defence not been the most stubborn, the win would have come sooner.
        let is_save = discs == 1 && puzzle.goal() == PuzzleGoal::Save;
        assert!(is_save || puzzle.goal() == PuzzleGoal::WinIn(discs), "{puzzle}");
    }
    assert_eq!(kinds.len(), 4);
}
