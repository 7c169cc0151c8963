use std::collections::HashSet;

use super::*;
use crate::coach::lessons::CHALLENGE;
use crate::coach::tests::shipped_puzzles;
use crate::coach::{Puzzle, PuzzleGoal};

#[derive(Clone, Copy, PartialEq)]
enum Solving {
    FirstTry,
    WithHelp,
    GivenUp,
}

/// As the daily puzzle of `daily`, or else as practice on day 0.
fn finish(progress: &mut Progress, puzzle: &Puzzle, result: Solving, daily: Option<Day>) {
    let (today, is_unaided) = (daily.unwrap_or_default(), result == Solving::FirstTry);
    if !is_unaided {
        progress.apply(Practice::Stumble(puzzle.game().clone()), today);
    }
    if result != Solving::GivenUp {
        let attempt = Attempt { puzzle: puzzle.clone(), is_unaided, daily };
        progress.apply(Practice::FinishPuzzle(attempt), today);
    }
}

#[test]
fn difficulty_follows_the_player_and_no_puzzle_comes_twice() {
    let puzzles = shipped_puzzles();
    for ability in [30, 70] {
        let (mut progress, mut seen) = (Progress::default(), Vec::new());
        for _ in 0..60 {
            let puzzle = progress.next(&puzzles, Level::Easy.into()).unwrap();
            assert!(!seen.contains(&puzzle));
            seen.push(puzzle);
            let result =
                if puzzle.difficulty() <= ability { Solving::FirstTry } else { Solving::WithHelp };
            finish(&mut progress, puzzle, result, None);
        }
        assert!(seen[40..].iter().all(|puzzle| puzzle.difficulty().abs_diff(ability) <= 12));
    }
}

#[test]
fn progress_survives_a_change_to_the_puzzle_file() {
    let (old, mut progress) = (shipped_puzzles(), Progress::default());
    finish(&mut progress, &old[5], Solving::FirstTry, None);
    let moves = old[5].game().to_string();
    let regraded =
        Puzzle::parse(&format!("{moves}\t{}\t3\t99\tparity", old[5].solution())).unwrap();
    assert!(progress.has_finished(&regraded) && !progress.has_finished(&old[0]));
}

#[test]
fn a_year_of_daily_puzzles_has_no_repeat() {
    let puzzles = shipped_puzzles();
    let year = (20_800..21_165).map(|day| daily_puzzle(&puzzles, day).unwrap().game());
    assert_eq!(year.collect::<HashSet<_>>().len(), 365);
    assert_eq!(daily_puzzle(&[], 5), None);
}

#[test]
fn the_streak_counts_each_day_once_and_ends_with_a_missed_day() {
    let (puzzle, mut progress) = (&shipped_puzzles()[0], Progress::default());
    for day in [10, 11, 11, 12] {
        finish(&mut progress, puzzle, Solving::WithHelp, Some(day));
    }
    finish(&mut progress, puzzle, Solving::GivenUp, Some(13));
    assert_eq!([12, 13, 14].map(|today| progress.daily.length_on(today)), [3, 3, 0]);
    finish(&mut progress, puzzle, Solving::FirstTry, Some(14));
    assert_eq!(progress.daily.length_on(14), 1);
}

#[test]
fn a_daily_puzzle_whose_answer_was_seen_earns_no_day_but_the_easier_one_still_does() {
    let (puzzles, mut progress) = (shipped_puzzles(), Progress::default());
    let (daily, easier) = (daily_puzzle(&puzzles, 9).unwrap(), easier_puzzle(&puzzles, 9).unwrap());
    progress.apply(Practice::Reveal(daily.game().clone()), 9);
    finish(&mut progress, daily, Solving::FirstTry, Some(9));
    assert!(!progress.daily.includes(9) && easier.difficulty() < daily.difficulty());
    finish(&mut progress, easier, Solving::FirstTry, Some(9));
    assert!(progress.daily.includes(9));
}

#[test]
fn the_first_puzzles_fit_the_players_level() {
    let puzzles = shipped_puzzles();
    let first = |level| Progress::default().next(&puzzles, Strength::new(level).unwrap()).unwrap();
    assert_eq!(first(2).goal(), PuzzleGoal::WinIn(1));
    assert!([2, 7, 12, 17].map(|level| first(level).difficulty()).is_sorted_by(|a, b| a < b));
}

#[test]
fn only_a_whole_round_won_against_perfect_meets_the_challenge() {
    for (level, from, moves, is_met) in [
        (Level::Perfect, "-", "1212121", true),
        (Level::Perfect, "-", "12121232", false),
        (Level::Perfect, "121212", "1", false),
        (Level::Hard, "-", "1212121", false),
    ] {
        let mut state = State::new(OCCASION);
        let choices = Choices { strength: level.into(), is_matched: false, ..Choices::default() };
        state.act(Action::PlayOn(choices, from.parse().unwrap()));
        play(&mut state, moves);
        assert_eq!(state.progress.has_learnt(CHALLENGE), is_met);
    }
}

#[test]
fn a_daily_puzzle_solved_on_a_wrong_date_does_not_freeze_the_streak() {
    let (puzzle, mut progress) = (&shipped_puzzles()[0], Progress::default());
    for day in [10, 11, 377, 12, 13] {
        assert!(!progress.daily.includes(day));
        finish(&mut progress, puzzle, Solving::FirstTry, Some(day));
    }
    assert_eq!(progress.daily.length_on(13), 4);
}

#[test]
fn a_miss_still_counts_when_the_puzzle_is_solved_on_a_later_visit() {
    let (puzzle, mut progress) = (&shipped_puzzles()[0], Progress::default());
    (0..2).for_each(|_| progress.apply(Practice::Stumble(puzzle.game().clone()), 0));
    finish(&mut progress, puzzle, Solving::FirstTry, None);
    assert_eq!(progress.skill, 9);
}

#[test]
fn a_puzzle_that_is_left_after_a_miss_is_not_done_and_comes_back_until_it_is_known() {
    let (puzzle, mut progress) = (&shipped_puzzles()[0], Progress::default());
    finish(&mut progress, puzzle, Solving::GivenUp, None);
    assert!(!progress.has_finished(puzzle));
    let mut days = Vec::new();
    for today in 0..40 {
        if progress.queue.of(Origin::Puzzle).any(|(_, card)| card.is_due(today)) {
            finish(&mut progress, puzzle, Solving::FirstTry, Some(today));
            days.push(today);
        }
    }
    assert_eq!((days, progress.skill), (vec![1, 4, 11], 9));
}

#[test]
fn a_round_won_against_perfect_with_a_hint_does_not_meet_the_challenge() {
    let mut state = State::new(OCCASION);
    let choices = Choices { strength: Strength::HIGHEST, is_matched: false, ..Choices::default() };
    state.act(Action::NewGame(choices));
    state.act(Action::Hinted);
    play(&mut state, "1212121");
    assert!(state.round.is_over() && !state.progress.has_learnt(CHALLENGE));
}
