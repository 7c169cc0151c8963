use super::*;
use crate::coach::lessons::LESSONS;
use crate::game::{Disc, Outcome};
use crate::study::rehearsal::{Rehearsal, column, game};

const WIN_IN_TWO: &str = "4455";

fn open(moves: &str, purpose: Purpose) -> Rehearsal<DrillModel> {
    let mut board = Rehearsal::new(DrillModel::new(game(moves), purpose, 0));
    board.settle();
    board
}

fn follow_hints(board: &mut Rehearsal<DrillModel>) {
    while !board.is_over() {
        board.send(DrillEvent::Hint);
        let Phase::Hinting(best) = board.phase().clone() else { panic!("{:?}", board.phase()) };
        board.send(DrillEvent::Drop(best.column()));
    }
}

#[test]
fn every_lessons_playout_can_be_passed_and_ends_as_its_score_says() {
    for moves in LESSONS.iter().filter_map(|lesson| lesson.playout) {
        let mut board = open(moves, Purpose::PlayOut);
        let is_won = board.score() > Some(Score::DRAW);
        follow_hints(&mut board);
        let winner = Outcome::Win(game(moves).position().turn());
        assert_eq!(board.shown().position().outcome() == Some(winner), is_won, "{moves}");
        assert_eq!(board.facts, [Passed { is_unaided: false }], "{moves}");
    }
}

#[test]
fn a_win_without_help_passes_unaided() {
    let mut board = open(WIN_IN_TWO, Purpose::PlayOut);
    board.send(DrillEvent::Drop(column(3)));
    let win = board.shown().position().winning_moves().next().unwrap();
    board.send(DrillEvent::Drop(win));
    assert_eq!(board.facts, [Passed { is_unaided: true }]);
}

#[test]
fn it_stops_at_exactly_the_moves_that_throw_it_away_and_offers_a_retry() {
    // Column 3 wins, columns 1 and 5 draw, and the rest lose.
    let start = "73511422244";
    let mut board = open(start, Purpose::PlayOut);
    for number in [1, 2, 4, 5, 6, 7, 7] {
        board.send(DrillEvent::Drop(column(number)));
        board.send(DrillEvent::Drop(column(3)));
        assert!(board.is_thrown() && board.shown().moves().len() == 12, "{number}");
        assert!(board.line_to_show().is_some() && !board.marks().is_empty(), "{number}");
        board.send(DrillEvent::Retry);
        assert_eq!(board.shown(), &game(start));
    }
    board.send(DrillEvent::Drop(column(3)));
    assert!(board.is_open() && board.shown().moves().len() == 13 && !board.is_unaided());
}

#[test]
fn a_slower_win_goes_on() {
    let mut board = open("344234646661", Purpose::PlayOut);
    let fastest = board.score();
    board.send(DrillEvent::Drop(column(3)));
    assert!(board.is_open() && Some(Score::DRAW) < board.score() && board.score() < fastest);
}

#[test]
fn a_move_that_throws_the_game_can_be_shown_to_lose() {
    let mut board = open("64423344343334556", Purpose::PlayOut);
    board.send(DrillEvent::Drop(column(1)));
    assert_eq!(board.line_to_show().unwrap().outcome(), Some(Outcome::Win(Disc::Black)));
    assert!(board.is_thrown() && board.shown() == &game("644233443433345561"));
}

#[test]
fn a_mistake_is_mended_by_one_move_and_can_then_be_played_out() {
    let mut board = open("73511422244", Purpose::Mend);
    board.send(DrillEvent::Drop(column(3)));
    assert_eq!(board.facts, [Passed { is_unaided: true }]);
    assert!(board.is_over() && board.shown().moves().len() == 12);
    board.send(DrillEvent::PlayOn);
    follow_hints(&mut board);
    assert_eq!(board.shown().position().outcome(), Some(Outcome::Win(Disc::White)));
    assert_eq!(board.facts.len(), 1);
}

#[test]
fn a_lost_or_finished_game_is_not_played_out_though_a_slip_in_it_can_be_mended() {
    for moves in ["4", "1212121", "547125662261271266215743771576315353334444"] {
        let mut board = open(moves, Purpose::PlayOut);
        board.send(DrillEvent::Drop(column(4)));
        assert_eq!((board.phase(), board.shown()), (&Phase::Hopeless, &game(moves)));
    }
    let mut board = open("41414", Purpose::Mend);
    board.send(DrillEvent::Drop(column(1)));
    assert!(board.is_thrown());
    board.send(DrillEvent::Retry);
    board.send(DrillEvent::Drop(column(4)));
    assert!(board.is_over());
}

#[test]
fn a_plan_stays_on_the_board_without_the_pairs_that_have_been_played() {
    let start = game("444344745661");
    let cell = |number, row| crate::game::Cell::new(column(number), row).unwrap();
    let pair = |number| Mark::Pair { lower: cell(number, 0), answerer: Disc::Black };
    let threat = Mark::Wins(Disc::Black, cell(5, 2));
    let model = DrillModel::new(start, Purpose::PlayOut, 0);
    let mut board = Rehearsal::new(model.with_plan(vec![threat, pair(1), pair(2)]));
    board.settle();
    assert_eq!(board.marks(), [threat, pair(1), pair(2)]);
    board.interrupt(DrillEvent::Drop(column(1)));
    assert_eq!(board.marks(), [threat, pair(2)]);
}
