use super::*;
use crate::study::Input;
use crate::study::rehearsal::{Rehearsal, column, game};

const WIN_IN_TWO: &str = "4653466454556\t3\t2\t17\tdouble";
const STACKED: &str = "344234646661\t5\t2\t17\tstacked";

fn open(line: &str) -> Rehearsal<PuzzleModel> {
    Rehearsal::new(PuzzleModel::new(Puzzle::parse(line).unwrap()))
}

fn shipped() -> impl Iterator<Item = Puzzle> {
    include_str!("../../../assets/puzzles.tsv").lines().filter_map(Puzzle::parse)
}

fn a_save() -> Rehearsal<PuzzleModel> {
    let is_late_save =
        |puzzle: &Puzzle| puzzle.goal() == PuzzleGoal::Save && puzzle.game().moves().len() > 15;
    Rehearsal::new(PuzzleModel::new(shipped().find(is_late_save).unwrap()))
}

fn miss(board: &mut Rehearsal<PuzzleModel>) {
    let mut moves = board.shown().position().legal_moves();
    let wrong = moves.find(|&column| column != board.puzzle().solution()).unwrap();
    board.send(PuzzleEvent::Drop(wrong));
    assert!(board.is_wrong());
}

fn is_won(board: &Rehearsal<PuzzleModel>) -> bool {
    !board.shown().position().winning_lines().is_empty()
}

const SOLVED_WITH_HELP: [PuzzleFact; 2] =
    [PuzzleFact::Stumbled, PuzzleFact::Solved { is_unaided: false }];

#[test]
fn a_win_in_two_is_defended_and_then_finished() {
    let mut board = open(WIN_IN_TWO);
    board.send(PuzzleEvent::Drop(column(3)));
    assert_eq!((board.goal_left(), board.shown().moves().len()), (PuzzleGoal::WinIn(1), 15));
    let win = board.shown().position().winning_moves().next().unwrap();
    board.send(PuzzleEvent::Drop(win));
    assert_eq!(board.phase(), &Phase::Solved);
    assert_eq!(board.facts, [PuzzleFact::Solved { is_unaided: true }]);
}

#[test]
fn nothing_can_be_dropped_or_asked_for_while_a_move_is_judged_or_defended() {
    let mut board = open(WIN_IN_TWO);
    board.interrupt(PuzzleEvent::Drop(column(3)));
    for phase in [Phase::Judging(column(3)), Phase::Defending] {
        for event in [PuzzleEvent::Drop(column(1)), PuzzleEvent::Hint, PuzzleEvent::Answer] {
            board.interrupt(event);
        }
        assert_eq!((board.phase(), board.shown().moves().len()), (&phase, 14));
        board.work();
    }
}

#[test]
fn a_wrong_move_is_refuted_to_the_end_and_a_save_ends_on_the_saving_move() {
    let mut board = a_save();
    let puzzle = board.puzzle().clone();
    miss(&mut board);
    assert!(is_won(&board));
    board.send(PuzzleEvent::Retry);
    assert_eq!(board.shown(), puzzle.game());
    board.send(PuzzleEvent::Drop(puzzle.solution()));
    assert_eq!(Some(board.shown()), puzzle.game().then(puzzle.solution()).as_ref());
    assert_eq!(board.facts, SOLVED_WITH_HELP);
}

#[test]
fn the_same_wrong_move_is_refuted_again() {
    let mut board = a_save();
    miss(&mut board);
    let refuted = board.shown().clone();
    board.send(PuzzleEvent::Retry);
    miss(&mut board);
    assert_eq!(board.shown(), &refuted);
}

#[test]
fn a_hint_marks_the_solution_and_counts_as_help() {
    let mut board = open(STACKED);
    board.send(PuzzleEvent::Hint);
    assert!(board.marks().contains(&Mark::DropHere(column(5))));
    board.send(PuzzleEvent::Drop(column(5)));
    assert!(board.marks().is_empty());
    board.send(PuzzleEvent::Drop(column(5)));
    assert_eq!(board.facts, SOLVED_WITH_HELP);
}

