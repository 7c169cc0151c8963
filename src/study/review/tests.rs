use super::*;
use crate::game::{Direction, Disc};
use crate::solver::Strength;
use crate::study::rehearsal::{Rehearsal, column, game};

/// White's second move allows two threats at once.
const DOUBLE: &str = "4455362";
/// Black wins by two threats that are on different lines.
const TWO_LINES: &str = "323476174421334";
/// Black does not block column 2.
const UNBLOCKED: &str = "42521272";

fn against(learner: Disc) -> Circumstances {
    Circumstances { learner: Some(learner), computer: Strength::new(7), ..Default::default() }
}

fn open(model: ReviewModel) -> Rehearsal<ReviewModel> {
    let mut board = Rehearsal::new(model);
    board.settle();
    board
}

fn as_learner(moves: &str, learner: Disc) -> Rehearsal<ReviewModel> {
    open(ReviewModel::new(game(moves), against(learner)))
}

#[test]
fn a_moment_shows_one_idea_and_answers_a_right_try() {
    let mut board = as_learner(DOUBLE, Disc::White);
    assert_eq!(board.topic(), Topic::Question(Oversight::Allowed(Win::Double)));
    let steps = board.marks().into_iter().filter(|it| matches!(it, Mark::Step { .. })).count();
    assert!(steps == 1 && board.marks().contains(&Mark::Played(column(5))));
    board.send(ReviewEvent::Drop(column(3)));
    assert!(matches!(board.topic(), Topic::Answer(_, _, true)) && !board.is_open());
    assert_eq!(board.shown(), game("4453"));
}

#[test]
fn a_wrong_try_is_taken_back_and_refuted_and_a_second_brings_the_answer() {
    let mut board = as_learner(DOUBLE, Disc::White);
    board.interrupt(ReviewEvent::Drop(column(1)));
    assert!(board.shown() == game("4451") && !board.is_open());
    board.settle();
    assert_eq!(board.topic(), Topic::Wrong(column(1), Some(Oversight::Allowed(Win::Double))));
    assert!(board.shown() == game("445") && board.is_open());
    let answered = game("4451").then(board.reply().unwrap()).unwrap();
    assert_eq!(answered.position().threats(Disc::Black).len(), 2);
    assert_eq!(board.line_to_show().unwrap().outcome(), Some(Outcome::Win(Disc::Black)));
    board.send(ReviewEvent::Drop(column(5)));
    let Topic::Answer(_, better, false) = board.topic() else { panic!("{:?}", board.topic()) };
    assert!(board.marks().contains(&Mark::DropHere(better.column())) && !board.is_open());
}

#[test]
fn show_me_plays_a_win_to_its_end_but_only_the_start_of_a_defence() {
    let defence = as_learner(DOUBLE, Disc::White).line_to_show().unwrap();
    assert_eq!((defence.outcome(), defence.drops().len()), (None, 3));
    for moves in [DOUBLE, "12121232"] {
        let win = as_learner(moves, Disc::Black).line_to_show().unwrap();
        assert_eq!(win.outcome(), Some(Outcome::Win(Disc::Black)), "{moves}");
    }
}

#[test]
fn the_story_ends_on_one_piece_of_advice_and_does_not_loop() {
    let mut board = as_learner(DOUBLE, Disc::White);
    (0..6).for_each(|_| board.send(ReviewEvent::Next));
    assert_eq!((board.topic(), board.habit()), (Topic::NextTime, Habit::StopOpenTwos));
    assert!(board.facts.is_empty() && board.toll().is_none());
}

#[test]
fn the_graph_goes_through_the_game_and_next_returns_to_the_moment() {
    let mut board = as_learner(DOUBLE, Disc::White);
    let opened = board.marks();
    board.send(ReviewEvent::Browse(99));
    assert_eq!((board.topic(), board.shown()), (Topic::Step(7), game(DOUBLE)));
    assert!(!board.is_open() && board.line_to_show().is_none());
    board.send(ReviewEvent::Next);
    assert_eq!((board.step(), board.marks()), (3, opened));
}

