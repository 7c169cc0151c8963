//! The search for one question: does the mover score at least `target`?
//!
//! Every function here answers with a bound. One that reaches the target is a lower bound on the
//! score, and one that falls short is an upper bound. The mover reaches `target` exactly if, after
//! some move, the opponent falls short of `1 - target`.

use super::{
    bounds::Bounds,
    children::{Children, SLOTS, wins_in_three},
    cpu::Avx2,
    node::{Node, each},
    ordering::Ordering,
    queue::Queue,
    table::Table,
    trail::{Progress, Trail},
};
use crate::solver::{Book, Stopped};

/// Nodes between two calls of `stop`: about a quarter of a millisecond.
pub const POLL_INTERVAL: u64 = 2048;
/// Nodes with a shorter horizon than this use the small table. They are the great majority, and
/// are seldom met again once the search has moved on.
const FAR_HORIZON: i32 = 13;

pub struct Search<'a> {
    /// Small enough to stay in the processor's cache.
    pub near_table: &'a Table,
    pub far_table: &'a Table,
    pub book: &'a Book,
    pub ordering: &'a Ordering,
    pub trail: &'a mut Trail,
    pub stop: &'a mut dyn FnMut() -> bool,
    pub nodes: u64,
}

impl Search<'_> {
    /// The mover of `node` must have a safe move and no win at once.
    pub fn run(&mut self, node: &Node, target: i32, avx2: Option<Avx2>) -> Result<i32, Stopped> {
        match avx2 {
            #[cfg(target_arch = "x86_64")]
            Some(_) => self.bound::<true>(node, target),
            _ => self.bound::<false>(node, target),
        }
    }

    /// The same source is compiled twice on x86-64; `AVX2` keeps a search in the copy it began in.
    #[inline(always)]
    fn bound<const AVX2: bool>(&mut self, node: &Node, target: i32) -> Result<i32, Stopped> {
        #[cfg(target_arch = "x86_64")]
        if AVX2 {
            // SAFETY: only `run` sets `AVX2`, and only when given proof of these features.
            return unsafe { self.bound_avx2(node, target) };
        }
        self.bound_portable(node, target)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn bound_avx2(&mut self, node: &Node, target: i32) -> Result<i32, Stopped> {
        self.visit::<true>(node, target)
    }

    fn bound_portable(&mut self, node: &Node, target: i32) -> Result<i32, Stopped> {
        self.visit::<false>(node, target)
    }

    #[inline(always)]
    fn visit<const AVX2: bool>(&mut self, node: &Node, target: i32) -> Result<i32, Stopped> {
        let horizon = node.horizon(target);
        if horizon <= 4 {
            return Ok(bound_by_tactics(node, target));
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) && (self.stop)() {
            return Err(Stopped);
        }

        // The children's entries load while the arithmetic below runs.
        let table = if horizon < FAR_HORIZON { self.near_table } else { self.far_table };
        let mut places = [table.place(0); SLOTS];
        for (place, cell) in places.iter_mut().zip(each(node.safe_moves)) {
            *place = table.place(node.key_after(cell));
            place.prefetch();
        }

        let children = Children::of(node);
        if let Some(score) = children.guaranteed_score(node).filter(|&score| score >= target) {
            return Ok(score);
        }

        let fresh = Progress { refuted: 0, best: Bounds::UNKNOWN.lower, nodes: 0 };
        let mut progress = self.trail.recall(node, target).unwrap_or(fresh);
        let network = self.ordering.network(node.turn());
        let context = network.context(node, target);
        let in_book = node.discs < self.book.depth();
        let mut known = [Bounds::UNKNOWN; SLOTS];
        let mut queue = Queue::new();
        let mut assured = Bounds::UNKNOWN.lower;
        for slot in 0..children.count {
            let cell = children.cells[slot];
            known[slot] = places[slot].bounds();
            if in_book && let Some(score) = self.book.score_by_key(node.key_after(cell)) {
                known[slot] = Bounds::exactly(score.value().into());
            }
            let (at_least, at_most) = (-known[slot].upper, -known[slot].lower);
            let is_open = at_most >= target;
            assured = assured.max(at_least);
            progress.best = if is_open { progress.best } else { progress.best.max(at_most) };
            let promise = network.promise(context, node, &children, slot);
            queue.offer(slot, promise, is_open & (cell & progress.refuted == 0));
        }
        if assured >= target {
            return Ok(assured);
        }

        while let Some(slot) = queue.pop() {
            let nodes_before = self.nodes;
            let reply = self.bound::<AVX2>(&children.node(node, slot), 1 - target);
            progress.nodes += self.nodes - nodes_before;
            let Ok(reply) = reply else {
                self.trail.record(node, target, progress);
                return Err(Stopped);
            };
            places[slot].store(known[slot].narrowed(1 - target, reply), progress.nodes);
            if -reply >= target {
                return Ok(-reply);
            }
            progress = Progress {
                refuted: progress.refuted | children.cells[slot],
                best: progress.best.max(-reply),
                nodes: 0,
            };
        }
        Ok(progress.best)
    }
}

/// Answers a question whose horizon is at most four discs, where tables and ordering cost more
/// than they save.
#[inline(always)]
fn bound_by_tactics(node: &Node, target: i32) -> i32 {
    let horizon = node.horizon(target);
    if target > 0 {
        let wins = horizon == 3 && wins_in_three(node);
        return if wins || horizon < 3 { node.score_in(3) } else { node.score_in(5) };
    }
    if horizon == 4 {
        for cell in each(node.safe_moves) {
            if !wins_in_three(&node.play(cell)) {
                return node.score_in(6);
            }
        }
    }
    node.score_in(4)
}
