use fastrand::Rng;

use super::*;
use crate::coach::Outlook;
use crate::game::{Game, Outcome};
use crate::solver::Solver;

fn marks(help: Help, moves: &str) -> Vec<String> {
    let describe = |mark| match mark {
        Mark::HandsOver(cell) => format!("not {}", cell.column()),
        Mark::Arrow(cell) => format!("drop {}", cell.column()),
        other => panic!("{other:?}"),
    };
    help.marks(moves.parse::<Game>().unwrap().position()).into_iter().map(describe).collect()
}

#[test]
fn threats_shows_a_win_or_else_a_block_or_else_what_not_to_do() {
    assert_eq!(marks(Help::Threats, "121212"), ["drop 1"]);
    assert_eq!(marks(Help::Threats, "12121"), ["drop 1"]);
    assert_eq!(marks(Help::Threats, "63442336"), ["not 5"]);
    assert!(marks(Help::Threats, "4455").is_empty() && marks(Help::None, "121212").is_empty());
    assert!(marks(Help::Traps, "1212121").is_empty());
}

#[test]
fn traps_shows_double_threats_for_and_against() {
    assert_eq!(marks(Help::Traps, "4455"), ["drop 3"]);
    assert_eq!(marks(Help::Traps, "445"), ["drop 3"]);
}

/// A child who, four times in ten, sees a three. Whatever is marked comes first.
fn child(position: Position, help: Help, rng: &mut Rng) -> Column {
    let marks = help.marks(position);
    let shown = marks.iter().filter_map(|mark| match *mark {
        Mark::Arrow(cell) => Some(cell.column()),
        _ => None,
    });
    let is_crossed = |column| {
        position.landing_cell(column).is_some_and(|cell| marks.contains(&Mark::HandsOver(cell)))
    };
    let seen = [(wins(position), 70), (blocks(position), 40)];
    let seen =
        seen.map(|(columns, percent)| if rng.u32(..100) < percent { columns } else { Vec::new() });
    let safe = position.legal_moves().filter(|&column| !is_crossed(column)).collect();
    pick(
        rng,
        [shown.collect()].into_iter().chain(seen).chain([safe, position.legal_moves().collect()]),
    )
}

/// A parent who sees every three, usually keeps out from under a threat, and sees a double
/// threat more often than not.
fn parent(position: Position, rng: &mut Rng) -> Column {
    let those = |test: &dyn Fn(Position) -> bool| -> Vec<Column> {
        position.legal_moves().filter(|&column| test(position.play(column).unwrap())).collect()
    };
    let is_safe = |after: Position| wins(after).is_empty();
    let is_fork = |after: Position| is_safe(after) && blocks(after).len() > 1;
    let allows_fork =
        |after: Position| after.legal_moves().any(|reply| is_fork(after.play(reply).unwrap()));
    let habits = [
        (wins(position), 100),
        (blocks(position), 100),
        (those(&is_fork), 60),
        (those(&|after| is_safe(after) && !allows_fork(after)), 60),
        (those(&is_safe), 60),
        (position.legal_moves().collect(), 100),
    ];
    let noticed = habits
        .map(|(columns, percent)| if rng.u32(..100) < percent { columns } else { Vec::new() });
    pick(rng, noticed)
}

fn wins(position: Position) -> Vec<Column> {
    position.winning_moves().collect()
}

fn blocks(position: Position) -> Vec<Column> {
    let threats = position.threats(position.turn().other());
    position
        .legal_moves()
        .filter(|&column| threats.contains(&position.landing_cell(column).unwrap()))
        .collect()
}

/// From the first list that is not empty, the more central of two draws.
fn pick(rng: &mut Rng, lists: impl IntoIterator<Item = Vec<Column>>) -> Column {
    let list = lists.into_iter().find(|list| !list.is_empty()).unwrap();
    let draws = [0; 2].map(|_| *rng.choice(&list).unwrap());
    draws.into_iter().min_by_key(|column| column.index().abs_diff(3)).unwrap()
}

/// Every position of one game, in which the child has `disc`.
fn play(disc: Disc, help: Help, heed_percent: u32, rng: &mut Rng) -> Vec<Position> {
    let next = |&position: &Position| {
        position.outcome().is_none().then(|| {
            let help = if rng.u32(..100) < heed_percent { help } else { Help::None };
            let column = if position.turn() == disc {
                child(position, help, rng)
            } else {
                parent(position, rng)
            };
            position.play(column).unwrap()
        })
    };
    std::iter::successors(Some(Position::default()), next).collect()
}

/// In percent, at each step of help, for a child who heeds the marks on this share of turns.
fn shares(heed_percent: u32) -> [f32; 3] {
    const GAMES: usize = 2000;
    [Help::None, Help::Threats, Help::Traps].map(|help| {
        let mut rng = Rng::with_seed(1);
        let points = (0..GAMES).map(|game| {
            let disc = Disc::ALL[game % 2];
            match play(disc, help, heed_percent, &mut rng).last().unwrap().outcome() {
                Some(Outcome::Win(winner)) => 2 * usize::from(winner == disc),
                _ => 1,
            }
        });
        50.0 * points.sum::<usize>() as f32 / GAMES as f32
    })
}

#[test]
fn each_step_of_help_raises_a_childs_share_and_traps_bring_it_round_half() {
    let [distracted, attentive] = [80, 100].map(shares);
    println!("heeding four turns in five: {distracted:?}; always: {attentive:?}");
    for [none, threats, traps] in [distracted, attentive] {
        assert!(none + 10.0 < threats && threats + 10.0 < traps);
    }
    assert!(distracted[2] < 55.0 && attentive[2] > 50.0);
}

#[test]
fn every_mark_is_true_by_the_solver() {
    let (mut rng, mut solver) = (Rng::with_seed(2), Solver::new(1));
    let mut wins_within = |position, discs| {
        let score =
            Outlook::score_of_win_in(position, discs).or(Outlook::score_of_win_in(position, 1));
        solver.at_least(position, score.unwrap(), &mut || false).unwrap()
    };
    let mut checked = 0;
    for position in
        (0..200).flat_map(|_| play(Disc::Black, Help::Threats, 100, &mut rng)).collect::<Vec<_>>()
    {
        for mark in Help::Traps.marks(position) {
            checked += 1;
            assert!(match mark {
                Mark::HandsOver(cell) => wins_within(position.play(cell.column()).unwrap(), 2),
                // It wins, blocks, or at least lets the opponent make no four or double threat.
                Mark::Arrow(cell) => match (wins(position), blocks(position)) {
                    (wins, _) if !wins.is_empty() => wins.contains(&cell.column()),
                    (_, blocks) if !blocks.is_empty() => blocks.contains(&cell.column()),
                    _ => {
                        let after = position.play(cell.column()).unwrap();
                        after.outcome().is_some()
                            || wins(after).is_empty()
                                && !moves(after).any(|(_, later)| faces_two_threats(later))
                    }
                },
                _ => false,
            });
        }
    }
    assert!(checked > 1000);
}
