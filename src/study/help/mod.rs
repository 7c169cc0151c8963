//! Marks that even out a game between two people, with no reading needed.

use crate::game::{Cell, Column, Disc, Position};
use crate::study::mark::Mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    None,
    /// Wins, cells to block, and columns that hand over a win.
    Threats,
    /// Those, and double threats for and against.
    Traps,
}

impl Help {
    /// For the side to move.
    pub fn marks(self, position: Position) -> Vec<Mark> {
        if self == Self::None || position.outcome().is_some() {
            return Vec::new();
        }
        let (mover, opponent) = (position.turn(), position.turn().other());
        // A child shown two things does the wrong one, so one cell is marked wherever one will do.
        let arrow = |cells: Vec<Cell>| {
            let central = |cell: &Cell| cell.column().index().abs_diff(Column::CENTRE.index());
            cells.into_iter().min_by_key(central).map(|cell| vec![Mark::Arrow(cell)])
        };
        let sees_traps = self == Self::Traps;
        let (mut doubles, mut safe, mut bad) = (Vec::new(), Vec::new(), Vec::new());
        for (cell, after) in moves(position) {
            if sees_traps && faces_two_threats(after) {
                doubles.push(cell);
            }
            let allows_trap = || moves(after).any(|(_, later)| faces_two_threats(later));
            if can_win(after) || (sees_traps && allows_trap()) { &mut bad } else { &mut safe }
                .push(cell);
        }
        let is_narrow = safe.len() <= bad.len();
        arrow(in_reach(position, mover))
            .or_else(|| arrow(in_reach(position, opponent)))
            .or_else(|| arrow(doubles))
            .or_else(|| arrow(safe).filter(|_| is_narrow))
            .unwrap_or_else(|| {
                bad.into_iter().filter(|_| !is_narrow).map(Mark::HandsOver).collect()
            })
    }
}

/// Where each move lands, and the position after it.
fn moves(position: Position) -> impl Iterator<Item = (Cell, Position)> {
    let play = move |column| Some((position.landing_cell(column)?, position.play(column).ok()?));
    Column::ALL.into_iter().filter_map(play)
}

fn can_win(position: Position) -> bool {
    position.winning_moves().next().is_some()
}

/// The cells on which `disc` would win, and on which a disc can land.
fn in_reach(position: Position, disc: Disc) -> Vec<Cell> {
    let mut threats = position.threats(disc);
    threats.retain(|&cell| position.landing_cell(cell.column()) == Some(cell));
    threats
}

/// Stacked threats do not count, since a child can see why only when both are in reach.
fn faces_two_threats(position: Position) -> bool {
    !can_win(position) && in_reach(position, position.turn().other()).len() > 1
}

#[cfg(test)]
mod tests;
