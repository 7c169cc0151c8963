//! The score between two people at one device.

use super::players::{BySeat, Seat};
use super::round::Round;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scoreboard {
    /// Wins in rounds before the live one, whose result is not banked while it can be undone.
    pub earlier_wins: BySeat<u32>,
    /// The score was reset with the live round already finished.
    pub skips_live_round: bool,
    /// The wins that take the match, if this is one.
    pub goal: Option<u8>,
    /// The rounds from this place in the order on belong to the same pair.
    pub since: u64,
}

/// A round with its score, as it stood on Play.
#[derive(Clone, Debug, PartialEq)]
pub struct Bout {
    pub round: Round,
    pub scoreboard: Scoreboard,
}

impl Scoreboard {
    pub fn wins(self, live: &Round) -> BySeat<u32> {
        let winner = live.winner().filter(|_| live.is_shared() && !self.skips_live_round);
        Seat::ALL.map(|seat| self.earlier_wins[seat].saturating_add((winner == Some(seat)).into()))
    }

    pub fn match_winner(self, live: &Round) -> Option<Seat> {
        let (goal, wins) = (u32::from(self.goal?), self.wins(live));
        Seat::ALL.into_iter().find(|&seat| wins[seat] >= goal)
    }

    pub fn is_mid_match(self, live: &Round) -> bool {
        self.goal.is_some() && self.wins(live) != [0, 0] && self.match_winner(live).is_none()
    }

    pub(super) fn starting(goal: Option<u8>, since: u64) -> Self {
        Self { goal, since, ..Self::default() }
    }

    /// The score with which the round after `live` begins.
    pub(super) fn after(self, live: &Round) -> Self {
        match self.match_winner(live) {
            Some(_) => Self::starting(self.goal, self.since),
            None => Self { earlier_wins: self.wins(live), ..Self::starting(self.goal, self.since) },
        }
    }
}
