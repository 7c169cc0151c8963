//! The pieces of the state that change, and are stored, one without the other.

use std::ops::Range;
use std::rc::Rc;

use super::round::{Round, RoundId};

const WEEK: u64 = 7 * 24 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The games that were set up in one week since 1970, so that filing one leaves the rest alone.
    Games(u64),
    Dismissed,
    Analyses,
    Links,
    Progress,
    Settings,
    /// The live round, with the people, the choices and the score.
    Play,
}

impl Part {
    /// All but the past games.
    pub const SMALL: [Self; 6] =
        [Self::Dismissed, Self::Analyses, Self::Links, Self::Progress, Self::Settings, Self::Play];

    pub fn holding((started, _): RoundId) -> Self {
        Self::Games(started / WEEK)
    }

    pub(super) fn holding_any(rounds: &mut dyn Iterator<Item = &Rc<Round>>) -> Vec<Self> {
        let mut parts: Vec<_> = rounds.map(|round| Self::holding(round.id)).collect();
        parts.dedup();
        parts
    }

    pub(super) fn seconds_of(week: u64) -> Range<u64> {
        week.saturating_mul(WEEK)..week.saturating_add(1).saturating_mul(WEEK)
    }
}