#[test]
fn a_slower_win_is_counted_from_the_position_that_was_asked_about() {
    let moves = game("4231152243444222411116777777");
    let mut board =
        Rehearsal::new(PuzzleModel::new(shipped().find(|p| *p.game() == moves).unwrap()));
    board.send(PuzzleEvent::Drop(column(6)));
    let PuzzleGoal::WinIn(fastest) = board.goal_left() else { panic!("not a win") };
    assert_eq!(PuzzleGoal::WinIn(fastest + 1), board.puzzle().goal());
    board.send(PuzzleEvent::Drop(column(3)));
    let Phase::Wrong(Trial::Slower(discs), critique) = board.phase() else {
        panic!("{:?}", board.phase())
    };
    let reply = critique.reply.as_ref().unwrap();
    assert_eq!(Outlook::of(board.shown().position(), reply.score), Outlook::LossIn(discs - 1));
    assert!(*discs > fastest);
}

#[test]
fn the_answer_plays_to_the_win() {
    let mut board = open(STACKED);
    miss(&mut board);
    board.send(PuzzleEvent::Answer);
    assert!(is_won(&board) && board.shown().moves().len() == 15);
    assert_eq!(board.facts, [PuzzleFact::Stumbled, PuzzleFact::Revealed]);
}

#[test]
fn show_me_gives_nothing_away_until_the_end_and_then_has_the_whole_solution() {
    let (found, given) = (|| PuzzleEvent::Drop(column(5)), || PuzzleEvent::Answer);
    for events in [vec![found(), found()], vec![found(), given()], vec![given()]] {
        let mut board = open(STACKED);
        for event in events {
            assert_eq!(board.line_to_show(), None);
            board.send(event);
        }
        let line = board.line_to_show().unwrap();
        assert_eq!(line.start(), board.puzzle().game());
        assert_eq!((line.drops()[0].column(), line.drops().len()), (column(5), 3));
    }
}

#[test]
fn the_analysis_board_is_a_miss_that_shows_the_answer() {
    let mut board = open(STACKED);
    board.send(PuzzleEvent::LookUp);
    assert_eq!(board.facts, [PuzzleFact::Stumbled, PuzzleFact::Revealed]);
}

#[test]
fn show_me_holds_an_answer_that_is_still_playing() {
    let mut board = open(STACKED);
    board.interrupt(PuzzleEvent::Answer);
    assert!((0..2).all(|_| board.work()));
    board.input(Input::OpenLine);
    assert!(!board.work() && board.shown().moves().len() == 13);
    board.input(Input::CloseLine);
    board.settle();
    assert!(is_won(&board));
}

#[test]
fn a_full_column_is_refused_and_is_no_miss() {
    let is_full = |puzzle: &Puzzle| puzzle.game().position().landing_cell(column(4)).is_none();
    let mut board = Rehearsal::new(PuzzleModel::new(shipped().find(is_full).unwrap()));
    board.send(PuzzleEvent::Drop(column(4)));
    assert!(board.is_open() && board.refused == Some(column(4)) && board.facts.is_empty());
}

#[test]
fn any_help_is_remembered_at_once_and_only_once() {
    for help in [PuzzleEvent::Hint, PuzzleEvent::Drop(column(1))] {
        let mut board = open(STACKED);
        board.send(help);
        assert_eq!(board.facts, [PuzzleFact::Stumbled]);
        board.send(PuzzleEvent::Retry);
        board.send(PuzzleEvent::Hint);
        assert_eq!(board.facts, [PuzzleFact::Stumbled]);
    }
}

#[test]
fn the_line_of_a_wrong_move_starts_after_it() {
    let mut board = a_save();
    miss(&mut board);
    let (refuted, discs) = (board.shown().clone(), board.puzzle().game().moves().len());
    assert_eq!(board.line_to_show().unwrap().start(), &refuted.prefix(discs + 1));
}

#[test]
fn following_the_hints_solves_a_shipped_puzzle_in_just_the_moves_that_it_names() {
    for puzzle in shipped().filter(|puzzle| puzzle.game().moves().len() > 16).step_by(25) {
        let mut board = Rehearsal::new(PuzzleModel::new(puzzle.clone()));
        let turns = if let PuzzleGoal::WinIn(discs) = puzzle.goal() { discs } else { 1 };
        for _ in 0..turns {
            board.send(PuzzleEvent::Hint);
            let Phase::Hinting(best) = board.phase().clone() else { panic!("{puzzle}") };
            board.send(PuzzleEvent::Drop(best.column()));
        }
        assert_eq!(board.phase(), &Phase::Solved, "{puzzle}");
    }
}
