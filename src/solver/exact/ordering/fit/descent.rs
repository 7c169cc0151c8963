//! Gradient descent (Adam) on a floating-point copy of the networks.

use std::array;

use fastrand::Rng;

use super::samples::Sample;
use crate::{
    game::bitboard::{STRIDE, mirrored},
    solver::exact::{
        children::Children,
        cpu::Baseline,
        node::Node,
        ordering::{ROWS, WIDTH, Weights, features},
    },
};

const BATCH: usize = 512;
const LEARNING_RATE: f32 = 0.005;
const WEIGHT_DECAY: f32 = 0.02;
/// Expensive nodes are few but matter most: a sample is drawn in proportion to its cost to this power.
const EMPHASIS: f64 = 0.3;
/// A weight of 1.0 is stored as this byte.
const SCALE: f32 = 32.0;

type FloatRow = [f32; WIDTH];

pub fn train(start: &Weights, samples: &[Sample], steps: usize, rng: &mut Rng) -> Weights {
    let mut total = 0.0;
    let running_total = |sample: &Sample| {
        total += (sample.cost as f64).powf(EMPHASIS);
        total
    };
    let thresholds: Vec<_> = samples.iter().map(running_total).collect();

    let to_row = |bytes: &[u8; WIDTH]| bytes.map(|byte| f32::from(byte.cast_signed()) / SCALE);
    let mut rows: Vec<FloatRow> = start.as_chunks().0.iter().map(to_row).collect();
    let mut moments = vec![(0.0, 0.0); 2 * ROWS * WIDTH];
    let batches = steps / BATCH;
    for batch in 0..batches {
        let mut gradient = vec![[0.0; WIDTH]; 2 * ROWS];
        for _ in 0..BATCH {
            let drawn = rng.f64() * total;
            let sample = &samples[thresholds.partition_point(|&threshold| threshold < drawn)];
            let network = sample.node.discs as usize % 2 * ROWS;
            add_gradient(&rows[network..], sample, rng.bool(), &mut gradient[network..]);
        }
        let rate = LEARNING_RATE * (1.0 - batch as f32 / batches as f32);
        let slopes = gradient.as_flattened().iter().zip(&mut moments);
        for (weight, (&slope, (mean, square))) in rows.as_flattened_mut().iter_mut().zip(slopes) {
            // The tiny terms keep unused rows from decaying into slow subnormal numbers.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-12;
            *square = 0.99 * *square + 0.01 * slope * slope + 1e-12;
            *weight -= rate * (*mean / (square.sqrt() + 0.01) + WEIGHT_DECAY * *weight);
            *weight = weight.clamp(-127.0 / SCALE, 127.0 / SCALE);
        }
    }
    array::from_fn(|i| ((rows.as_flattened()[i] * SCALE).round() as i8).cast_unsigned())
}

/// The loss is minus the logarithm of the expected merit, for a move drawn by softmax.
fn add_gradient(rows: &[FloatRow], sample: &Sample, mirror: bool, gradient: &mut [FloatRow]) {
    let (mut node, mut merits) = (sample.node, sample.merits);
    if mirror {
        node = Node::from_bits(mirrored(node.mover), mirrored(node.occupied));
        merits.reverse();
    }
    let mut children = Children::default();
    children.expand(Baseline, &node);
    let mut shared = Vec::with_capacity(64);
    for (column, byte) in node.key().to_le_bytes().into_iter().enumerate() {
        features::of_column(column, byte, |fact| shared.push(fact));
    }
    features::of_node(&node, sample.target, |fact| shared.push(fact));

    let sum = |start: FloatRow, facts: &[usize]| {
        facts.iter().fold(start, |sum, &fact| plus(sum, rows[fact]))
    };
    let (context, output) = (sum([0.0; WIDTH], &shared), rows[features::COUNT]);
    let moves: Vec<_> = (0..children.count())
        .map(|slot| {
            let facts = features::of_move(&node, &children, slot);
            let hidden = sum(context, &facts).map(|sum| sum.max(0.0));
            let promise: f32 =
                hidden.iter().zip(output).map(|(hidden, weight)| hidden * weight).sum();
            let merit = merits[children.cells[slot].trailing_zeros() as usize / STRIDE];
            Activation { facts, hidden, odds: promise.clamp(-40.0, 40.0).exp(), merit }
        })
        .collect();

    let all_odds: f32 = moves.iter().map(|it| it.odds).sum();
    let all_merit: f32 = moves.iter().map(|it| it.odds * it.merit).sum();
    let mut context_slope = [0.0; WIDTH];
    for Activation { facts, hidden, odds, merit } in moves {
        let slope = odds / all_odds - odds * merit / all_merit;
        let sum_slope = array::from_fn(|i| if hidden[i] > 0.0 { slope * output[i] } else { 0.0 });
        gradient[features::COUNT] = plus(gradient[features::COUNT], hidden.map(|it| slope * it));
        for fact in facts {
            gradient[fact] = plus(gradient[fact], sum_slope);
        }
        context_slope = plus(context_slope, sum_slope);
    }
    for fact in shared {
        gradient[fact] = plus(gradient[fact], context_slope);
    }
}

struct Activation {
    facts: [usize; 4],
    hidden: FloatRow,
    odds: f32,
    merit: f32,
}

fn plus(a: FloatRow, b: FloatRow) -> FloatRow {
    array::from_fn(|i| a[i] + b[i])
}
