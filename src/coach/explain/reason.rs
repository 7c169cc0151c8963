//! What can be said of a move. A *threat* is a free cell that would complete a line.

use serde::{Deserialize, Serialize};

use super::attack::{Attack, Shape};
use super::plan::{Aim, Plan};
use crate::game::Cell;

/// What a move does, with the cells that show it. "The line" is that of its explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// Completes a line.
    Four,
    /// Starts this attack, and no win after the move is faster.
    Attack(Attack),
    /// Threatens an attack, and every reply still loses to one.
    SetsUp,
    /// Following is enough from here.
    Plan(Plan),
    /// Makes this threat, under which the opponent runs out of safe moves in the line.
    WaitingThreat(Cell),
    /// Makes this threat, which is one of the double or stacked threats that end the line.
    KeyThreat(Cell),
    /// Makes the first threat, which decides the line, beneath the second, the opponent's.
    Undercut(Cell, Cell),
    /// Leaves this threat standing, under which the opponent runs out of safe moves in the line.
    SpareMove(Cell),
    /// The line is short, and ends in this way.
    LeadsTo(Shape),
    /// Is one of these discs, which win in the line.
    Builds(Vec<Cell>),
    /// Takes the cell that would complete a line of the opponent's.
    Block,
    /// Every other drop lands under one of these threats.
    OnlySafe(Vec<Cell>),
    /// Leaves the opponent without an attack, where another safe move would allow this one.
    Stops(Attack),
    /// Takes the cell from which the opponent would make this threat, and gain by it.
    Denies(Cell),
    /// This attack follows unless the opponent sees to it.
    Threatens(Attack),
    /// Makes the opponent block here.
    Forces(Cell),
    /// Makes this threat, not yet within reach, in a game that cannot be won by force.
    Chance(Cell),
    /// Lies on the fours with these ends, all still open. No safe move lies on more.
    Opens(Vec<[Cell; 2]>),
    /// Spoils the fours with these ends, which the opponent had begun. No safe move spoils more.
    Cuts(Vec<[Cell; 2]>),
    /// All the other columns are full.
    LastColumn,
    /// Neither side can make four any more.
    DeadDraw,
    /// There is only the outcome and the line.
    None,
}

impl Reason {
    /// One lower-case word.
    pub fn name(&self) -> &'static str {
        let by_kind = |attack: &Attack, [double, stacked, sequence]: [&'static str; 3]| match attack
            .finish
            .shape
        {
            _ if attack.is_sequence() => sequence,
            Shape::Double => double,
            _ => stacked,
        };
        match self {
            Self::Four => "four",
            Self::Attack(attack) => by_kind(attack, ["double", "stacked", "forcing"]),
            Self::SetsUp => "sets-up",
            Self::Plan(Plan { aim: Aim::Draw, .. }) => "follow-up-draw",
            Self::Plan(_) => "follow-up",
            Self::WaitingThreat(cell) if cell.row() % 2 == 0 => "odd-threat",
            Self::WaitingThreat(_) => "even-threat",
            Self::KeyThreat(_) => "key-threat",
            Self::Undercut(..) => "undercut",
            Self::SpareMove(_) => "spare-move",
            Self::LeadsTo(Shape::Double) => "leads-to-double",
            Self::LeadsTo(Shape::Stacked) => "leads-to-stacked",
            Self::LeadsTo(Shape::Squeeze) => "leads-to-squeeze",
            Self::Builds(_) => "builds",
            Self::Block => "block",
            Self::OnlySafe(_) => "only-safe",
            Self::Stops(attack) => {
                by_kind(attack, ["stops-double", "stops-stacked", "stops-forcing"])
            }
            Self::Denies(_) => "denies",
            Self::Threatens(_) => "trap",
            Self::Forces(_) => "forces",
            Self::Chance(_) => "threat",
            Self::Opens(_) => "opens",
            Self::Cuts(_) => "cuts",
            Self::LastColumn => "last-column",
            Self::DeadDraw => "dead-draw",
            Self::None => "none",
        }
    }
}
