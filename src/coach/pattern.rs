//! The patterns by which puzzles are sorted. They are read off the board, and unlike the reasons in
//! `explain` they need not be why a move wins.

use crate::game::{Cell, Column, Disc, Position};
use crate::solver::{Score, Solver, Stopped};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BestMove {
    pub column: Column,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    /// Leaves winning cells in different columns, all within reach.
    TwoThreats,
    /// Makes this threat and the one right above it.
    StackedThreats(Cell),
    /// Brings this threat, which already had another right above it, within reach.
    ReachesStack(Cell),
    /// Makes this threat, not yet within reach, on one of the mover's own rows.
    ParityThreat(Cell),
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

    /// The pattern by which a winning move attacks, unless it wins at once.
    pub fn pattern(self, before: Position) -> Option<Pattern> {
        let after = before
            .play(self.column)
            .ok()
            .filter(|after| self.score > Score::DRAW && after.outcome().is_none())?;
        let mover = before.turn();
        let (old, threats) = (before.threats(mover), after.threats(mover));
        let in_reach = |cell: &Cell| after.landing_cell(cell.column()) == Some(*cell);
        if threats.iter().copied().filter(in_reach).count() >= 2 {
            return Some(Pattern::TwoThreats);
        }
        let is_stacked = |cell: &Cell, among: &[Cell]| {
            among.contains(cell) && cell.offset(0, 1).is_some_and(|above| among.contains(&above))
        };
        let own_row = |cell: &Cell| Disc::ALL[cell.row() % 2] == mover;
        let stacked = threats
            .iter()
            .find(|cell| is_stacked(cell, &threats) && (in_reach(cell) || !is_stacked(cell, &old)));
        // A forced block is better called that than a quiet threat made along the way.
        let is_free =
            before.threats(mover.other()).iter().all(|cell| after.disc_at(*cell).is_none());
        let waiting = threats
            .iter()
            .find(|cell| is_free && !old.contains(cell) && !in_reach(cell) && own_row(cell));
        let stacked = stacked.map(|&cell| match is_stacked(&cell, &old) {
            true => Pattern::ReachesStack(cell),
            false => Pattern::StackedThreats(cell),
        });
        stacked.or(waiting.copied().map(Pattern::ParityThreat))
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
