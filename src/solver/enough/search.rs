//! Whether the attacker wins with one choice of fours.
//!
//! The path is kept in a list and not on the call stack, so a search that was stopped goes on with
//! the very next node. Its node count, and so what it finds within a budget, is the same either way.

use super::contest::{Choice, Contest, ContestNode};
use super::following;
use super::habits::{ProofHabits, Traits, WeightsUsed};
use super::memory::{Memory, Proof};
use crate::game::COLUMNS;
use crate::solver::Stopped;
use crate::solver::exact::node::each;

/// Nodes between two calls of `stop`: about half a millisecond.
const POLL_INTERVAL: u64 = 1024;

pub struct ProofSearch {
    contest: Contest,
    memory: Memory,
    habits: ProofHabits,
    path: Vec<Frame>,
    nodes: u64,
    last_node: u64,
}

/// A position that no rule has settled, in which the mover cannot win at once.
#[derive(Clone, Copy, Default)]
struct Open {
    node: ContestNode,
    key: u64,
    safe_moves: u64,
    /// The fours that rule out the defender's other moves.
    pressing: Choice,
    lines_left: u32,
}

/// A look at a position either settles it or leaves it to be searched.
enum Glance {
    Settled(Proof),
    Open(Open),
}

#[derive(Clone, Copy, Default)]
struct ProofMove {
    cell: u64,
    to: Open,
    promise: i16,
    weights: WeightsUsed,
}

/// A node on the path.
struct Frame {
    at: Open,
    attacks: bool,
    /// The first `count` are those to search, the most promising first.
    moves: [ProofMove; COLUMNS],
    count: usize,
    tried: usize,
    /// The fours that have beaten the defender's moves so far.
    used: Choice,
    nodes_before: u64,
}

impl ProofSearch {
    pub fn new(contest: Contest, memory: Memory) -> Self {
        let (memory, habits) = (memory.emptied(), ProofHabits::new());
        Self { contest, memory, habits, path: Vec::new(), nodes: 0, last_node: 0 }
    }

