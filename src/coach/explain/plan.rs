//! Who gets which cell as the board fills: the solver's follow-up, in a form that can be drawn.

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Position, Viewpoint};

/// The side that has just moved need only answer each disc, and cannot lose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The upper cell of each pair, which the follower takes once the opponent takes the lower.
    pub claimed: Vec<Cell>,
    /// Landing cells that are in no pair. When the opponent takes one, the follower takes another.
    pub spares: Vec<Cell>,
    /// What following achieves.
    pub aim: Aim,
}

/// What a [`Plan`] achieves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// These claimed cells are threats, so the opponent runs out of safe moves.
    Threats(Vec<Cell>),
    /// This four is made of the follower's discs and claimed cells.
    Four(Vec<Cell>),
    /// The opponent can never make four.
    Draw,
}

impl Plan {
    /// The plan of the side that has just moved in `position`.
    ///
    /// `winning_disc` is where best play ends, if that side wins. A plan that leads elsewhere is
    /// sound, but it is not what the line would show.
    pub(super) fn of(position: Position, winning_disc: Option<Cell>) -> Option<Self> {
        let claimed = position.cells_claimed_by_following()?;
        let follower = Viewpoint::of(position).opponent();
        let threats = follower.threats() & claimed;
        let aim = match winning_disc {
            None => Aim::Draw,
            Some(last) if threats.contains(last) => Aim::Threats(threats.to_vec()),
            Some(last) => {
                let held = follower.own | claimed;
                let four =
                    follower.open_fours(last).find(|four| (four.cells() - held).is_empty())?;
                Aim::Four(four.cells().to_vec())
            }
        };
        let spares = follower.landing() - claimed.below();
        Some(Self { claimed: claimed.to_vec(), spares: spares.to_vec(), aim })
    }
}
