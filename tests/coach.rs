//! The coach's explanations, against checks that share no code with it.

#[allow(dead_code, reason = "the tests of the fours use the rest")]
mod coach_support;

use std::collections::{BTreeSet, HashSet};

use coach_support::{check, players};
use four_in_a_row::coach::Verdict;
use four_in_a_row::coach::explain::{Coach, Critique, Explanation, Fault, Reason};
use four_in_a_row::game::{Column, Disc, Game, Position};
use four_in_a_row::solver::{Engine, Level, Stopped};

const OPPONENTS: [Option<Level>; 3] = [None, Some(Level::Medium), Some(Level::Medium)];

fn games(engine: &mut Engine, count: u64) -> Vec<(Game, Disc)> {
    let opponents = (0..count).zip(OPPONENTS.into_iter().cycle());
    opponents.map(|(seed, opponent)| players::casual_game(engine, opponent, seed)).collect()
}

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn hint(engine: &mut Engine, position: Position) -> Option<Explanation> {
    Coach::default().hint(engine.solver(), position, &mut || false).unwrap()
}

fn deepened(engine: &mut Engine, before: Position, first: &Explanation) -> Explanation {
    Coach::default().deepen(engine.solver(), before, first, &[], &mut || false).unwrap()
}

/// Of the last move.
fn critique(engine: &mut Engine, moves: &str) -> Critique {
    let (before, last) = moves.split_at(moves.len() - 1);
    let (before, column) = (game(before).position(), game(last).moves()[0]);
    Coach::default().critique(engine.solver(), before, column, &mut || false).unwrap().unwrap()
}

#[test]
fn every_kind_of_reason_is_given_is_true_and_is_documented() {
    let (mut engine, mut given) = (players::engine(), BTreeSet::new());
    for (seed, (game, _)) in games(&mut engine, 240).into_iter().enumerate() {
        let opening = game.positions().take(if seed < 3 { 6 } else { 0 });
        for position in opening.chain(game.positions().skip(14)) {
            let Some(hint) = hint(&mut engine, position) else {
                assert!(position.outcome().is_some());
                continue;
            };
            let checked = check::hint(engine.solver(), position, &hint);
            assert_eq!(checked, Ok(()), "{game} after {}: {hint:?}", position.disc_count());
            given.insert(hint.reason.name());
            // The plain search that checks the fours is slow in the middle game.
            if hint.can_deepen() && (seed < 80 && !(6..20).contains(&position.disc_count())) {
                let deeper = deepened(&mut engine, position, &hint);
                let checked = check::hint(engine.solver(), position, &deeper);
                assert_eq!(checked, Ok(()), "{game} after {}: {deeper:?}", position.disc_count());
                assert!(!deeper.can_deepen() && deeper.line == hint.line);
                given.insert(deeper.reason.name());
            }
        }
    }
    let table = include_str!("../docs/coach.md").split("\n## ").find(|s| s.starts_with("Reasons"));
    let names =
        table.unwrap().lines().filter_map(|row| row.strip_prefix("| `")?.split(" |").next());
    let documented = names.flat_map(|names| names.split(", ").map(|name| name.trim_matches('`')));
    assert_eq!(given, documented.collect());
}

#[test]
fn the_checks_refuse_a_reason_from_another_position() {
    let mut engine = players::engine();
    let positions = games(&mut engine, 30)
        .into_iter()
        .flat_map(|(game, _)| game.positions().skip(16).step_by(5).collect::<Vec<_>>());
    let hints: Vec<_> = positions.filter_map(|at| Some((at, hint(&mut engine, at)?))).collect();
    let (mut tried, mut refused) = (0, 0);
    for ((position, hint), (_, other)) in hints.iter().zip(hints.iter().rev()) {
        if other.reason != Reason::None && other.reason != hint.reason {
            let forged = Explanation { reason: other.reason.clone(), ..hint.clone() };
            tried += 1;
            refused += usize::from(check::hint(engine.solver(), *position, &forged).is_err());
        }
    }
    assert!(tried > 50 && refused * 100 >= tried * 95, "{refused} of {tried}");
}

