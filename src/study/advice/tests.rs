use super::*;
use crate::coach::Request;
use crate::game::Disc;
use crate::study::rehearsal::{Rehearsal, column, game};

fn begin(turn: Turn) -> Rehearsal<AdviceModel> {
    let mut board = Rehearsal::new(AdviceModel::default());
    board.interrupt(AdviceEvent::Turn(Some(turn)));
    board
}

fn turn(moves: &str) -> Turn {
    Turn { game: game(moves), ..Turn::default() }
}

/// White must stop two threats at once on the bottom row.
fn watched() -> Rehearsal<AdviceModel> {
    begin(Turn { warns: true, ..turn("445") })
}

#[test]
fn a_hint_comes_in_three_steps_and_counts_once() {
    let mut board = begin(turn("4455"));
    board.send(AdviceEvent::Hint);
    assert!(
        matches!(board.saying(), Saying::Clue(Clue::Discs(Disc::Black, discs)) if discs.len() == 2)
    );
    assert!(board.marks().iter().all(|mark| matches!(mark, Mark::Look(_))));
    board.send(AdviceEvent::Hint);
    let marks = board.marks();
    assert!(marks.contains(&Mark::DropHere(column(3))));
    assert_eq!(board.line_to_show().unwrap().drops()[0].column(), column(3));
    assert_eq!(board.facts, [AdviceFact::Hinted]);
}

#[test]
fn a_clue_never_calls_one_disc_discs() {
    let mut board = begin(turn("6235634553"));
    board.send(AdviceEvent::Hint);
    assert!(matches!(board.saying(), Saying::Clue(Clue::Region(cells)) if cells.len() == 3));
}

#[test]
fn a_hint_goes_with_its_turn_and_does_not_return_with_it() {
    let mut board = begin(turn("4455"));
    board.send(AdviceEvent::Hint);
    board.send(AdviceEvent::Turn(None));
    board.send(AdviceEvent::Hint);
    board.send(AdviceEvent::Turn(Some(turn("4455"))));
    assert_eq!((board.saying(), board.marks()), (Saying::Nothing, Vec::new()));
}

#[test]
fn a_hint_that_is_overtaken_is_neither_shown_nor_counted() {
    let mut board = begin(turn("44"));
    board.interrupt(AdviceEvent::Hint);
    assert_eq!(board.saying(), Saying::Searching);
    board.send(AdviceEvent::Turn(Some(turn("4444"))));
    assert!(board.marks().is_empty() && board.facts.is_empty());
}

#[test]
fn only_a_player_of_the_computer_is_shown_that_the_game_is_lost() {
    for is_against_person in [false, true] {
        let mut board = begin(Turn { is_against_person, ..turn("4") });
        (0..2).for_each(|_| board.send(AdviceEvent::Hint));
        assert_eq!(board.line_to_show().unwrap().outcome().is_none(), is_against_person);
    }
}

#[test]
fn a_visible_error_is_held_can_be_shown_and_can_be_played_anyway() {
    let mut board = watched();
    board.settle();
    assert!(board.looks_at(column(5)) && !board.looks_at(column(3)));
    board.send(AdviceEvent::Drop(column(5)));
    assert!(matches!(board.marks()[..], [Mark::HandsOver(cell)] if cell.column() == column(5)));
    assert_eq!(board.line_to_show().unwrap().drops().len(), 4);
    assert_eq!(board.facts, [AdviceFact::Warned]);
    (0..2).for_each(|_| board.send(AdviceEvent::PlayAnyway));
    assert_eq!(board.facts, [AdviceFact::Warned, AdviceFact::Drop(column(5))]);
}

#[test]
fn a_move_that_is_taken_back_is_not_played() {
    let mut board = watched();
    board.send(AdviceEvent::Drop(column(5)));
    board.send(AdviceEvent::LookAgain);
    board.send(AdviceEvent::PlayAnyway);
    assert_eq!((board.saying(), &board.facts[..]), (Saying::Nothing, &[AdviceFact::Warned][..]));
}

#[test]
fn a_sound_drop_that_comes_before_the_answer_waits_for_it_without_a_warning() {
    let mut board = watched();
    board.interrupt(AdviceEvent::Drop(column(3)));
    assert!(board.saying() == Saying::Nothing && board.facts.is_empty());
    board.settle();
    assert_eq!(board.facts, [AdviceFact::Drop(column(3))]);
}

#[test]
fn nothing_is_held_with_warnings_off_or_in_a_full_column() {
    let board = begin(turn("445"));
    assert!(!board.looks_at(column(5)) && board.job().is_none());
    assert!(!begin(Turn { warns: true, ..turn("444444") }).looks_at(column(4)));
}

fn fours(board: &Rehearsal<AdviceModel>) -> Vec<Mark> {
    board.marks().into_iter().filter(|mark| matches!(mark, Mark::Four(..))).collect()
}

#[test]
fn the_move_comes_before_its_fours_which_the_line_opens_on() {
    let mut board = begin(turn("23643446444222235"));
    (0..2).for_each(|_| board.interrupt(AdviceEvent::Hint));
    board.work();
    assert!(matches!(board.marks()[..], [Mark::DropHere(_)]));
    board.settle();
    let (shown, line) = (fours(&board), board.line_to_show().unwrap().marks());
    assert!(!shown.is_empty() && shown.iter().all(|four| line.contains(four)));
    assert_eq!(board.facts, [AdviceFact::Hinted]);
}

#[test]
fn the_next_hint_of_a_game_is_asked_to_keep_to_the_last_ones_fours() {
    let asked_to_keep = |next: &str| {
        let mut board = begin(turn("23643446444222235"));
        (0..2).for_each(|_| board.send(AdviceEvent::Hint));
        board.send(AdviceEvent::Turn(None));
        board.send(AdviceEvent::Turn(Some(turn(next))));
        board.interrupt(AdviceEvent::Hint);
        board.work();
        let Some(Job::Ask(query)) = board.job() else { panic!("{next} is not deepened") };
        let Request::Deeper(.., previous) = query.request() else { panic!("{next}") };
        !previous.is_empty()
    };
    assert!(asked_to_keep("236434464442222355"));
    assert!(!asked_to_keep("2364344644422223"));
}
