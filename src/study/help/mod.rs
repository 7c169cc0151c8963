//! Marks that even out a game between two people, with no reading needed.

use crate::game::{Cell, Column, Position};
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
        let in_reach = |disc| {
            let threats = position.threats(disc).into_iter();
            threats
                .filter(|&cell| position.landing_cell(cell.column()) == Some(cell))
                .collect::<Vec<_>>()
        };
        let diamonds =
            |disc, cells: Vec<Cell>| cells.into_iter().map(move |cell| Mark::Wins(disc, cell));
        let (wins, blocks) = (in_reach(mover), in_reach(opponent));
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
            } else if self == Self::Traps && is_trapped(after) {
                marks.push(Mark::DropHere(cell.column()));
            } else if self == Self::Traps && moves(after).any(|(_, later)| is_trapped(later)) {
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

/// Whether the opponent wins at once after every move of the side to move.
fn is_trapped(position: Position) -> bool {
    position.outcome().is_none() && moves(position).all(|(_, after)| can_win(after))
}

#[cfg(test)]
mod tests;
