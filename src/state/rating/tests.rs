use fastrand::Rng;

use super::*;
use crate::game::Game;

fn game(opponent: u8, colour: Disc, outcome: Outcome) -> RatedGame {
    RatedGame { opponent: Strength::new(opponent).unwrap(), colour, outcome }
}

fn win(opponent: u8) -> RatedGame {
    game(opponent, Disc::Black, Outcome::Win(Disc::Black))
}

fn loss(opponent: u8) -> RatedGame {
    game(opponent, Disc::Black, Outcome::Win(Disc::White))
}

fn tenths_after(games: impl IntoIterator<Item = RatedGame>) -> u8 {
    Rating::from_iter(games).level().unwrap().tenths()
}

fn even_record(opponent: u8, games: usize) -> impl Iterator<Item = RatedGame> {
    let white = |winner| game(opponent, Disc::White, Outcome::Win(winner));
    [win(opponent), white(Disc::Black), loss(opponent), white(Disc::White)]
        .into_iter()
        .cycle()
        .take(games)
}

#[test]
fn a_newcomer_has_no_level_and_starts_below_easy() {
    assert_eq!(Rating::default().level(), None);
    for colour in Disc::ALL {
        assert_eq!(Rating::default().next_opponent(colour).number(), 2);
    }
}

#[test]
fn an_even_record_against_a_level_gives_that_level() {
    for opponent in 1..=19 {
        let tenths = tenths_after(even_record(opponent, 40));
        assert!(tenths.abs_diff(10 * opponent) <= 3, "{tenths} tenths against {opponent}");
    }
}

#[test]
fn the_level_moves_fast_at_first_and_then_settles() {
    let rise = |games| {
        tenths_after(even_record(8, games).chain([win(8)])) - tenths_after(even_record(8, games))
    };
    assert!(tenths_after([win(2), win(4)]) >= tenths_after([win(2)]) + 15);
    assert!(rise(4) > rise(40));
    assert!((1..=3).contains(&rise(40)) && (1..=3).contains(&rise(10_000)));
}

#[test]
fn a_result_counts_for_more_as_white() {
    for opponent in 3..=20 {
        let after = |colour| tenths_after([game(opponent, colour, Outcome::Draw); 20]);
        assert!(after(Disc::White) > after(Disc::Black), "against {opponent}");
    }
}

#[test]
fn a_win_never_lowers_the_level_and_a_loss_never_raises_it() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let (mut rating, wins_in_ten) = (Rating::default(), rng.u32(..=10));
        let mut before = rating.record(win(rng.u8(1..=20)));
        for _ in 0..100 {
            let (opponent, won) = (rng.u8(1..=20), rng.u32(..10) < wins_in_ten);
            let after = rating.record(if won { win(opponent) } else { loss(opponent) });
            assert!(if won { after >= before } else { after <= before });
            before = after;
        }
    }
}

#[test]
fn one_sided_records_prove_little() {
    assert_eq!(tenths_after([win(3); 1000]), 70);
    assert!(tenths_after([loss(20); 1000]) <= 40);
    assert_eq!(tenths_after([loss(1); 20]), 10);
    assert_eq!(Rating::from_iter([loss(2), loss(1)]).next_opponent(Disc::Black).number(), 1);
}

#[test]
fn an_unbeaten_newcomer_meets_perfect_by_the_tenth_game() {
    let mut rating = Rating::default();
    for _ in 0..9 {
        rating.record(win(rating.next_opponent(Disc::Black).number()));
    }
    assert_eq!(rating.next_opponent(Disc::Black), Strength::HIGHEST);
}

#[test]
fn a_long_record_can_be_outgrown() {
    let mut rating: Rating = even_record(4, 5000).collect();
    for _ in 0..20 {
        rating.record(win(rating.next_opponent(Disc::Black).number()));
    }
    assert!(rating.level().unwrap().tenths() >= 100, "{:?}", rating.level());
}

#[test]
fn only_a_loss_within_two_discs_is_plain() {
    for (moves, loser) in [
        ("-", None),
        ("12121", None),               // White can block.
        ("121213", Some(Disc::White)), // It did not.
        ("1212121", Some(Disc::White)),
        ("445", None),
        ("4455", Some(Disc::White)),    // An open three is coming.
        ("44556", Some(Disc::White)),   // It has come.
        ("4151713", Some(Disc::Black)), // Black has a three, but White's comes first.
    ] {
        let position = moves.parse::<Game>().unwrap().position();
        for player in Disc::ALL {
            assert_eq!(is_plainly_lost(position, player), loser == Some(player), "{moves}");
        }
    }
}
