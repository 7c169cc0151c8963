//! Which move to try first: a tiny neural network guesses which one has the shortest proof.
//!
//! Every fact about the node and the move picks a row of weights. The rows are summed, negative
//! sums become zero, and a last row weighs what is left. Each colour has its own network, as Black
//! and White want threats on different rows. A bad guess costs time and never changes a score.

mod features;
#[cfg(test)]
mod fit;

use super::{
    children::Children,
    cpu::{Baseline, Cpu, Row},
    node::Node,
};
use crate::game::{COLUMNS, Disc, bitboard::STRIDE};

const WIDTH: usize = size_of::<Row>() / size_of::<i16>();
/// A row for each fact, and then the output row.
const ROWS: usize = features::COUNT + 1;
/// The values that a column's byte of a key can take.
const COLUMN_STATES: usize = 128;

/// Black's rows and then White's, as signed bytes.
pub type Weights = [u8; 2 * ROWS * WIDTH];
/// The weights that `fit` found.
pub static FITTED: &Weights = include_bytes!("weights.bin");

/// Stands in for the network, in its units: make a threat, and leave the opponent few lines.
#[inline(always)]
pub fn rough_promise(node: &Node, children: &Children, slot: usize) -> i32 {
    let makes_threat = children.threats[slot] & !node.mover_threats != 0;
    1000 * i32::from(makes_threat) - 200 * children.leader_lines[slot].count_ones() as i32
}

/// The networks of both colours.
pub struct Ordering(Box<[Network; 2]>);

impl Ordering {
    pub fn new(weights: &Weights) -> Self {
        let (black, white) = weights.split_at(ROWS * WIDTH);
        Self(Box::new([Network::new(black), Network::new(white)]))
    }

    #[inline(always)]
    pub fn network(&self, turn: Disc) -> &Network {
        &self.0[usize::from(turn == Disc::White)]
    }
}

pub struct Network {
    rows: [Row; ROWS],
    /// The rows of every possible column, summed in advance.
    columns: [[Row; COLUMN_STATES]; COLUMNS],
}

impl Network {
    fn new(weights: &[u8]) -> Self {
        let mut rows = [Row::default(); ROWS];
        for (weight, &byte) in rows.iter_mut().flat_map(|row| &mut row.0).zip(weights) {
            *weight = byte.cast_signed().into();
        }
        let mut columns = [[Row::default(); COLUMN_STATES]; COLUMNS];
        for (column, sums) in columns.iter_mut().enumerate() {
            for (sum, byte) in sums.iter_mut().zip(0..) {
                features::of_column(column, byte, |fact| *sum = Baseline.add(*sum, &rows[fact]));
            }
        }
        Self { rows, columns }
    }

    /// The part of the sum that all the moves of `node` share.
    #[inline(always)]
    pub fn context(&self, cpu: impl Cpu, node: &Node, target: i32) -> Row {
        let key = node.key();
        let column = |i: usize| &self.columns[i][(key >> (i * STRIDE)) as usize % COLUMN_STATES];
        // The sums here are written out because the web build does not unroll loops.
        let left = cpu.add(cpu.add(*column(0), column(1)), column(2));
        let right = cpu.add(cpu.add(*column(4), column(5)), column(6));
        let mut sum = cpu.add(cpu.add(left, column(3)), &right);
        features::of_node(
            node,
            target,
            #[inline(always)]
            |fact| sum = cpu.add(sum, &self.rows[fact]),
        );
        sum
    }

    /// How promising the move in `slot` is; higher is better.
    #[inline(always)]
    pub fn promise(
        &self,
        cpu: impl Cpu,
        context: Row,
        node: &Node,
        children: &Children,
        slot: usize,
    ) -> i32 {
        let [a, b, c, d] = features::of_move(node, children, slot);
        let sum = cpu.add(cpu.add(context, &self.rows[a]), &self.rows[b]);
        let sum = cpu.add(cpu.add(sum, &self.rows[c]), &self.rows[d]);
        cpu.rectified_dot(sum, &self.rows[features::COUNT])
    }
}
