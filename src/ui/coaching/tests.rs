//! Facts in, sentences out: in English, with the real coach.

use super::*;
use crate::coach::explain::{Coach, Critique};
use crate::game::Column;
use crate::solver::{Book, Solver};
use crate::ui::words::in_english;

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn solver() -> Solver {
    let mut solver = Solver::new(4);
    solver.set_book(Book::built_in().unwrap());
    solver
}

/// Before and after deepening.
fn hints(solver: &mut Solver, position: Position) -> Option<[Explanation; 2]> {
    let first = Coach::default().hint(solver, position, &mut || false).unwrap()?;
    let deeper = Coach::default().deepen(solver, position, &first, &[], &mut || false).unwrap();
    Some([first, deeper])
}

fn said<T>(moves: &str, say: fn(Position, &Explanation) -> T) -> T {
    let position = game(moves).position();
    let [_, best] = hints(&mut solver(), position).unwrap();
    in_english(|| say(position, &best))
}

fn said_of<T>(moves: &str, number: usize, say: fn(Position, &Critique) -> T) -> T {
    let (before, mut coach, solver) = (game(moves).position(), Coach::default(), &mut solver());
    let first =
        coach.critique(solver, before, Column::ALL[number - 1], &mut || false).unwrap().unwrap();
    let deeper = coach.deepen_critique(solver, before, &first, &[], &mut || false).unwrap();
    in_english(|| say(before, &deeper))
}

#[test]
fn a_hint_names_the_move_and_then_its_cause() {
    for (moves, words) in [
        ("121212", "Drop in column 1. That wins at once."),
        (
            "4455",
            "Drop in column 3. That makes two threats at once, and only one can be blocked. It wins in 2 moves.",
        ),
        (
            "-",
            "Drop in column 4. That is a known opening move. It takes the centre, which every four across or on a diagonal needs.",
        ),
    ] {
        assert_eq!(said(moves, hint), words);
    }
    let long_win = said("23643446444222235", hint);
    assert!(long_win.contains("the marked four") && long_win.contains("Black"), "{long_win}");
}

#[test]
fn a_hint_does_not_leave_out_a_loss_that_is_near() {
    for say in [hint, discreet_hint] {
        let words = said("141526", say);
        assert!(
            words.contains("blocks White’s four. But White can still win at once in column"),
            "{words}"
        );
    }
    let near = "53461417343441543375";
    assert!(
        said(near, hint).ends_with("That blocks White’s four. But White can still force a win.")
    );
    assert!(said(near, discreet_hint).ends_with("That blocks White’s four."));
}

#[test]
fn a_reason_that_may_be_replaced_is_held_back() {
    let position = game("23643446444222235").position();
    let [first, _] = hints(&mut solver(), position).unwrap();
    let words = in_english(|| hint(position, &first));
    assert_eq!(words, format!("Drop in column {}. Working out why…", first.column()));
}

#[test]
fn a_lost_position_is_put_down_to_the_winners_fours() {
    let (heading, detail) = said("2364344644422223", appraisal);
    assert_eq!(heading, "Two fours win it for White");
    assert_eq!(
        detail,
        "Black to move. Black can stop either one, but not both. White needs no other."
    );
}

#[test]
fn each_four_is_said_to_be_needed_only_where_that_was_proved() {
    let mut enough = said("2364344644422223", |_, best| best.fours.clone().unwrap());
    enough.each_is_needed = false;
    let (_, words) = in_english(|| verdict(&enough));
    assert_eq!(words, "With best play, Black cannot stop both. White needs no other.");
}

#[test]
fn a_warning_says_what_kind_of_error_it_is() {
    for (moves, number, words) in [
        ("445", 1, "Column 1 allows two threats at once."),
        ("12121", 3, "Column 3 fails to block a four."),
        ("121212", 3, "You can win at once, but not in column 3."),
        ("253224167415", 4, "Column 4 fails to block a four."),
        ("436331434444665756", 2, "You can win at once, but not in column 2."),
    ] {
        assert_eq!(said_of(moves, number, warning), words, "{moves}");
    }
}

#[test]
fn every_sentence_of_a_game_is_whole_and_fits_its_card() {
    const LONGEST: usize = 170;
    let solver = &mut solver();
    for moves in ["34447547314456576", "2364344644422223533366", "44444333363667777155555"] {
        for position in game(moves).positions().skip(14) {
            let Some([_, best]) = hints(solver, position) else { continue };
            for words in in_english(|| [hint(position, &best), appraisal(position, &best).1]) {
                let is_whole = words.ends_with('.') && !words.contains(['{', '-']);
                assert!(is_whole && words.chars().count() <= LONGEST, "{moves}: {words}");
            }
        }
    }
}
