//! A best move and its score, without the cost of an explanation.

use crate::game::{Column, Position};
use crate::solver::{Score, Solver, Stopped};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BestMove {
    pub column: Column,
    pub score: Score,
}

impl BestMove {
    /// The best column nearest the centre; `None` if the game is over.
    pub fn find(
        solver: &mut Solver,
        position: Position,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Self>, Stopped> {
        let score = solver.solve(position, stop)?;
        let children = children(position);
        for (&(column, child), count) in children.iter().zip(1..) {
            // If all the others fell short, the last needs no proof.
            if count == children.len() || solver.at_most(child, -score, stop)? {
                return Ok(Some(Self { column, score }));
            }
        }
        Ok(None)
    }
}

/// The legal moves and where they lead: blocks first, since even in a lost game they are what a
/// player expects, and then from the centre outwards.
pub(super) fn children(position: Position) -> Vec<(Column, Position)> {
    let threats = position.threats(position.turn().other());
    let blocks = |column| position.landing_cell(column).is_some_and(|cell| threats.contains(&cell));
    let in_order = [true, false].into_iter().flat_map(|first| {
        Column::CENTRE_FIRST.into_iter().filter(move |&column| blocks(column) == first)
    });
    in_order.filter_map(|column| Some((column, position.play(column).ok()?))).collect()
}
