//! Walks down proof trees, and measures what each move would have cost on the way.

use fastrand::Rng;

use crate::{
    game::{CELLS, COLUMNS, bitboard::STRIDE},
    solver::{
        Book,
        exact::{
            children::Children,
            cpu::Baseline,
            habits::Habits,
            near_table::NearTable,
            node::{Node, each},
            ordering::{Ordering, Weights},
            search::{POLL_INTERVAL, Search},
            table::Table,
            tactics,
            trail::Trail,
        },
    },
};

/// Dearer questions are passed over, so that a few cannot use up the budget.
const MAX_ROOT_COST: u64 = 200_000;
/// How many of a node's moves are followed, on average at most. More would crowd the early
/// positions out with cheap late ones.
const BRANCHING: f64 = 1.5;

/// A node in which some move reaches the target.
pub struct Sample {
    pub node: Node,
    pub target: i32,
    /// For each column, the cheapest proof's cost divided by what trying this column first costs.
    pub merits: [f32; COLUMNS],
    /// The nodes in the cheapest proof.
    pub cost: u64,
}

/// Samples for about `budget` nodes of searching.
pub fn collect(weights: &Weights, budget: u64, rng: &mut Rng) -> Vec<Sample> {
    let mut gauge = Gauge::new(weights);
    let mut samples = Vec::new();
    while gauge.nodes < budget {
        let (root, target) = (random_node(rng.i32(8..=20), rng), rng.i32(-5..=6) / rng.i32(1..=2));
        if let (Some(_), cost) = gauge.measure(&root, target, MAX_ROOT_COST.min(budget / 1000)) {
            walk(&mut gauge, &root, target, cost, &mut samples, rng);
        }
    }
    samples
}

/// The nodes that `weights` need for `count` seeded positions of `discs` discs.
pub fn cost_of_proofs(weights: &Weights, discs: i32, count: usize) -> u64 {
    let (mut gauge, mut rng) = (Gauge::new(weights), Rng::with_seed(2));
    (0..count).map(|_| gauge.measure(&random_node(discs, &mut rng), 1, u64::MAX).1).sum()
}

fn random_node(discs: i32, rng: &mut Rng) -> Node {
    let mut node = Node::from_bits(0, 0);
    while node.discs < discs || node.safe_moves == 0 {
        let moves: Vec<_> = each(node.safe_moves).collect();
        node = rng.choice(moves).map_or(Node::from_bits(0, 0), |cell| node.play(cell));
    }
    node
}

/// `cost` is what the search of `node` took.
fn walk(
    gauge: &mut Gauge,
    node: &Node,
    target: i32,
    cost: u64,
    samples: &mut Vec<Sample>,
    rng: &mut Rng,
) {
    let mut children = Children::default();
    children.expand(Baseline, node);
    let is_settled = children.guaranteed_score(node).is_some_and(|score| score >= target);
    if is_settled || node.horizon(target) <= tactics::MAX_HORIZON {
        return;
    }

    let network = gauge.ordering.network(node.turn());
    let context = network.context(Baseline, node, target);
    let mut slots: Vec<_> = (0..children.count()).collect();
    slots.sort_by_key(|&slot| -network.promise(Baseline, context, node, &children, slot));

    // A move that costs much more than the best so far needs no exact figure.
    let mut cheapest = None;
    let mut trials = Vec::new();
    for cell in slots.into_iter().map(|slot| children.cells[slot]) {
        let limit = 2 * cheapest.unwrap_or(cost) + 8;
        let (reaches, cost) = gauge.measure(&node.play(cell), 1 - target, limit);
        let succeeds = reaches == Some(false);
        if succeeds {
            cheapest = Some(cost.min(cheapest.unwrap_or(cost)));
        }
        trials.push(Probe { cell, succeeds, cost });
    }
    if let Some(cheapest) = cheapest.filter(|_| trials.len() > 1) {
        let mut merits = [0.0; COLUMNS];
        for trial in &trials {
            // After a failure the search still has to find a proof, and may not pick the best.
            let in_all =
                trial.cost as f32 + if trial.succeeds { 0.0 } else { 1.5 * cheapest as f32 };
            merits[trial.cell.trailing_zeros() as usize / STRIDE] = cheapest as f32 / in_all;
        }
        samples.push(Sample { node: *node, target, merits, cost: cheapest });
    }

    // Go on where the search itself would spend its time: in the moves up to the first success.
    trials.truncate(trials.iter().take_while(|trial| !trial.succeeds).count() + 1);
    let total: u64 = trials.iter().map(|trial| trial.cost).sum();
    for Probe { cell, cost, .. } in trials {
        if rng.f64() * (total as f64) < BRANCHING * cost as f64 {
            walk(gauge, &node.play(cell), 1 - target, cost, samples, rng);
        }
    }
}

struct Probe {
    cell: u64,
    succeeds: bool,
    cost: u64,
}

/// Counts the nodes of searches that start from empty tables.
struct Gauge {
    near_table: NearTable,
    far_table: Table,
    ordering: Ordering,
    book: Book,
    nodes: u64,
}

impl Gauge {
    fn new(weights: &Weights) -> Self {
        Self {
            near_table: NearTable::new(),
            far_table: Table::new(0),
            ordering: Ordering::new(weights),
            book: Book::default(),
            nodes: 0,
        }
    }

    /// Whether the mover reaches `target`, unless that takes over `limit` nodes; and the cost.
    fn measure(&mut self, node: &Node, target: i32, limit: u64) -> (Option<bool>, u64) {
        self.near_table.clear();
        self.far_table.clear();
        let mut polls_left = limit / POLL_INTERVAL + 1;
        // Counting from here makes the last poll fall on the limit.
        let start = POLL_INTERVAL - 1 - limit % POLL_INTERVAL;
        let mut search = Search {
            near_table: &mut self.near_table,
            far_table: &self.far_table,
            claims: None,
            book: &self.book,
            ordering: &self.ordering,
            habits: &mut [Habits::NONE; 2],
            trail: &mut Trail::new(),
            room: &mut [Children::default(); CELLS],
            stop: &mut || {
                polls_left -= 1;
                polls_left == 0
            },
            nodes: start,
        };
        let reaches = search.run(node, target).ok().map(|bound| bound >= target);
        // Emptying the tables takes about as long as this many nodes.
        self.nodes += search.nodes - start + 80;
        (reaches, search.nodes - start + 2)
    }
}
