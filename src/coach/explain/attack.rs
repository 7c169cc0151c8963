//! Wins in which every drop is a threat, so that the defender never has a choice.

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Viewpoint};

/// The three ways to be left without a safe move. Every win that is defended ends in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Shape {
    /// Threats within reach in more than one column.
    Double,
    /// One threat within reach, and another right above it.
    Stacked,
    /// No threat within reach, but one above every landing cell.
    Squeeze,
}

/// The threats against which there is no safe move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// How they lie.
    pub shape: Shape,
    /// From the left, and from the bottom.
    pub cells: Vec<Cell>,
}

impl Finish {
    /// The finish on the board, if the `winner`'s opponent is to move and has no safe move.
    pub(super) fn of(winner: Viewpoint) -> Option<Self> {
        if winner.opponent().safe().any() || winner.landing().is_empty() {
            return None;
        }
        let wins = winner.wins();
        let (shape, cells) = match wins.len() {
            0 => (Shape::Squeeze, winner.landing().above()),
            1 => (Shape::Stacked, wins | wins.above()),
            _ => (Shape::Double, wins),
        };
        Some(Self { shape, cells: cells.to_vec() })
    }
}

/// A run of threats that ends in a double or stacked one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    /// The attacker's drops and the forced blocks, in turn. The last drop makes the finish.
    pub drops: Vec<Cell>,
    /// What the drops lead to.
    pub finish: Finish,
}

impl Attack {
    /// The most discs of an attack that is looked for when the score is known.
    pub(super) const LONGEST: usize = 8;
    /// The most discs of an attack that a player is expected to fear or to hope for.
    pub(super) const FORESEEN: usize = 5;

    /// How many discs the attacker needs, the winning one included.
    pub fn discs(&self) -> usize {
        self.drops.len().div_ceil(2) + 1
    }

    /// Whether blocks have to be forced before the finish.
    pub fn is_sequence(&self) -> bool {
        self.drops.len() > 1
    }

    /// The shortest attack that `attacker` would have if it were to move.
    pub(in crate::coach) fn shortest(attacker: Viewpoint, most_discs: usize) -> Option<Self> {
        (2..=most_discs).find_map(|discs| Self::within(attacker, discs))
    }

    pub(in crate::coach) fn within(attacker: Viewpoint, discs: usize) -> Option<Self> {
        attacker.safe().centre_first().find_map(|cell| Self::starting_on(attacker, cell, discs))
    }

    pub(in crate::coach) fn starting_on(
        attacker: Viewpoint,
        cell: Cell,
        discs: usize,
    ) -> Option<Self> {
        let after = attacker.with(cell);
        let threat = after.wins().first()?;
        if discs < 2 || attacker.wins().any() || !attacker.safe().contains(cell) {
            return None;
        }
        if let Some(finish) = Finish::of(after) {
            return Some(Self { drops: vec![cell], finish });
        }
        let mut attack = Self::within(after.answered(threat), discs - 1)?;
        attack.drops.splice(..0, [cell, threat]);
        Some(attack)
    }

    /// Whether `attacker`, whose opponent is to move, wins with `discs` more by threats alone,
    /// whatever the reply. Threats in return only put that off.
    pub(super) fn is_unstoppable(attacker: Viewpoint, discs: usize) -> bool {
        attacker.opponent().safe().centre_first().all(|reply| {
            let next = attacker.answered(reply);
            let block = next.blocks() & next.safe();
            Self::within(next, discs).is_some()
                || (block.any() && discs > 2 && Self::is_unstoppable(next.with(block), discs - 1))
        })
    }
}