#[test]
fn a_win_opens_on_its_find_or_else_on_how_it_ended() {
    let found = as_learner(DOUBLE, Disc::Black);
    assert!(matches!(found.topic(), Topic::Find(_)) && found.shown() == game("44553"));
    assert_eq!(as_learner("1212121", Disc::Black).topic(), Topic::Outcome);
}

#[test]
fn a_game_that_was_given_up_says_so_first() {
    let known = Circumstances { forfeiter: Some(Disc::Black), ..Circumstances::default() };
    assert_eq!(open(ReviewModel::new(game("4147"), known)).topic(), Topic::Outcome);
}

#[test]
fn the_toll_counts_the_recent_losses_that_had_the_same_cause() {
    let recent = [
        (DOUBLE, Disc::White),
        (UNBLOCKED, Disc::Black),
        ("3344251", Disc::White),
        (DOUBLE, Disc::Black),
    ];
    let recent = recent.map(|(moves, learner)| (game(moves), against(learner)));
    let board = open(ReviewModel::new(game(DOUBLE), against(Disc::White)).own(recent.into()));
    assert_eq!(board.toll(), Some((2, 4)));
    let once = [DOUBLE, UNBLOCKED].map(|moves| (game(moves), against(Disc::White)));
    let board = open(ReviewModel::new(game(DOUBLE), against(Disc::White)).own(once.into()));
    assert_eq!(board.toll(), None);
}

#[test]
fn only_an_open_three_is_put_down_to_an_open_two() {
    for (moves, is_open) in [(DOUBLE, true), ("3355462", true), (TWO_LINES, false)] {
        let loser = game(moves).position().turn();
        for known in [against(loser), Circumstances::default()] {
            let habit = open(ReviewModel::new(game(moves), known)).habit();
            assert_eq!(habit == Habit::StopOpenTwos, is_open, "{moves}: {habit:?}");
        }
    }
}

#[test]
fn a_three_that_was_left_open_is_named_with_its_direction() {
    let board = as_learner("4142414", Disc::White);
    assert_eq!(board.topic(), Topic::Question(Oversight::Unblocked(Some(Direction::Up))));
}

#[test]
fn what_each_idea_says_holds_on_the_board() {
    let mut kinds = std::collections::HashSet::new();
    for (moves, learner) in [
        ("4232654466356553", Disc::Black),
        ("434443343621734625711562211", Disc::White),
        ("42444245245253557333352237666", Disc::White),
        ("24474427423352337734356665", Disc::Black),
        ("4444676635336435623436211722", Disc::Black),
        ("3332763623266361642245245545", Disc::Black),
        ("44433444673335526656556", Disc::White),
    ] {
        let mut board = as_learner(moves, learner);
        while let Topic::Question(oversight) = board.topic() {
            let (before, marks) = (board.before(), board.marks());
            let after = game(moves).prefix(board.step() + 1).position();
            let first = board.reply().and_then(|column| after.play(column).ok());
            for mark in &marks {
                if let Mark::Step { cell, .. } = mark {
                    assert_eq!(Some(cell.column()), board.reply(), "{moves}");
                }
            }
            let threats = |at: Position, side| at.threats(side).len();
            let better = board.moment().unwrap().better[0].0;
            let holds = match oversight {
                Oversight::Unblocked(_) | Oversight::Under(_) => after.winning_moves().count() > 0,
                Oversight::Allowed(Win::Double | Win::Stacked) => {
                    threats(first.unwrap(), after.turn()) > 1
                }
                Oversight::Invited => threats(first.unwrap(), after.turn()) > 0,
                Oversight::Unmade => threats(before.play(better).unwrap(), learner) > 0,
                Oversight::Allowed(Win::Fours(count)) | Oversight::Missed(Win::Fours(count)) => {
                    marks.iter().filter(|mark| matches!(mark, Mark::Four(..))).count() == count
                }
                Oversight::Drift => {
                    marks.contains(&Mark::Look(before.landing_cell(better).unwrap()))
                }
                _ => board.line_to_show().is_some(),
            };
            assert!(holds, "{moves} after {}: {oversight:?}", board.step());
            kinds.insert(std::mem::discriminant(&oversight));
            board.send(ReviewEvent::Next);
        }
        assert_eq!(board.topic(), Topic::NextTime, "{moves}");
    }
    assert!(kinds.len() >= 3, "{kinds:?}");
}
