//! A best move and why it is good. The search gives the move; the reason is read off the board.

use serde::{Deserialize, Serialize};

use super::Outlook;
use crate::game::{Cell, Column, Disc, Position};
use crate::solver::{Score, Solver, Stopped};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub column: Column,
    pub score: Score,
    /// This move does not lose, and there are others, which all do.
    pub is_only_hold: bool,
}

/// Each carries the cells that show it.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// Completes these lines.
    WinsNow(Vec<Cell>),
    /// Takes the cell that would have completed these lines of the opponent's.
    Blocks(Vec<Cell>),
    /// Leaves these winning cells, in different columns and all within reach.
    TwoThreats(Vec<Cell>),
    /// Wins, and makes this threat and the one right above it.
    StackedThreats(Cell),
    /// Wins, and brings this threat, which already had another right above it, within reach.
    ReachesStack(Cell),
    /// Wins, and makes this threat, not yet within reach, on one of the mover's own rows.
    ParityThreat(Cell),
    OnlyHold,
    /// No pattern applies, so the outlook is all there is to say.
    Exact,
}

impl Hint {
    /// The best column nearest the centre; `None` if the game is over.
    pub fn find(
        solver: &mut Solver,
        position: Position,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Self>, Stopped> {
        let score = solver.solve(position, stop)?;
        let mut children = children(position);
        let mut best = None;
        for index in 0..children.len() {
            // If all the others fell short, the last needs no proof.
            if index + 1 == children.len() || solver.at_most(children[index].1, -score, stop)? {
                best = Some(children.remove(index).0);
                break;
            }
        }
        let Some(column) = best else { return Ok(None) };
        let mut hint = Self { column, score, is_only_hold: false };
        // The other moves are worth searching only if nothing better can be said.
        if score >= Score::DRAW && !children.is_empty() && hint.reason(position) == Reason::Exact {
            hint.is_only_hold = true;
            for (_, child) in children {
                hint.is_only_hold =
                    hint.is_only_hold && !solver.at_most(child, Score::DRAW, stop)?;
            }
        }
        Ok(Some(hint))
    }

    pub fn outlook(self, position: Position) -> Outlook {
        Outlook::of(position, self.score)
    }

    pub fn reason(self, position: Position) -> Reason {
        let (mover, Some(cell)) = (position.turn(), position.landing_cell(self.column)) else {
            return Reason::Exact;
        };
        if position.threats(mover).contains(&cell) {
            Reason::WinsNow(position.completed_by(mover, cell))
        } else if let Some(pattern) = self.attack(position) {
            pattern
        } else if position.threats(mover.other()).contains(&cell) {
            Reason::Blocks(position.completed_by(mover.other(), cell))
        } else if self.is_only_hold {
            Reason::OnlyHold
        } else {
            Reason::Exact
        }
    }

    /// The pattern by which a winning move attacks.
    fn attack(self, before: Position) -> Option<Reason> {
        let after = before.play(self.column).ok().filter(|_| self.score > Score::DRAW)?;
        let mover = before.turn();
        let (old, threats) = (before.threats(mover), after.threats(mover));
        let in_reach = |cell: &Cell| after.landing_cell(cell.column()) == Some(*cell);
        let reachable: Vec<Cell> = threats.iter().copied().filter(in_reach).collect();
        if reachable.len() >= 2 {
            return Some(Reason::TwoThreats(reachable));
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
            true => Reason::ReachesStack(cell),
            false => Reason::StackedThreats(cell),
        });
        stacked.or(waiting.copied().map(Reason::ParityThreat))
    }
}

impl Reason {
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::WinsNow(cells) | Self::Blocks(cells) | Self::TwoThreats(cells) => cells.clone(),
            Self::StackedThreats(lower) | Self::ReachesStack(lower) => {
                [*lower].into_iter().chain(lower.offset(0, 1)).collect()
            }
            Self::ParityThreat(cell) => vec![*cell],
            Self::OnlyHold | Self::Exact => Vec::new(),
        }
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
