//! The search for one question: does the mover score at least `target`?
//!
//! The answer is a bound. One that reaches the target is a lower bound on the score, and one that
//! falls short is an upper bound. The mover reaches `target` exactly if, after some move, the
//! opponent falls short of `1 - target`.

use super::{
    bounds::Bounds,
    children::Children,
    claims::Claims,
    cpu::{Baseline, Cpu, Lanes, SLOTS},
    habits::Habits,
    known::Known,
    near_table::NearTable,
    node::{Node, each},
    odd_claim,
    ordering::{self, Ordering},
    queue::MoveQueue,
    table::Table,
    tactics,
    trail::{Headway, Trail},
    waiting,
};
use crate::{
    game::Disc,
    solver::{Book, Stopped},
};

/// Nodes between two calls of `stop`: about a quarter of a millisecond.
pub const POLL_INTERVAL: u64 = 2048;
/// Nodes with a shorter horizon use the near table, unless the book may have their moves.
const FAR_HORIZON: i32 = 19;
/// Nodes with a shorter horizon have too little below them to repay the ordering network, or a
/// lesson for the habits when their first guess works.
const NETWORK_HORIZON: i32 = 10;
/// With fewer discs White nearly always has more lines than one column can stop.
const ODD_CLAIM_DISCS: i32 = 22;

pub struct Search<'a> {
    pub near_table: &'a mut NearTable,
    pub far_table: &'a Table,
    /// Present if other threads share the far table.
    pub claims: Option<&'a Claims>,
    pub book: &'a Book,
    pub ordering: &'a Ordering,
    /// Black's and then White's.
    pub habits: &'a mut [Habits; 2],
    pub trail: &'a mut Trail,
    /// Room for the children of each node on a path. Zeroing fresh room is slow in WebAssembly.
    pub room: &'a mut [Children],
    pub stop: &'a mut dyn FnMut() -> bool,
    pub nodes: u64,
}

