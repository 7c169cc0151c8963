use std::sync::LazyLock;

use fastrand::Rng;

use super::*;

/// For games that are evidence by their result alone.
static NO_MOVES: LazyLock<Game> = LazyLock::new(Game::default);

fn game(opponent: u8, colour: Disc, outcome: Outcome) -> RatedGame<'static> {
    RatedGame { opponent: Strength::new(opponent).unwrap(), colour, moves: &NO_MOVES, outcome }
}

fn win(opponent: u8) -> RatedGame<'static> {
    game(opponent, Disc::Black, Outcome::Win(Disc::Black))
}

fn loss(opponent: u8) -> RatedGame<'static> {
    game(opponent, Disc::Black, Outcome::Win(Disc::White))
}

fn level_after(games: impl IntoIterator<Item = RatedGame<'static>>) -> Option<PlayerLevel> {
    Rating::from_iter(games).level()
}

fn even_record(opponent: u8, games: usize) -> impl Iterator<Item = RatedGame<'static>> {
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
fn an_even_record_settles_at_the_opponents_level() {
    for opponent in 1..=19 {
        assert_eq!(level_after(even_record(opponent, 4)), None);
        for games in [12, 41, 42, 43, 44] {
            let level = level_after(even_record(opponent, games)).unwrap();
            assert_eq!(level.number(), opponent, "{level:?} after {games} games");
        }
    }
}

#[test]
fn of_two_wins_the_one_without_slips_leads_to_a_harder_opponent() {
    let next = |moves: &str| {
        let moves = &moves.parse().unwrap();
        Rating::from_iter([RatedGame { moves, ..win(2) }]).next_opponent(Disc::Black)
    };
    // Black builds in the centre and takes its win, or builds at the edge and overlooks it twice.
    let (alert, lucky) = (next("4141424"), next("17171665651"));
    assert!(alert.number() >= lucky.number() + 2, "{alert} and {lucky}");
}

#[test]
fn a_slip_is_a_threat_overlooked_or_a_loose_move_of_the_players_own() {
    for (moves, colour, chances, missed) in
        [("444", Disc::Black, 1, 0), ("441", Disc::Black, 1, 1), ("4", Disc::White, 0, 0)]
    {
        let game = RatedGame { moves: &moves.parse().unwrap(), colour, ..win(2) };
        assert_eq!(Slips::of(game), Slips { chances, missed }, "{moves} as {colour:?}");
    }
    let slips = |moves: &str| Slips::of(RatedGame { moves: &moves.parse().unwrap(), ..win(2) });
    let Slips { chances, missed } = slips("414142");
    assert_eq!(slips("4141424"), Slips { chances: chances + 1, missed });
    assert_eq!(slips("4141423"), Slips { chances: chances + 1, missed: missed + 1 });
}

#[test]
fn a_result_counts_for_more_as_white() {
    for opponent in 3..=20 {
        let after = |colour| level_after([game(opponent, colour, Outcome::Draw); 20]).unwrap();
        assert!(after(Disc::White) > after(Disc::Black), "against {opponent}");
    }
}

#[test]
fn once_shown_the_level_stays_and_moves_by_one_at_most_and_never_against_the_result() {
    let (mut rng, mut whole_steps) = (Rng::with_seed(1), 0);
    for _ in 0..200 {
        let mut rating: Rating = even_record(rng.u8(1..=19), 12).collect();
        let wins_in_ten = rng.u32(..=10);
        for _ in 0..100 {
            let (opponent, won) = (rng.u8(1..=20), rng.u32(..10) < wins_in_ten);
            let before = rating.level().unwrap();
            let after = rating.record(if won { win(opponent) } else { loss(opponent) }).unwrap();
            assert!(if won { after >= before } else { after <= before });
            assert!(after.number().abs_diff(before.number()) <= 1);
            assert!((1..=20).contains(&after.number()));
            whole_steps += usize::from(after.tenths().abs_diff(before.tenths()) == 10);
        }
    }
    assert!(whole_steps > 0, "the limit was never reached");
}

#[test]
fn one_sided_records_prove_little() {
    assert_eq!(level_after([win(3); 1000]), None);
    assert_eq!(level_after([loss(20); 1000]), None);
    let after_easy_wins = level_after(even_record(3, 12).chain([win(3); 1000]));
    assert_eq!(after_easy_wins.unwrap().number(), 7);
    assert_eq!(level_after([loss(1); 6]).unwrap().number(), 1);
    assert_eq!(Rating::from_iter([loss(2), loss(1)]).next_opponent(Disc::Black).number(), 1);
}

#[test]
fn an_unbeaten_newcomer_meets_perfect_by_the_seventh_game_and_reaches_the_top() {
    let mut rating = Rating::default();
    for games in 1..=20 {
        let opponent = rating.next_opponent(Disc::Black);
        assert!(games < 7 || opponent == Strength::HIGHEST, "{opponent} in game {games}");
        rating.record(win(opponent.number()));
    }
    assert_eq!(rating.level().unwrap().number(), 20);
}

#[test]
fn a_long_record_can_be_outgrown() {
    let mut rating: Rating = even_record(4, 5000).collect();
    for _ in 0..20 {
        rating.record(win(rating.next_opponent(Disc::Black).number()));
    }
    assert!(rating.level().unwrap().number() >= 10, "{:?}", rating.level());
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
