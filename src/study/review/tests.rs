use super::*;
use crate::study::rehearsal::{Rehearsal, column, game};

/// White's 16th move allows two lines at once, but the game was lost on the 10th.
const GAME: &str = "34447547314456576";

fn open(moves: &str, circumstances: Circumstances) -> Rehearsal<ReviewModel> {
    let mut board = Rehearsal::new(ReviewModel::new(game(moves), circumstances));
    board.settle();
    board
}

#[test]
fn it_opens_on_the_turning_point_with_every_column_scored() {
    let board = open(GAME, Circumstances::default());
    assert_eq!(board.shown(), &game(&GAME[..9]));
    assert!(board.answers().columns(board.shown().position()).iter().all(Option::is_some));
    assert!(board.marks().contains(&Mark::Played(column(1))) && board.facts.is_empty());
}

#[test]
fn it_stays_where_the_player_went_while_it_was_working() {
    let mut board = Rehearsal::new(ReviewModel::new(game(GAME), Circumstances::default()));
    board.send(ReviewEvent::Back);
    assert!(board.step() == 16 && board.moments().is_some());
}

#[test]
fn trying_again_hides_the_answers_until_a_good_move_is_found() {
    let mut board = open(GAME, Circumstances::default());
    // The game's own move is a failed try too, and not a step forward.
    for wrong in [6, 1] {
        board.send(ReviewEvent::TryAgain);
        assert_eq!(board.marks(), [Mark::Played(column(1))]);
        board.send(ReviewEvent::Drop(column(wrong)));
        assert!(board.has_failed() && board.hides_answers() && !board.is_open());
    }
    board.send(ReviewEvent::TryAgain);
    board.send(ReviewEvent::Drop(column(5)));
    assert!(board.verdict_on_try() == Some(Verdict::Best) && !board.hides_answers());
}

#[test]
fn a_side_line_is_left_by_going_forward_and_can_be_found_again() {
    let mut board = open(GAME, Circumstances::default());
    for number in [1, 7, 7] {
        board.send(ReviewEvent::Drop(column(number)));
    }
    let side_line = board.shown().clone();
    board.send(ReviewEvent::Forward);
    assert!(board.is_on_game() && board.step() == 10);
    board.send(ReviewEvent::Show(side_line.clone()));
    assert_eq!((board.shown(), board.game()), (&side_line, &game(GAME)));
}

#[test]
fn only_the_learners_errors_come_back_as_puzzles() {
    let puzzles = |learner| {
        let circumstances = Circumstances { is_own: true, resigner: None, learner: Some(learner) };
        let facts = open("12121232", circumstances).facts;
        facts
            .into_iter()
            .map(|ReviewFact::Puzzle(puzzle)| puzzle.game().clone())
            .collect::<Vec<_>>()
    };
    assert!(puzzles(Disc::Black).contains(&game("121212")));
    assert!(puzzles(Disc::White).iter().all(|game| game.position().turn() == Disc::White));
}
