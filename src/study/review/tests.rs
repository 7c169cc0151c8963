use super::*;
use crate::study::rehearsal::{Rehearsal, column, game};

/// White's 16th move allows two lines at once, but the game was lost on the 10th.
const GAME: &str = "34447547314456576";

fn open(moves: &str, circumstances: Circumstances) -> Rehearsal<ReviewModel> {
    let mut board = Rehearsal::new(ReviewModel::new(game(moves), circumstances, None));
    board.settle();
    board
}

fn as_learner(moves: &str, learner: Disc) -> Rehearsal<ReviewModel> {
    open(moves, Circumstances { learner: Some(learner), ..Circumstances::default() })
}

#[test]
fn it_opens_on_the_visible_error_and_keeps_the_turning_point() {
    let board = open(GAME, Circumstances::default());
    assert!(matches!(board.topic(), Topic::Error(critique) if critique.is_visible_error));
    assert_eq!(board.shown().position().turn(), Disc::White);
    assert!(board.step() > 9 && board.moments().contains(&9));
    assert_eq!(board.summary().unwrap().turning_point, Some(9));
    assert!(board.answers().columns(board.shown().position()).iter().flatten().count() >= 6);
    assert!(board.facts.is_empty());
}

#[test]
fn after_a_win_it_opens_on_the_best_find() {
    let board = as_learner("4455362", Disc::Black);
    assert!(board.step() == 4 && matches!(board.topic(), Topic::Find(_)) && !board.can_retry());
}

#[test]
fn it_stays_where_the_player_went_while_it_was_working() {
    let mut board = Rehearsal::new(ReviewModel::new(game(GAME), Circumstances::default(), None));
    board.send(ReviewEvent::Back);
    assert!(board.step() == 16 && board.summary().is_some());
}

#[test]
fn trying_again_hides_the_answers_until_a_good_move_is_found() {
    let mut board = open(GAME, Circumstances::default());
    board.send(ReviewEvent::Show(game(&GAME[..9])));
    // The game's own move is a failed try too, and not a step forward.
    for wrong in [6, 1] {
        board.send(ReviewEvent::TryAgain);
        assert_eq!(board.marks(), [Mark::Played(column(1))]);
        board.send(ReviewEvent::Drop(column(wrong)));
        assert!(matches!(board.topic(), Topic::WrongTry(_)) && !board.is_open());
        assert!(!board.marks().iter().any(|mark| matches!(mark, Mark::DropHere(_))));
    }
    board.send(ReviewEvent::TryAgain);
    board.send(ReviewEvent::Drop(column(5)));
    assert!(matches!(board.topic(), Topic::RightTry(..)) && board.hides_outcomes());
    assert!(board.facts.is_empty());
}

#[test]
fn next_poses_each_other_moment_once_and_ends_on_the_summary() {
    let mut board = open(GAME, Circumstances::default());
    let moments = board.moments().to_vec();
    assert!(moments.len() > 1);
    for round in 0..2 {
        for &moment in &moments[1 - round..] {
            board.send(ReviewEvent::Next);
            assert_eq!((board.step(), board.topic()), (moment, Topic::Question));
        }
        board.send(ReviewEvent::Next);
        assert!(matches!(board.topic(), Topic::End(_)));
    }
}

#[test]
fn show_me_starts_after_an_error_and_leaves_the_review_where_it_was() {
    let mut board = open("4455362", Circumstances::default());
    let (marks, tree) = (board.marks(), board.tree().clone());
    board.send(ReviewEvent::ShowMe);
    board.send(ReviewEvent::Stride(Stride::Forward));
    board.send(ReviewEvent::Drop(column(1)));
    assert_eq!(board.line().map(ShowMe::shown), Some(&game("44553")));
    board.send(ReviewEvent::LeaveLine);
    assert_eq!((board.shown(), board.marks(), board.tree()), (&game("445"), marks, &tree));
}

#[test]
fn every_move_and_every_try_has_a_line_unless_the_game_ends_with_it() {
    let mut board = open(GAME, Circumstances::default());
    for step in 8..GAME.len() {
        board.send(ReviewEvent::Show(game(&GAME[..step])));
        assert!(board.line_to_show().is_some(), "{step}");
        if board.can_retry() {
            board.send(ReviewEvent::TryAgain);
            assert!(board.line_to_show().is_some(), "{step}");
            board.send(ReviewEvent::Drop(column(2)));
            let is_over = board.shown().position().outcome().is_some();
            assert_eq!(board.line_to_show().is_none(), is_over, "{step}");
        }
    }
}

#[test]
fn a_side_line_is_left_by_going_forward_and_can_be_found_again() {
    let mut board = open(GAME, Circumstances::default());
    board.send(ReviewEvent::Show(game(&GAME[..9])));
    for number in [1, 7, 7] {
        board.send(ReviewEvent::Drop(column(number)));
    }
    let side_line = board.shown().clone();
    board.send(ReviewEvent::Forward);
    assert!(board.is_on_game() && board.step() == 10);
    board.send(ReviewEvent::Show(side_line.clone()));
    assert_eq!((board.shown(), board.game()), (&side_line, &game(GAME)));
    let Some(ReviewFact::Explored(kept)) = board.facts.last() else { panic!("nothing was kept") };
    let reopened = ReviewModel::new(game(GAME), Circumstances::default(), Some(kept));
    assert!(reopened.tree().contains(&side_line) && reopened.tree().main_line() == game(GAME));
}

#[test]
fn only_the_learners_errors_come_back_as_puzzles_or_drills() {
    let puzzles = |learner| {
        let circumstances = Circumstances { is_own: true, resigner: None, learner: Some(learner) };
        let facts = open("12121232", circumstances).facts;
        facts
            .into_iter()
            .filter_map(|fact| match fact {
                ReviewFact::Puzzle(puzzle) => Some(puzzle.game().clone()),
                ReviewFact::Mistake(before) => Some(before),
                ReviewFact::Explored(_) => None,
            })
            .collect::<Vec<_>>()
    };
    assert!(["-", "121212"].iter().all(|before| puzzles(Disc::Black).contains(&game(before))));
    assert!(puzzles(Disc::White).iter().all(|game| game.position().turn() == Disc::White));
}
