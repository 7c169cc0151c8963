//! How far a stopped search had got at each node on its path.
//!
//! The table alone would make a second attempt cheap, but it may lose any entry. The trail loses
//! nothing, so a search that is stopped and restarted over and over is sure to end. Stopping at every
//! poll adds under 5% to the nodes, which `tests/solver.rs` checks.

use super::{bounds::Bounds, node::Node};
use crate::game::CELLS;

/// The work done so far on one node.
#[derive(Clone, Copy)]
pub struct Headway {
    /// The moves that have fallen short of the target.
    pub refuted: u64,
    /// The most that any of them can score.
    pub best: i32,
    /// The slot of the move that was being searched at the stop.
    pub unfinished: Option<u8>,
    /// The nodes spent so far on the next move.
    pub nodes: u64,
}

impl Headway {
    const NONE: Self = Self { refuted: 0, best: Bounds::UNKNOWN.lower, unfinished: None, nodes: 0 };

    /// Notes that the move to `cell` scores at most `bound`, which is not enough.
    #[inline(always)]
    pub fn refute(&mut self, cell: u64, bound: i32) {
        *self = Self { refuted: self.refuted | cell, best: self.best.max(bound), ..Self::NONE };
    }
}

#[derive(Clone, Copy)]
struct Footprint {
    key: u64,
    target: i32,
    headway: Headway,
}

/// One step for each number of discs.
pub struct Trail([Footprint; CELLS]);

impl Trail {
    pub fn new() -> Self {
        Self([Footprint { key: 0, target: 0, headway: Headway::NONE }; CELLS])
    }

    pub fn record(&mut self, node: &Node, target: i32, headway: Headway) {
        self.0[node.discs as usize] = Footprint { key: node.key(), target, headway };
    }

    #[inline(always)]
    pub fn recall(&self, node: &Node, target: i32) -> Headway {
        let step = &self.0[node.discs as usize];
        if step.key == node.key() && step.target == target { step.headway } else { Headway::NONE }
    }
}
