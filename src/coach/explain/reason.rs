//! What can be said of a move. A *threat* is a free cell that would complete a line.

use serde::{Deserialize, Serialize};

use super::attack::{Attack, Shape};
use super::fours::{Pitfall, Role};
use super::plan::{Aim, Plan};
use crate::game::{Cell, Four};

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
    /// Is in this four, which wins in the line.
    Builds(Four),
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
    /// Does this for the explanation's fours, which are enough to win after it.
    Fours(Role),
    /// Does not fall into this pitfall.
    Averts(Pitfall),
    /// Most moves have the same outcome, but not those on these cells. The pitfall is one of them.
    Several(Vec<Cell>, Option<Pitfall>),
    /// Is one of the first moves, and wins or is best.
    Opening(Opening),
    /// All the other columns are full.
    LastColumn,
    /// Neither side can make four any more.
    DeadDraw,
    /// There is only the outcome and the line.
    None,
}

/// What one of the first moves aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opening {
    /// The centre column, which every four but an upright one needs.
    Centre,
    /// The four that wins in the line.
    Four(Four),
    /// Holding out, or the draw.
    Defence,
}

impl Reason {
    /// Whether it says why a move is right, and not only what the move does.
    pub fn is_cause(&self) -> bool {
        !matches!(
            self,
            Self::Threatens(_)
                | Self::Forces(_)
                | Self::Chance(_)
                | Self::Builds(_)
                | Self::Several(_, None)
                | Self::Opening(_)
                | Self::None
        )
    }

    /// Whether it shows the whole way to the result.
    pub(super) fn is_whole(&self) -> bool {
        matches!(self, Self::Four | Self::Attack(_) | Self::SetsUp | Self::Plan(_) | Self::DeadDraw)
    }

    /// Whether it says what had to be done at once, which comes before any longer reason.
    pub(super) fn is_pressing(&self) -> bool {
        matches!(self, Self::Block | Self::OnlySafe(_) | Self::LastColumn | Self::Stops(_))
    }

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
            Self::Fours(_) => "fours",
            Self::Averts(_) | Self::Several(_, Some(_)) => "averts",
            Self::Several(_, None) => "several",
            Self::Opening(_) => "opening",
            Self::LastColumn => "last-column",
            Self::DeadDraw => "dead-draw",
            Self::None => "none",
        }
    }
}