#[test]
fn any_move_has_a_true_critique_and_exactly_the_visible_errors_are_listed() {
    let (mut engine, mut coach, mut faults) =
        (players::engine(), Coach::default(), BTreeSet::new());
    for (game, _) in games(&mut engine, 40) {
        for before in game.positions().skip(16).step_by(3) {
            let solver = engine.solver();
            let errors = Coach::default().visible_errors(solver, before, &mut || false).unwrap();
            for column in Column::ALL {
                let critique = coach.critique(solver, before, column, &mut || false).unwrap();
                assert_eq!(critique.is_some(), before.play(column).is_ok());
                assert_eq!(
                    errors.contains(&column),
                    critique.as_ref().is_some_and(|it| it.is_visible_error)
                );
                let Some(critique) = critique else { continue };
                let checked = check::critique(solver, before, &critique);
                assert_eq!(checked, Ok(()), "{game} after {}: {critique:?}", before.disc_count());
                faults.insert(format!("{:?}", critique.fault));
            }
        }
    }
    assert_eq!(faults.len(), 5);
}

#[test]
fn an_error_has_the_fours_that_it_lets_through_and_what_the_better_move_does_about_them() {
    let (mut engine, mut coach, mut remedies) =
        (players::engine(), Coach::default(), HashSet::new());
    for seed in 0..40 {
        let game = players::ordinary_game(&mut engine, seed);
        for before in game.positions().skip(20).step_by(3) {
            for column in before.legal_moves() {
                let (solver, stop) = (engine.solver(), &mut || false);
                let first = coach.critique(solver, before, column, stop).unwrap().unwrap();
                if first.verdict == Verdict::Mistake && first.can_deepen() {
                    let deeper = coach.deepen_critique(solver, before, &first, &[], stop).unwrap();
                    assert_eq!(
                        check::critique(solver, before, &deeper),
                        Ok(()),
                        "{game}: {deeper:?}"
                    );
                    assert!(!deeper.can_deepen());
                    remedies.extend(deeper.remedy(before));
                }
            }
        }
    }
    assert!(remedies.len() >= 4, "{remedies:?}");
}

#[test]
fn a_missed_win_at_once_and_an_unblocked_three_are_visible_whatever_the_outcome() {
    let mut engine = players::engine();
    for (moves, number) in [("253224167415", 4), ("436331434444665756", 2)] {
        let errors =
            Coach::default().visible_errors(engine.solver(), game(moves).position(), &mut || false);
        assert!(errors.unwrap().contains(&Column::ALL[number - 1]), "{moves}");
    }
}

#[test]
fn a_win_by_force_is_not_put_down_to_a_threat_that_plays_no_part() {
    let critique = critique(&mut players::engine(), "5346141734344154337");
    assert_eq!(critique.fault, Some(Fault::Allows));
    let Reason::Attack(attack) = &critique.proof().reason else { panic!("{critique:?}") };
    assert_eq!(attack.discs(), 3);
    assert!(attack.drops.iter().any(|cell| cell.column().number() == 6));
}

#[test]
fn faults_have_their_names() {
    let mut engine = players::engine();
    for (moves, name) in [
        ("121213", "unblocked"),
        ("1212123", "missed-four"),
        ("4455", "double"),
        ("44551", "missed-double"),
    ] {
        let critique = critique(&mut engine, moves);
        assert_eq!((critique.is_visible_error, &*critique.reason_name()), (true, name), "{moves}");
    }
}

#[test]
fn answers_come_the_same_however_often_they_are_stopped_and_survive_json() {
    fn resumed<T>(mut ask: impl FnMut() -> Result<T, Stopped>) -> T {
        let (slices, answer) = (0..50_000).find_map(|slice| Some((slice, ask().ok()?))).unwrap();
        assert!(slices > 3);
        answer
    }
    let (before, column) = (game("4453123377").position(), Column::ALL[0]);
    let (mut engine, mut coach) = (players::engine(), Coach::default());
    let critique = resumed(|| coach.critique(engine.solver(), before, column, &mut || true));
    let whole =
        Coach::default().critique(players::engine().solver(), before, column, &mut || false);
    assert_eq!(Ok(&critique), whole.as_ref());
    let won = game("4444565355").position();
    let first = hint(&mut engine, won).unwrap();
    let deeper = resumed(|| coach.deepen(engine.solver(), won, &first, &[], &mut || true));
    assert_eq!(deeper, deepened(&mut players::engine(), won, &first));
    assert_eq!(deeper, serde_json::from_str(&serde_json::to_string(&deeper).unwrap()).unwrap());
    let json = serde_json::to_string(&critique).unwrap();
    assert_eq!(critique, serde_json::from_str(&json).unwrap());
}
