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
        let diamonds =
            |disc, cells: Vec<Cell>| cells.into_iter().map(move |cell| Mark::Wins(disc, cell));
        let (wins, blocks) = (in_reach(position, mover), in_reach(position, opponent));
        // A child shown two things does the wrong one, so only the most urgent is marked.
        if !wins.is_empty() {
            return diamonds(mover, wins).collect();
        }
        if !blocks.is_empty() {
            return diamonds(opponent, blocks).collect();
        }

        let mut marks = Vec::new();
        for (cell, after) in moves(position) {
            if can_win(after) {
                marks.push(Mark::HandsOver(cell));
                marks.extend(diamonds(opponent, cell.offset(0, 1).into_iter().collect()));
            } else if self == Self::Traps && faces_two_threats(after) {
                marks.push(Mark::DropHere(cell.column()));
            } else if self == Self::Traps && moves(after).any(|(_, later)| faces_two_threats(later))
            {
                marks.push(Mark::HandsOver(cell));
            }
        }
        marks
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
