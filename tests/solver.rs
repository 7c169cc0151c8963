//! The exact solver, through its public interface.

mod solver_support;

use std::thread;

use fastrand::Rng;
use four_in_a_row::{
    game::{Column, Outcome, Position},
    solver::{Score, Solver, Stopped},
};
use solver_support::{children, position, random_position, reference, solve};

const FULL_BOARD: &str = "547125662261271266215743771576315353334444";

fn minimax(position: Position) -> i8 {
    match position.outcome() {
        Some(Outcome::Draw) => 0,
        Some(Outcome::Win(_)) => position.disc_count().div_ceil(2) as i8 - 22,
        None => children(position).map(|child| -minimax(child)).max().unwrap(),
    }
}

fn positions(
    discs: std::ops::RangeInclusive<usize>,
    count: usize,
) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(count as u64);
    (0..count).map(move |_| random_position(rng.usize(discs.clone()), &mut rng))
}

#[test]
fn late_positions_score_as_plain_minimax_does() {
    let mut solver = Solver::new(1);
    for position in positions(30..=41, 1500) {
        assert_eq!(solve(&mut solver, position).value(), minimax(position), "{position:?}");
    }
}

#[test]
fn a_mirror_image_has_the_same_score() {
    // Two solvers, as one would only read the second answer from its table.
    let (mut solver, mut other) = (Solver::new(4), Solver::new(4));
    for position in positions(14..=28, 300) {
        assert_eq!(solve(&mut solver, position), solve(&mut other, position.mirrored()));
    }
}

#[test]
fn a_position_scores_as_its_best_move_does() {
    let (mut solver, mut other) = (Solver::new(4), Solver::new(4));
    for position in positions(14..=41, 400) {
        let scores = other.analyze(position, &mut || false).unwrap();
        assert_eq!(scores.into_iter().max().flatten(), Some(solve(&mut solver, position)));
        assert_eq!(scores.map(|it| it.is_some()), Column::ALL.map(|it| position.play(it).is_ok()));
    }
}

#[test]
fn at_least_agrees_with_the_score_for_every_threshold() {
    let (mut solver, mut other) = (Solver::new(1), Solver::new(1));
    let mut thresholds: Vec<_> = (-18..=18).filter_map(Score::new).collect();
    for position in positions(16..=41, 200) {
        let score = solve(&mut solver, position);
        Rng::with_seed(position.disc_count() as u64).shuffle(&mut thresholds);
        for &threshold in &thresholds {
            let reaches = other.at_least(position, threshold, &mut || false);
            assert_eq!(reaches, Ok(score >= threshold), "{position:?} against {threshold}");
        }
    }
}

#[test]
fn finished_games_have_scores_and_no_moves() {
    let mut solver = Solver::new(1);
    for (moves, score) in
        [("1212121", Score::MIN), ("71212121", Score::MIN), (FULL_BOARD, Score::DRAW)]
    {
        assert_eq!(solve(&mut solver, position(moves)), score);
        assert_eq!(
            solver.at_least(position(moves), Score::DRAW, &mut || true),
            Ok(score == Score::DRAW)
        );
        assert_eq!(solver.analyze(position(moves), &mut || true), Ok([None; 7]));
    }
}

#[test]
fn a_search_stops_at_the_first_poll_that_says_so() {
    let (mut solver, mut polls) = (Solver::new(1), 0);
    let answer = solver.solve(Position::default(), &mut || {
        polls += 1;
        polls == 3
    });
    assert_eq!((answer, solver.nodes()), (Err(Stopped), 3 * 2048));
}

#[test]
fn searching_in_the_smallest_slices_costs_little_more() {
    let (mut whole, mut sliced) = (Solver::new(1), Solver::new(1));
    let mut slices = 0;
    for position in positions(11..=14, 48) {
        let attempts = std::iter::repeat_with(|| sliced.analyze(position, &mut || true));
        let scores = attempts.take(100_000).inspect(|_| slices += 1).flatten().next();
        assert_eq!(scores, whole.analyze(position, &mut || false).ok());
    }
    assert!(slices > 200, "only {slices} slices");
    assert!(sliced.nodes() < whole.nodes() * 21 / 20, "{sliced:?} against {whole:?}");
}

#[test]
fn an_abandoned_search_does_not_disturb_the_next() {
    let (mut solver, mut interrupted) = (Solver::new(1), Solver::new(1));
    for position in positions(12..=16, 30) {
        for child in children(position) {
            let _ = interrupted.solve(child, &mut || true);
        }
        assert_eq!(solve(&mut interrupted, position), solve(&mut solver, position));
    }
}

#[test]
fn clearing_makes_a_search_repeat_itself_exactly() {
    let (mut solver, position) = (Solver::new(2), position("444443265"));
    solve(&mut solver, position);
    let cold = solver.nodes();
    solve(&mut solver, position);
    assert_eq!(solver.nodes(), cold);
    solver.clear();
    solve(&mut solver, position);
    assert_eq!(solver.nodes(), 2 * cold);
}

#[test]
fn a_table_too_large_to_allocate_falls_back_to_one_that_works() {
    for mib in [0, usize::MAX] {
        let position = position(&FULL_BOARD[..31]);
        assert_eq!(solve(&mut Solver::new(mib), position).value(), minimax(position));
    }
}

#[test]
fn threads_over_one_table_agree_with_a_lone_solver() {
    let shared = Solver::new(1);
    let mut lone = Solver::new(4);
    for position in positions(9..=12, 12) {
        let expected = solve(&mut lone, position);
        thread::scope(|scope| {
            for mut solver in [shared.fork(), shared.fork(), shared.fork()] {
                scope.spawn(move || assert_eq!(solve(&mut solver, position), expected));
            }
        });
    }
}

fn assert_matches_reference(set: &str, count: usize) {
    let mut solver = Solver::new(64);
    for (moves, score) in reference(set).into_iter().take(count) {
        assert_eq!(solve(&mut solver, position(&moves)), score, "{set}: {moves}");
    }
}

#[test]
#[ignore = "needs FOUR_REFERENCE"]
fn the_quick_reference_sets_match() {
    for set in ["Test_L3_R1", "Test_L2_R1", "Test_L2_R2", "Test_L1_R1"] {
        assert_matches_reference(set, usize::MAX);
    }
    assert_matches_reference("Test_L1_R2", 100);
}

#[test]
#[ignore = "needs FOUR_REFERENCE, and takes a few minutes"]
fn the_slow_reference_sets_match() {
    assert_matches_reference("Test_L1_R2", usize::MAX);
    assert_matches_reference("Test_L1_R3", usize::MAX);
}
