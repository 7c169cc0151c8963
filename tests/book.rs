//! The opening book: its format, and the one that ships.

mod solver_support;

use std::collections::HashSet;

use fastrand::Rng;
use four_in_a_row::{
    game::Position,
    solver::{Book, BookError, Score, Solver},
};
use solver_support::{children, position, random_position, reference, solve};

const SHIPPED: &[u8] = include_bytes!("../assets/book.bin");

fn small_book() -> (Book, Vec<(Position, Score)>) {
    let (mut rng, mut solver) = (Rng::with_seed(1), Solver::new(4));
    let positions = (0..60).map(|i| random_position(15 + i % 10, &mut rng));
    let scores: Vec<_> = positions.map(|it| (it, solve(&mut solver, it))).collect();
    (scores.iter().copied().collect(), scores)
}

/// A book file with this body and a correct checksum, built as the format is documented.
fn sealed(body: &[u8]) -> Vec<u8> {
    let bytes = [b"4inarow\x01", body].concat();
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let checksum = bytes.iter().fold(0xcbf2_9ce4_8422_2325, step);
    [bytes, checksum.to_le_bytes().into()].concat()
}

#[test]
fn a_book_survives_being_written_and_read() {
    let (book, scores) = small_book();
    let read = Book::from_bytes(&book.to_bytes()).unwrap();
    assert_eq!(read.len(), scores.len());
    for (position, score) in scores {
        assert_eq!(read.score(position), Some(score));
        assert_eq!(read.score(position.mirrored()), Some(score));
        assert!(children(position).all(|child| read.score(child).is_none()));
    }
}

#[test]
fn the_documented_example_is_a_book() {
    // The empty board has the code 127, and the position after `4` has 494.
    let book = Book::from_bytes(&sealed(&[0x7f, 0x01, 0xef, 0x02, 0xff])).unwrap();
    assert_eq!(book.score(position("-")), Score::new(1));
    assert_eq!(book.score(position("4")), Score::new(-1));
    assert_eq!(book.score(position("3")), None);
}

#[test]
fn every_flipped_bit_and_every_truncation_is_detected() {
    let bytes = small_book().0.to_bytes();
    for index in 0..bytes.len() {
        assert!(Book::from_bytes(&bytes[..index]).is_err());
        for bit in 0..8 {
            let mut damaged = bytes.clone();
            damaged[index] ^= 1 << bit;
            assert!(Book::from_bytes(&damaged).is_err());
        }
    }
}

#[test]
fn other_files_are_refused_with_their_cause() {
    assert_eq!(Book::from_bytes(b"<!doctype html>"), Err(BookError::NotABook));
    assert_eq!(Book::from_bytes(b"4inarow\x02"), Err(BookError::UnknownVersion(2)));
    let (no_score, bad_score, repeat, endless) =
        (&[0x7f], &[0x7f, 19], &[0x7f, 1, 0, 1], &[0xff; 40]);
    for body in [&no_score[..], bad_score, repeat, endless] {
        assert_eq!(Book::from_bytes(&sealed(body)), Err(BookError::Damaged), "{body:?}");
    }
}

#[test]
fn arbitrary_bytes_under_a_correct_checksum_never_panic() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20_000 {
        let body: Vec<_> =
            (0..rng.usize(..24)).map(|_| rng.u8(..) & [0x0f, 0xff][rng.usize(..2)]).collect();
        if let Ok(book) = Book::from_bytes(&sealed(&body)) {
            book.score(position("4453"));
            assert_eq!(Book::from_bytes(&book.to_bytes()), Ok(book));
        }
    }
}

#[test]
fn the_search_consults_the_book_below_its_root() {
    let (root, mut plain) = (position("4444432655"), Solver::new(4));
    let grandchildren = children(root).flat_map(children);
    let book = grandchildren.map(|it| (it, solve(&mut plain, it))).collect();
    let mut solver = Solver::new(4);
    solver.set_book(book);
    assert_eq!(solve(&mut solver, root), solve(&mut plain, root));
    assert!(solver.nodes() < 200, "{solver:?}");
}

#[test]
fn the_shipped_book_fits_its_budget() {
    assert!(SHIPPED.len() <= 700_000);
    assert_eq!(Book::from_bytes(SHIPPED), Book::built_in());
}

#[test]
fn the_shipped_book_is_complete_and_consistent_to_eight_discs() {
    let book = Book::built_in().unwrap();
    let mut solver = Solver::new(1);
    solver.set_book(book.clone());
    let mut layer = HashSet::from([Position::default()]);
    for _ in 0..8 {
        for &position in &layer {
            let best = children(position)
                .map(|child| solver.solve(child, &mut || true).map(|it| -it).ok())
                .max();
            assert_eq!(book.score(position), best.flatten(), "{position:?}");
        }
        layer = layer.into_iter().flat_map(children).filter(|it| it.outcome().is_none()).collect();
        assert!(layer.iter().all(|&position| book.score(position).is_some()));
    }
    assert_eq!(book.score(Position::default()), Score::new(1));
}

#[test]
fn the_shipped_book_agrees_with_a_search_at_each_depth() {
    let (book, mut solver, mut rng) =
        (Book::built_in().unwrap(), Solver::new(64), Rng::with_seed(3));
    for discs in 8..=12 {
        let games = std::iter::repeat_with(|| random_position(discs, &mut rng)).take(100_000);
        let stored: Vec<_> = games.filter_map(|it| Some((it, book.score(it)?))).take(6).collect();
        assert_eq!(stored.len(), 6, "too few entries of {discs} discs");
        for (position, score) in stored {
            assert_eq!(solve(&mut solver, position), score, "{position:?}");
        }
    }
}

#[test]
#[ignore = "needs FOUR_REFERENCE"]
fn the_shipped_book_matches_the_reference() {
    let book = Book::built_in().unwrap();
    for (moves, score) in reference("exact_0to8ply.txt") {
        assert_eq!(book.score(position(&moves)), Some(score), "{moves}");
    }
    for set in ["Test_L1_R2", "Test_L1_R3"] {
        for (moves, score) in reference(set) {
            assert!(book.score(position(&moves)).is_none_or(|stored| stored == score), "{moves}");
        }
    }
}