impl Search<'_> {
    /// Answers with the best instructions that this processor has. The mover of `node` must have
    /// a safe move and no win at once.
    pub fn run(&mut self, node: &Node, target: i32) -> Result<i32, Stopped> {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::cpu::Avx2::detect() {
            return self.run_on(avx2, node, target);
        }
        self.run_on(Baseline, node, target)
    }

    fn run_on(&mut self, cpu: impl Cpu, node: &Node, target: i32) -> Result<i32, Stopped> {
        let room = std::mem::take(&mut self.room);
        let answer = self.bound(cpu, node, target, room);
        self.room = room;
        answer
    }

    #[inline(always)]
    fn bound<C: Cpu>(
        &mut self,
        cpu: C,
        node: &Node,
        target: i32,
        room: &mut [Children],
    ) -> Result<i32, Stopped> {
        let horizon = node.horizon(target);
        if horizon <= tactics::MAX_HORIZON {
            Ok(cpu.enter(
                #[inline(always)]
                || tactics::bound(cpu, node, horizon),
            ))
        } else {
            cpu.enter(
                #[inline(always)]
                || self.visit(cpu, node, target, horizon, room),
            )
        }
    }

    /// Tries the cheap ways of answering first: the rules, then what is known, then a search.
    #[inline(always)]
    fn visit<C: Cpu>(
        &mut self,
        cpu: C,
        node: &Node,
        target: i32,
        horizon: i32,
        room: &mut [Children],
    ) -> Result<i32, Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) && (self.stop)() {
            return Err(Stopped);
        }
        let (children, room) = room.split_first_mut().expect("a path is no longer than a game");
        if horizon == tactics::MAX_HORIZON + 1 {
            return Ok(cpu.enter(
                #[inline(always)]
                || self.hold_out(cpu, node, target, children),
            ));
        }
        if target > 0
            && let Some(score) = waiting::upper_bound(cpu, node, horizon)
        {
            return Ok(score);
        }
        let is_far = horizon >= FAR_HORIZON || node.discs < self.book.depth();
        let claims = self.claims.filter(|_| is_far);
        if is_far {
            // The entries arrive from memory while the moves are expanded.
            each(node.safe_moves)
                .for_each(|cell| self.far_table.place(node.key_after(cell)).prefetch());
        }

        if let Some(score) = settle(cpu, node, target, children) {
            return Ok(score);
        }
        if target <= 0
            && node.turn() == Disc::Black
            && node.discs >= ODD_CLAIM_DISCS
            && cpu.enter(
                #[inline(always)]
                || odd_claim::holds_a_draw(cpu, node),
            )
        {
            return Ok(0);
        }

        let known = if is_far {
            self.look_up_far(node, target, children)
        } else {
            Known::gather(
                children,
                target,
                #[inline(always)]
                |cell| self.near_table.bounds(node.key_after(cell)),
            )
        };
        let colour = node.discs as usize % 2;
        if known.assured >= target {
            if horizon >= NETWORK_HORIZON {
                self.habits[colour].learn(node, children, known.assuring_move, 0);
            }
            return Ok(known.assured);
        }
        let mut headway = self.trail.recall(node, target);
        headway.best = headway.best.max(known.best_short);
        let mut queue = cpu.enter(
            #[inline(always)]
            || self.order(cpu, node, target, children, known.open & !headway.refuted),
        );
        // The habits have changed since the stop, and might leave that work unused.
        if let Some(slot) = headway.unfinished {
            queue.bring_forward(slot.into());
        }

        while let Some(slot) = queue.pop() {
            let child = children.node(node, slot);
            if let Some(claims) = claims {
                // The first move often settles the node, so all threads help with that one.
                if headway.refuted != 0 && claims.is_claimed(child.key()) && queue.put_off(slot) {
                    continue;
                }
                claims.claim(child.key());
            }
            let nodes_before = self.nodes;
            let reply = self.bound(cpu, &child, 1 - target, room);
            headway.nodes += self.nodes - nodes_before;
            if let Some(claims) = claims {
                claims.release(child.key());
            }
            let Ok(reply) = reply else {
                self.trail.record(
                    node,
                    target,
                    Headway { unfinished: Some(slot as u8), ..headway },
                );
                return Err(Stopped);
            };

            let key = child.key();
            if is_far {
                let place = self.far_table.place(key);
                place.store(place.bounds().narrowed(1 - target, reply), headway.nodes);
            } else {
                self.near_table.store(key, self.near_table.bounds(key).narrowed(1 - target, reply));
            }
            if -reply >= target {
                if headway.refuted != 0 || horizon >= NETWORK_HORIZON {
                    self.habits[colour].learn(node, children, child.last_disc, headway.refuted);
                }
                return Ok(-reply);
            }
            headway.refute(children.cells[slot], -reply);
        }
        Ok(headway.best)
    }

    /// Looks for a move that survives the last six discs. Tactics answer for each move in less
    /// time than the table would, and a first guess that works has nothing to teach the habits.
    #[inline(always)]
    fn hold_out(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        target: i32,
        children: &mut Children,
    ) -> i32 {
        if let Some(score) = settle(cpu, node, target, children) {
            return score;
        }
        let mut queue = self.order(cpu, node, target, children, node.safe_moves);
        let (mut score, mut refuted) = (Bounds::UNKNOWN.lower, 0);
        while let Some(slot) = queue.pop() {
            score = -tactics::bound(cpu, &children.node(node, slot), tactics::MAX_HORIZON);
            if score >= target {
                if refuted != 0 {
                    let habits = &mut self.habits[node.discs as usize % 2];
                    habits.learn(node, children, children.cells[slot], refuted);
                }
                break;
            }
            refuted |= children.cells[slot];
        }
        score
    }

    /// Looks in the book and the far table. Few nodes do, so this is kept out of the others' way.
    #[inline(never)]
    fn look_up_far(&self, node: &Node, target: i32, children: &Children) -> Known {
        Known::gather(children, target, |cell| {
            let key = node.key_after(cell);
            match (node.discs < self.book.depth()).then(|| self.book.score_by_key(key)).flatten() {
                Some(score) => Bounds::exactly(score.value().into()),
                None => self.far_table.place(key).bounds(),
            }
        })
    }

    #[inline(always)]
    fn order(
        &self,
        cpu: impl Cpu,
        node: &Node,
        target: i32,
        children: &Children,
        open: u64,
    ) -> MoveQueue {
        let mut queue = MoveQueue::new();
        if open.without_lowest() == 0 {
            // There is nothing to choose between. A move's slot is the number of moves before it.
            let slot = (node.safe_moves & open.wrapping_sub(1)).count_ones() as usize;
            queue.offer(slot % SLOTS, 0, open != 0);
            return queue;
        }
        let habits = &self.habits[node.discs as usize % 2];
        if node.horizon(target) < NETWORK_HORIZON {
            for slot in 0..children.count() {
                let promise = ordering::rough_promise(node, children, slot)
                    + habits.promise(node, children, slot);
                queue.offer(slot, promise, children.cells[slot] & open != 0);
            }
            return queue;
        }
        let network = self.ordering.network(node.turn());
        let context = network.context(cpu, node, target);
        for slot in 0..children.count() {
            let promise = network.promise(cpu, context, node, children, slot)
                + habits.promise(node, children, slot);
            queue.offer(slot, promise, children.cells[slot] & open != 0);
        }
        queue
    }
}

/// Fills in `children`. Returns a score that reaches `target`, if one of them is sure to.
#[inline(always)]
fn settle(cpu: impl Cpu, node: &Node, target: i32, children: &mut Children) -> Option<i32> {
    let may_settle = cpu.enter(
        #[inline(always)]
        || children.expand(cpu, node),
    );
    if may_settle { children.guaranteed_score(node).filter(|&score| score >= target) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{
        Solver,
        exact::{cpu::Portable, oracle},
    };

    #[test]
    fn the_portable_search_takes_the_same_steps_as_the_vector_search() {
        let (mut portable, mut best) = (Solver::new(1), Solver::new(1));
        for (position, target) in oracle::positions(14..=30, 5).zip((-3..=3).cycle()).take(500) {
            let node = Node::new(position);
            assert_eq!(
                portable
                    .with_search(&mut || false, |search| search.run_on(Portable, &node, target)),
                best.with_search(&mut || false, |search| search.run(&node, target)),
            );
            assert_eq!(portable.nodes(), best.nodes());
        }
        assert!(best.nodes() > 100_000);
    }

    #[test]
    fn a_stopped_search_ends_even_if_the_tables_lose_everything() {
        let mut solver = Solver::new(1);
        let position = "13674542333".parse::<crate::game::Game>().unwrap().position();
        let expected =
            solver.with_search(&mut || false, |search| search.run(&Node::new(position), -3));
        assert!(solver.nodes() > 10 * POLL_INTERVAL);

        let slices = (1..20_000).map(|_| {
            solver.with_search(&mut || true, |search| {
                search.near_table.clear();
                search.far_table.clear();
                search.run(&Node::new(position), -3)
            })
        });
        let answer = slices.flatten().next().expect("the search ends");
        assert_eq!(answer >= -3, expected.unwrap() >= -3);
    }
}
