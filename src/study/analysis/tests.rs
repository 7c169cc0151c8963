use fastrand::Rng;

use super::AnalysisEvent::{Back, Delete, Drop, Forward, HideAnswers, Promote, Show};
use super::*;
use crate::study::rehearsal::{Rehearsal, column, game};

fn open(tree: &str, shown: &str) -> Rehearsal<AnalysisModel> {
    Rehearsal::new(AnalysisModel::new(tree.parse().unwrap(), game(shown), true))
}

/// The tree after each edit that the board had stored.
fn kept(from: &str, board: &Rehearsal<AnalysisModel>) -> Vec<String> {
    let mut tree: Tree = from.parse().unwrap();
    let after = |edit| {
        tree.edit(edit);
        tree.to_string()
    };
    board.facts.iter().map(after).collect()
}

#[test]
fn the_board_follows_what_another_window_has_added_or_deleted() {
    let mut board = open("445", "445");
    board.send(AnalysisEvent::Follow("4453".parse().unwrap()));
    assert!(board.shown() == &game("445") && board.can_go_forward());
    board.send(AnalysisEvent::Follow("43".parse().unwrap()));
    assert_eq!((board.shown(), board.tree().size(), board.facts.len()), (&game("4"), 2, 0));
}

#[test]
fn stepping_back_loses_nothing_and_only_new_moves_are_stored() {
    let mut board = open("-", "-");
    for event in [Drop(column(4)), Drop(column(4)), Back, Drop(column(3)), Back, Drop(column(4))] {
        board.send(event);
    }
    assert_eq!(kept("-", &board), ["4", "44", "44(3)"]);
}

#[test]
fn forward_returns_along_the_side_line_that_was_left() {
    let mut board = open("44(35)53", "435");
    for event in [Back, Back, Back, Back, Forward, Forward, Forward, Forward] {
        board.send(event);
    }
    assert!(board.shown() == &game("435") && !board.can_go_forward());
    board.send(Show(game("44")));
    board.send(Forward);
    assert_eq!(board.shown(), &game("445"));
}

#[test]
fn a_side_line_can_be_promoted_and_deleted() {
    let mut board = open("44(35)53", "43");
    for event in [Promote, Promote, Delete, Forward] {
        board.send(event);
    }
    assert_eq!(board.shown(), &game("44"));
    for event in [Show(game("-")), Delete, Delete] {
        board.send(event);
    }
    assert_eq!(kept("44(35)53", &board), ["43(453)5", "4453", "-"]);
}

#[test]
fn answers_are_exact_and_while_hidden_are_neither_shown_nor_sought() {
    let mut board = open("-", "4455");
    assert!(board.job().is_none());
    board.send(HideAnswers(false));
    let scores = board.answers().unwrap().columns(board.shown().position());
    assert_eq!(
        scores.map(|score| score.unwrap().value() == 18),
        [1, 2, 3, 4, 5, 6, 7].map(|n| n % 3 == 0)
    );
    assert!(!board.marks().is_empty() && board.errors().is_empty());
    board.send(HideAnswers(true));
    assert!(board.answers().is_none() && board.marks().is_empty() && board.errors().is_empty());
}

#[test]
fn a_full_column_and_a_finished_game_take_no_disc() {
    let mut board = open("-", "444444");
    board.send(Drop(column(4)));
    assert!(board.refused == Some(column(4)) && board.facts.is_empty());
    let mut board = open("-", "1212121");
    board.send(Drop(column(4)));
    assert!(board.shown() == &game("1212121") && board.facts.is_empty());
}

#[test]
fn after_any_events_what_is_stored_is_the_tree_and_holds_what_is_shown() {
    let (mut rng, mut board) = (Rng::with_seed(1), open("-", "-"));
    let mut stored = Tree::default();
    for _ in 0..3000 {
        let event = match rng.u8(..20) {
            0 => Delete,
            1 => Promote,
            2 => Show(rng.choice(board.tree().lines()).unwrap()),
            3..9 => Back,
            9..12 => Forward,
            _ => Drop(column(rng.usize(1..=7))),
        };
        board.send(event);
        assert!(board.tree().contains(board.shown()));
        assert_eq!(board.can_go_forward(), !board.tree().continuations(board.shown()).is_empty());
        board.facts.drain(..).for_each(|edit| _ = stored.edit(&edit));
        assert_eq!(&stored, board.tree());
    }
}

#[test]
fn a_line_of_best_play_is_offered_unless_the_answers_are_hidden() {
    let mut board = open("-", "4455");
    assert!(board.line_to_show().is_none());
    board.send(HideAnswers(false));
    assert_eq!(board.line_to_show().unwrap().drops().len(), 3);
}

#[test]
fn the_empty_board_is_marked_only_with_the_best_column() {
    let mut board = open("-", "-");
    board.send(HideAnswers(false));
    assert_eq!(board.marks(), [Mark::DropHere(column(4))]);
}

#[test]
fn only_a_move_that_was_played_and_cost_real_chances_is_marked() {
    for (preset, errors) in [(0, vec![game("121213")]), (6, vec![])] {
        let model = AnalysisModel::new("1212131".parse().unwrap(), game("1212131"), false);
        let known = Circumstances { preset, ..Circumstances::default() };
        let mut board = Rehearsal::new(model);
        board.interrupt(AnalysisEvent::Know(known));
        (0..9).for_each(|_| board.interrupt(Back));
        board.settle();
        assert_eq!((board.errors(), board.shown().moves().len()), (&errors[..], preset));
    }
}
