//! The fours that are enough, against a search that shares no code with the one that finds them.

#[allow(dead_code, reason = "the coach's tests use the rest")]
mod coach_support;

use std::collections::BTreeSet;

use coach_support::{check, players};
use four_in_a_row::coach::explain::Coach;
use four_in_a_row::game::{Disc, Four, Game, Position};
use four_in_a_row::solver::{Enough, Prover};

fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

fn enough(position: Position, winner: Disc, previous: &[Four]) -> Option<Enough> {
    Prover::default().enough(position, winner, previous, Prover::BUDGET, &mut || false).unwrap()
}

fn written(enough: &Enough) -> Vec<String> {
    enough.fours.iter().map(Four::to_string).collect()
}

#[test]
fn a_long_win_comes_down_to_two_fours() {
    let found = enough(position("2364344644422223"), Disc::White, &[]).unwrap();
    assert_eq!(
        (written(&found), found.each_is_needed),
        (vec!["15-42".into(), "42-72".into()], true)
    );
}

#[test]
fn exactly_the_winner_has_fours_and_they_are_enough_and_each_needed() {
    let (mut engine, mut sizes) = (players::engine(), BTreeSet::new());
    for seed in 0..40 {
        let game = players::ordinary_game(&mut engine, seed);
        for position in game.positions().skip(18 + seed as usize % 3).step_by(3) {
            let score = check::score(engine.solver(), position);
            for (side, score) in [(position.turn(), score), (position.turn().other(), -score)] {
                let found = enough(position, side, &[]);
                let is_winning = score > 0 && position.outcome().is_none();
                assert_eq!(found.is_some(), is_winning, "{game} after {}", position.disc_count());
                let Some(found) = found else { continue };
                assert!(found.each_is_needed);
                assert_eq!(check::enough(position, &found), Ok(()), "{game}: {found:?}");
                sizes.insert((side == Disc::Black, found.fours.len().min(3)));
            }
        }
    }
    assert_eq!(sizes.len(), 6, "one, two and more fours, for each colour");
}

#[test]
fn the_check_refuses_a_four_too_few_and_a_four_too_many() {
    let position = position("2364344644422223");
    let found = enough(position, Disc::White, &[]).unwrap();
    let spare = *Four::ALL.iter().find(|four| !found.fours.contains(four)).unwrap();
    for fours in [found.fours[1..].to_vec(), [&found.fours[..], &[spare]].concat()] {
        assert!(check::enough(position, &Enough { fours, ..found.clone() }).is_err());
    }
}

#[test]
fn fours_are_kept_for_as_long_as_they_serve() {
    let (mut engine, mut kept, mut would_change) = (players::engine(), 0, 0);
    for seed in 0..40 {
        let mut last: Option<Enough> = None;
        for position in players::ordinary_game(&mut engine, seed).positions().skip(18) {
            let previous = last.as_ref().map_or(&[][..], |last| &last.fours);
            let next = Coach::default().enough(engine.solver(), position, previous, &mut || false);
            let next = next.unwrap();
            if let (Some(last), Some(next)) = (&last, &next) {
                let is_within = |it: &Enough| it.fours.iter().all(|f| last.fours.contains(f));
                let serves =
                    check::enough(position, &Enough { each_is_needed: false, ..last.clone() });
                assert_eq!(serves.is_ok(), next.winner == last.winner && is_within(next));
                kept += usize::from(serves.is_ok());
                let afresh = enough(position, next.winner, &[]).unwrap();
                would_change += usize::from(serves.is_ok() && !is_within(&afresh));
            }
            last = next;
        }
    }
    assert!(kept > 50 && would_change > 0, "{kept} and {would_change}");
}

#[test]
fn a_budget_is_kept_to_the_node_however_often_the_search_is_stopped() {
    let (position, mut answers) = (position("436175676"), BTreeSet::new());
    for budget in [0, 3_000, 60_000, 150_000, Prover::BUDGET] {
        let (mut whole, mut sliced) = (Prover::default(), Prover::default());
        let expected = whole.enough(position, Disc::Black, &[], budget, &mut || false).unwrap();
        let mut slices =
            (0..).map(|_| sliced.enough(position, Disc::Black, &[], budget, &mut || true));
        assert_eq!(slices.find_map(Result::ok), Some(expected.clone()));
        assert!(sliced.nodes() == whole.nodes() && whole.nodes() <= budget, "{budget}");
        answers.insert(expected.map(|enough| enough.each_is_needed));
    }
    assert!(answers.contains(&None) && answers.contains(&Some(true)), "{answers:?}");
}
#[test]
fn the_trainers_early_positions_are_prepared_and_their_fours_are_enough() {
    let lines = include_str!("../src/coach/explain/prepared.txt").lines();
    let prepared = Vec::from_iter(lines.map(|line| position(line.split(' ').next().unwrap())));
    let repertoire = include_str!("../assets/openings.tsv");
    for line in repertoire.lines() {
        let game: Game = line.split('\t').next().unwrap().parse().unwrap();
        for after in game.positions().take(12).skip(7).step_by(2) {
            assert!(prepared.contains(&after) || prepared.contains(&after.mirrored()), "{game}");
        }
    }
    // Knowing the fours, the prover confirms them far sooner than the plain search could.
    let (mut engine, mut confirmed) = (players::engine(), 0);
    for position in prepared.into_iter().step_by(9).map(Position::mirrored) {
        let listed =
            Coach::default().enough(engine.solver(), position, &[], &mut || false).unwrap();
        let Some(listed) = listed.filter(|listed| listed.fours.len() <= 3) else { continue };
        let again = enough(position, Disc::Black, &listed.fours).unwrap();
        assert!(again.fours.iter().all(|four| listed.fours.contains(four)));
        confirmed += 1;
    }
    assert!(confirmed >= 5, "{confirmed}");
}
