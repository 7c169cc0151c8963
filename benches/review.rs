//! Measures the chances, the key moments and the verdicts on seeded games between levels. Fails if
//! a target is missed.
//!
//! `cargo bench --no-default-features --bench review -- [chances] [moments] [verdicts] [fit]`

#[path = "../tests/review_support/mod.rs"]
mod review_support;

use std::process::ExitCode;

use four_in_a_row::coach::chances::{Playouts, SIGNS, signs};
use four_in_a_row::coach::explain::Coach;
use four_in_a_row::game::{Disc, Game, Position};
use four_in_a_row::solver::{Engine, Strength};
use review_support::{after, blacks_score, engine, game, level, losses, play_on, prove};

/// Each is measured apart, so that the low levels' games cannot hide an error of the model's.
const BANDS: [(u8, u8, u64); 2] = [(1, 11, 600), (12, 20, 400)];
/// The fit never sees the games that it is measured on.
const FIT_SEEDS: u64 = 1 << 32;

type Role = fn(&mut Engine) -> bool;

fn main() -> ExitCode {
    let asked: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let parts: [(&str, Role); 4] =
        [("chances", chances), ("moments", moments), ("verdicts", verdicts), ("fit", fit)];
    let (mut engine, mut is_met) = (engine(), true);
    for (name, part) in parts {
        if asked.iter().any(|it| it == name) || (asked.is_empty() && name != "fit") {
            is_met &= part(&mut engine);
        }
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// A game between a level of the band and one up to four below it.
fn banded(engine: &mut Engine, (lowest, highest): (u8, u8), seed: u64) -> (Game, [Strength; 2]) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let stronger = rng.u8(lowest..=highest);
    let mut levels = [stronger, stronger.saturating_sub(rng.u8(..=4)).max(1)].map(level);
    rng.shuffle(&mut levels);
    (game(engine, levels, seed), levels)
}

/// Every third one that is not over, from the end.
fn samples(game: &Game) -> impl Iterator<Item = Position> {
    (0..game.moves().len()).rev().step_by(3).map(|index| after(game, index))
}

fn chances(engine: &mut Engine) -> bool {
    let mut is_met = true;
    for (lowest, highest, games) in BANDS {
        let (mut playouts, mut fifths) = (Playouts::default(), [(0., 0., 0.); 5]);
        for seed in 0..games {
            let (game, levels) = banded(engine, (lowest, highest), seed);
            for position in samples(&game) {
                let score = engine.solver().solve(position, &mut || false).unwrap();
                let chances = playouts.chances(position, score, levels, &mut || false).unwrap();
                let (count, predicted, scored) = &mut fifths[((5. * chances) as usize).min(4)];
                *count += 1.;
                *predicted += 100. * chances;
                *scored += 100. * blacks_score(game.position());
            }
        }
        println!("Black's chances in {games} games, the stronger side at {lowest} to {highest}:");
        for (count, predicted, scored) in fifths {
            let (predicted, scored) = (predicted / count, scored / count);
            println!("  {count:4} positions: predicted {predicted:4.1}%, scored {scored:4.1}%");
            is_met &= (predicted - scored).abs() <= 10.;
        }
    }
    is_met
}

/// Prints the weights for `coach::chances`, by logistic regression.
fn fit(engine: &mut Engine) -> bool {
    let (mut playouts, mut rows) = (Playouts::default(), Vec::new());
    for seed in FIT_SEEDS..FIT_SEEDS + 400 {
        let (game, levels) = banded(engine, (12, 20), seed);
        for position in samples(&game) {
            let score = engine.solver().solve(position, &mut || false).unwrap();
            let share = playouts.share(position, levels, &mut || false).unwrap();
            rows.push((signs(position, score, levels, share), blacks_score(game.position())));
        }
    }
    let mut weights = [0.; SIGNS];
    for _ in 0..20_000 {
        let step = rows.iter().fold([0.; SIGNS], |sum, (signs, scored)| {
            let log_odds: f32 = signs.iter().zip(weights).map(|(sign, by)| sign * by).sum();
            let error = scored - 1. / (1. + (-log_odds).exp());
            std::array::from_fn(|index| sum[index] + error * signs[index] / rows.len() as f32)
        });
        weights = std::array::from_fn(|index| weights[index] + step[index]);
    }
    println!("Weights from {} positions: {weights:.2?}", rows.len());
    true
}

/// A moment's worth is what its better move gains when the same two levels play on from it.
fn moments(engine: &mut Engine) -> bool {
    let (mut first, mut best, mut count) = (0., 0., 0.);
    for (player, opponent) in [(4, 6), (7, 8), (9, 11)] {
        for (game, known) in losses(engine, player, opponent, 40) {
            let summary = Coach::default().summary(engine.solver(), &game, known, &mut || false);
            let mut gain = |index: usize, column, seeds: std::ops::Range<u64>| {
                let before = after(&game, index);
                let [other, played] = [column, game.moves()[index]].map(|column| {
                    let next = before.play(column).unwrap();
                    let play = |seed| blacks_score(play_on(engine, next, known.levels(), seed));
                    seeds.clone().map(play).sum::<f32>() / seeds.clone().count() as f32
                });
                if before.turn() == Disc::Black { other - played } else { played - other }
            };
            // The best is chosen on some games and valued on others, or luck would flatter it.
            let turns = game.positions().filter(|it| Some(it.turn()) == known.learner);
            let turns = turns.filter(|it| it.outcome().is_none());
            let options =
                turns.flat_map(|it| it.legal_moves().map(move |to| (it.disc_count(), to)));
            let worths = options.map(|(index, to)| (gain(index, to, 1000..1300), index, to));
            let (_, index, column) = worths.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap();
            best += gain(index, column, 2000..3000);
            if let Some(moment) = summary.unwrap().moments.first() {
                first += gain(moment.index, moment.better[0].0, 2000..3000);
            }
            count += 1.;
        }
    }
    let (points, share) = (100. * first / count, 100. * first / best);
    println!("The first moment of {count} losses: {points:.1} points, {share:.1}% of the best");

    let mut on_time = 0;
    let against_perfect = losses(engine, 11, 20, 40);
    for (game, known) in &against_perfect {
        let summary = Coach::default().summary(engine.solver(), game, *known, &mut || false);
        let mut holds = |index: &usize| {
            engine.solver().solve(after(game, *index), &mut || false).unwrap().value() >= 0
        };
        let mut turns = (known.learner.unwrap() as usize..game.moves().len()).step_by(2);
        let given_up = turns.by_ref().filter(&mut holds).last();
        on_time += usize::from(summary.unwrap().moments.first().map(|it| it.index) == given_up);
    }
    let all = against_perfect.len();
    println!("Losses to Perfect that open on the move that lost, if any: {on_time} of {all}");
    share >= 90. && on_time == all
}

fn verdicts(engine: &mut Engine) -> bool {
    let (mut named, mut false_claims, mut nodes) = (0, 0, Vec::new());
    for opponent in 2..=16 {
        let count = if opponent <= 6 { 14 } else { 13 };
        for (game, known) in losses(engine, (opponent - 2).clamp(1, 11), opponent, count) {
            engine.solver().clear();
            let (solver, mut coach) = (engine.solver(), Coach::default());
            let start = solver.nodes();
            let decider = coach.decider(solver, &game, known, &mut || false).unwrap();
            nodes.push(solver.nodes() - start);
            match prove(solver, &game, known, &decider) {
                Ok(is_named) => named += usize::from(is_named),
                Err(claim) => {
                    false_claims += 1;
                    println!("False in {game}: {claim}");
                }
            }
        }
    }
    nodes.sort_unstable();
    let all = nodes.len();
    println!(
        "Verdicts that name a move with a better one: {named} of {all}; false: {false_claims}"
    );
    println!("Nodes: median {}, 95th percentile {}", nodes[all / 2], nodes[all * 95 / 100]);
    false_claims == 0 && 100 * named >= 95 * all
}
