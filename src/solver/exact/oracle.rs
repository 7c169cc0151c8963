//! For tests: seeded late positions, and their scores by minimax over the rules alone.

use std::collections::HashMap;

use fastrand::Rng;

use super::node::Node;
use crate::game::{Outcome, Position};

/// Positions of `discs` discs that the search could visit: no win at once, and a safe move.
pub fn positions(
    discs: std::ops::RangeInclusive<usize>,
    seed: u64,
) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(seed);
    let attempt = move || {
        let mut position = Position::default();
        for _ in 0..rng.usize(discs.clone()) {
            let children = position.legal_moves().filter_map(|column| position.play(column).ok());
            let quiet = children.filter(|&child| child.outcome().is_none() && !wins_at_once(child));
            position = rng.choice(quiet.collect::<Vec<_>>())?;
        }
        (Node::new(position).safe_moves != 0).then_some(position)
    };
    std::iter::repeat_with(attempt).flatten()
}

pub fn wins_at_once(position: Position) -> bool {
    let mut children = position.legal_moves().filter_map(|column| position.play(column).ok());
    children.any(|child| matches!(child.outcome(), Some(Outcome::Win(_))))
}

pub fn minimax(position: Position) -> i32 {
    fn score(position: Position, seen: &mut HashMap<Position, i32>) -> i32 {
        match position.outcome() {
            Some(Outcome::Draw) => return 0,
            Some(Outcome::Win(_)) => return position.disc_count().div_ceil(2) as i32 - 22,
            None => {}
        }
        if let Some(&known) = seen.get(&position) {
            return known;
        }
        let children = position.legal_moves().filter_map(|column| position.play(column).ok());
        let best = children.map(|child| -score(child, seen)).max().unwrap();
        seen.insert(position, best);
        best
    }
    score(position, &mut HashMap::new())
}