    pub fn into_memory(self) -> Memory {
        self.memory
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// `None` if it takes more than `most_nodes`. After [`Stopped`] it goes on with the same search.
    pub fn run(
        &mut self,
        choice: Choice,
        most_nodes: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Proof>, Stopped> {
        // Of the position that was looked at last, if that is settled.
        let mut settled = None;
        if self.path.is_empty() {
            if most_nodes == 0 {
                return Ok(None);
            }
            self.last_node = self.nodes + most_nodes;
            settled = self.begin(choice);
        }
        let mut next_poll = self.nodes + POLL_INTERVAL;
        while let Some(frame) = self.path.last_mut() {
            if let Some(proof) = settled.take() {
                if proof.is_some() == frame.attacks {
                    self.habits.learn(frame.moves[..frame.tried].iter().map(|it| it.weights));
                    settled = Some(self.leave(proof));
                    continue;
                }
                frame.used |= proof.unwrap_or(0);
            }
            if frame.tried == frame.count {
                let proof = (!frame.attacks).then_some(frame.used);
                settled = Some(self.leave(proof));
            } else if self.nodes >= self.last_node {
                self.path.clear();
            } else {
                if self.nodes >= next_poll {
                    next_poll += POLL_INTERVAL;
                    if stop() {
                        return Err(Stopped);
                    }
                }
                let (ProofMove { cell, to, .. }, attacks) =
                    (frame.moves[frame.tried], !frame.attacks);
                frame.tried += 1;
                // An earlier move may have led to it since.
                settled = self.memory.recall(to.key, to.node.alive);
                settled = settled.or_else(|| self.enter(to, attacks, cell));
            }
        }
        Ok(settled)
    }

    /// The root is the one position in which the mover may win at once.
    fn begin(&mut self, alive: Choice) -> Option<Proof> {
        let (node, attacks) = self.contest.root(alive);
        let glance = if attacks {
            let is_won = |&(_, cells): &(Choice, u64)| {
                let missing = cells & !node.attacker;
                missing.is_power_of_two() && missing & node.landing() != 0
            };
            match self.contest.each(alive).find(is_won) {
                Some((four, _)) => Glance::Settled(Some(four)),
                None => self.after_defence(node),
            }
        } else if node.defender_threats() & node.landing() != 0 {
            Glance::Settled(None)
        } else {
            self.after_attack(node)
        };
        match glance {
            Glance::Settled(proof) => Some(proof),
            Glance::Open(open) => self.enter(open, attacks, 0),
        }
    }

    /// Looks at every move before any is searched, and goes on the path unless one settles it.
    #[inline(always)]
    fn enter(&mut self, at: Open, attacks: bool, last: u64) -> Option<Proof> {
        self.nodes += 1;
        let (node, mut used) = (at.node, at.pressing);
        let wanted = self.contest.each(node.alive).fold(0, |all, (_, cells)| all | cells);
        let (mut moves, mut count) = ([ProofMove::default(); COLUMNS], 0);
        for cell in each(at.safe_moves) {
            let glance = if attacks {
                self.after_attack(ContestNode { attacker: node.attacker | cell, ..node })
            } else {
                let alive = node.alive & !self.contest.through(cell);
                self.after_defence(ContestNode { defender: node.defender | cell, alive, ..node })
            };
            match glance {
                Glance::Settled(proof) if proof.is_some() == attacks => {
                    self.memory.store(at.key, node.alive, proof, 1);
                    return Some(proof);
                }
                Glance::Settled(proof) => used |= proof.unwrap_or(0),
                Glance::Open(to) => {
                    let (lines_left, leaves_one_reply) =
                        (to.lines_left, to.safe_moves.is_power_of_two());
                    let traits =
                        Traits { attacks, cell, last, wanted, lines_left, leaves_one_reply };
                    let (promise, weights) = self.habits.promise(&traits);
                    let mut place = count;
                    while place > 0 && moves[place - 1].promise < promise {
                        moves[place] = moves[place - 1];
                        place -= 1;
                    }
                    moves[place] = ProofMove { cell, to, promise, weights };
                    count += 1;
                }
            }
        }
        self.path.push(Frame {
            at,
            attacks,
            moves,
            count,
            tried: 0,
            used,
            nodes_before: self.nodes,
        });
        None
    }

    fn leave(&mut self, proof: Proof) -> Proof {
        if let Some(Frame { at, nodes_before, .. }) = self.path.pop() {
            self.memory.store(at.key, at.node.alive, proof, self.nodes - nodes_before);
        }
        proof
    }

    /// With the defender to move.
    #[inline(always)]
    fn after_attack(&self, node: ContestNode) -> Glance {
        let (threats, pressing) = self.contest.threats(node);
        let safe_moves = node.safe_against(threats);
        if safe_moves == 0 {
            return Glance::Settled((node.landing() != 0).then_some(pressing));
        }
        match following::attack(&self.contest, node, threats) {
            Ok(fours) => Glance::Settled(Some(fours)),
            Err(lines_left) => {
                self.unless_known(Open { node, key: node.key(), safe_moves, pressing, lines_left })
            }
        }
    }

    /// With the attacker to move.
    #[inline(always)]
    fn after_defence(&self, node: ContestNode) -> Glance {
        let threats = node.defender_threats();
        let safe_moves = node.safe_against(threats);
        let lines_left = following::defence(&self.contest, node, threats);
        if safe_moves == 0 || lines_left == 0 {
            return Glance::Settled(None);
        }
        self.unless_known(Open { node, key: node.key(), safe_moves, pressing: 0, lines_left })
    }

    #[inline(always)]
    fn unless_known(&self, open: Open) -> Glance {
        self.memory.recall(open.key, open.node.alive).map_or(Glance::Open(open), Glance::Settled)
    }
}
