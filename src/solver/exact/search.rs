//! The search for one question: does the mover score at least `target`?
//!
//! The answer is a bound. One that reaches the target is a lower bound on the score, and one that
//! falls short is an upper bound. The mover reaches `target` exactly if, after some move, the
//! opponent falls short of `1 - target`.

use std::hint::select_unpredictable;

use super::{
    bounds::Bounds,
    children::Children,
    claims::Claims,
    cpu::{Baseline, Cpu, Lanes, SLOTS},
    node::{Node, each},
    ordering::Ordering,
    queue::Queue,
    table::Table,
    tactics,
    trail::{Headway, Trail},
};
use crate::{
    game::CELLS,
    solver::{Book, Stopped},
};

/// Nodes between two calls of `stop`: about a quarter of a millisecond.
pub const POLL_INTERVAL: u64 = 2048;
/// Nodes with a shorter horizon use the near table. They are the great majority, and are seldom
/// met again once the search has moved on.
const FAR_HORIZON: i32 = 17;

pub struct Search<'a> {
    /// Small enough to stay in the processor's cache.
    pub near_table: &'a Table,
    pub far_table: &'a Table,
    /// Present if other threads share the far table.
    pub claims: Option<&'a Claims>,
    pub book: &'a Book,
    pub ordering: &'a Ordering,
    pub trail: &'a mut Trail,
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
        // Each level of the search reuses one of these, which saves clearing one for every node.
        let mut scratch = [Children::default(); CELLS];
        self.bound(cpu, node, target, &mut scratch)
    }

    #[inline(always)]
    fn bound<C: Cpu>(
        &mut self,
        cpu: C,
        node: &Node,
        target: i32,
        scratch: &mut [Children],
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
                || self.visit(cpu, node, target, horizon >= FAR_HORIZON, scratch),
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
        is_far: bool,
        scratch: &mut [Children],
    ) -> Result<i32, Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) && (self.stop)() {
            return Err(Stopped);
        }
        let (table, claims) =
            if is_far { (self.far_table, self.claims) } else { (self.near_table, None) };
        if is_far {
            // The entries arrive from memory while the moves are expanded.
            for cell in each(node.safe_moves) {
                table.place(node.key_after(cell)).prefetch();
            }
        }

        let Some((children, scratch)) = scratch.split_first_mut() else {
            unreachable!("a game has fewer moves than there is scratch space for")
        };
        let may_settle = cpu.enter(
            #[inline(always)]
            || children.expand(cpu, node),
        );
        if may_settle
            && let Some(score) = children.guaranteed_score(node)
            && score >= target
        {
            return Ok(score);
        }

        let mut headway = self.trail.recall(node, target);
        let (assured, open) = self.look_up_moves(table, node, target, &mut headway);
        if assured >= target {
            return Ok(assured);
        }
        let mut queue = cpu.enter(
            #[inline(always)]
            || self.order(cpu, node, target, children, open),
        );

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
            let reply = self.bound(cpu, &child, 1 - target, scratch);
            headway.nodes += self.nodes - nodes_before;
            if let Some(claims) = claims {
                claims.release(child.key());
            }
            let Ok(reply) = reply else {
                self.trail.record(node, target, headway);
                return Err(Stopped);
            };

            let place = table.place(child.key());
            place.store(place.bounds().narrowed(1 - target, reply), headway.nodes);
            if -reply >= target {
                return Ok(-reply);
            }
            headway.refute(children.cells[slot], -reply);
        }
        Ok(headway.best)
    }

    /// The most that some move is known to score, and the moves that are not known to fall short.
    /// No branch here waits for an entry, so they all load at the same time.
    #[inline(always)]
    fn look_up_moves(
        &self,
        table: &Table,
        node: &Node,
        target: i32,
        headway: &mut Headway,
    ) -> (i32, u64) {
        let (mut assured, mut open) = (Bounds::UNKNOWN.lower, 0);
        for cell in each(node.safe_moves) {
            let known = -self.look_up(table, node, cell);
            let falls_short = known.upper < target;
            assured = assured.max(known.lower);
            headway.best =
                select_unpredictable(falls_short, headway.best.max(known.upper), headway.best);
            open |= select_unpredictable(falls_short, 0, cell);
        }
        (assured, open & !headway.refuted)
    }

    #[inline(always)]
    fn order(
        &self,
        cpu: impl Cpu,
        node: &Node,
        target: i32,
        children: &Children,
        open: u64,
    ) -> Queue {
        let mut queue = Queue::new();
        if open.without_lowest() == 0 {
            // There is nothing to choose between. A move's slot is the number of moves before it.
            let slot = (node.safe_moves & open.wrapping_sub(1)).count_ones() as usize;
            queue.offer(slot % SLOTS, 0, open != 0);
            return queue;
        }
        let network = self.ordering.network(node.turn());
        let context = network.context(cpu, node, target);
        for slot in 0..children.count {
            let promise = network.promise(cpu, context, node, children, slot);
            queue.offer(slot, promise, children.cells[slot] & open != 0);
        }
        queue
    }

    /// What is known of the opponent's score once the mover has filled `cell`.
    #[inline(always)]
    fn look_up(&self, table: &Table, node: &Node, cell: u64) -> Bounds {
        let key = node.key_after(cell);
        if node.discs < self.book.depth()
            && let Some(score) = self.book.score_by_key(key)
        {
            return Bounds::exactly(score.value().into());
        }
        table.place(key).bounds()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{Solver, exact::oracle};

    #[test]
    fn the_portable_search_takes_the_same_steps_as_the_vector_search() {
        let (mut portable, mut best) = (Solver::new(1), Solver::new(1));
        for (position, target) in oracle::positions(14..=30, 5).zip((-3..=3).cycle()).take(300) {
            let node = Node::new(position);
            assert_eq!(
                portable
                    .with_search(&mut || false, |search| search.run_on(Baseline, &node, target)),
                best.with_search(&mut || false, |search| search.run(&node, target)),
            );
            assert_eq!(portable.nodes(), best.nodes());
        }
        assert!(best.nodes() > 100_000);
    }

    #[test]
    fn a_stopped_search_ends_even_if_the_tables_lose_everything() {
        let mut solver = Solver::new(1);
        let position = "7171521532".parse::<crate::game::Game>().unwrap().position();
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
