//! How far a stopped search had got at each node on its path.
//!
//! The table alone would make a second attempt cheap, but it may lose any entry. The trail loses
//! nothing, so a search that is stopped and restarted over and over is sure to end.

use super::node::Node;
use crate::game::CELLS;

/// The work done so far on one node.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The moves that have fallen short of the target.
    pub refuted: u64,
    /// The most that any of them can score.
    pub best: i32,
    /// The nodes spent so far on the next move.
    pub nodes: u64,
}

#[derive(Clone, Copy, Default)]
struct Step {
    key: u64,
    target: i32,
    progress: Progress,
}

/// One step for each number of discs.
pub struct Trail([Step; CELLS]);

impl Trail {
    pub fn new() -> Self {
        Self([Step::default(); CELLS])
    }

    pub fn record(&mut self, node: &Node, target: i32, progress: Progress) {
        self.0[node.discs as usize] = Step { key: node.key(), target, progress };
    }

    #[inline(always)]
    pub fn recall(&self, node: &Node, target: i32) -> Option<Progress> {
        let step = &self.0[node.discs as usize];
        (step.key == node.key() && step.target == target).then_some(step.progress)
    }
}
