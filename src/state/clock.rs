//! A round's clock. It is told how much time has passed, and never looks itself.

use std::time::Duration;

use crate::game::Disc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TimeLimit {
    TenSecondsAMove,
    OneMinute,
    ThreeMinutes,
}

impl TimeLimit {
    fn allowance(self) -> Duration {
        Duration::from_secs(match self {
            Self::TenSecondsAMove => 10,
            Self::OneMinute => 60,
            Self::ThreeMinutes => 180,
        })
    }

    /// With this much left, the player is warned.
    pub fn warning(self) -> Duration {
        Duration::from_secs(if self == Self::TenSecondsAMove { 3 } else { 10 })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clock {
    pub limit: TimeLimit,
    /// The milliseconds spent on each turn, by the number of discs before it.
    pub spent: Vec<u32>,
}

impl Clock {
    pub fn new(limit: TimeLimit) -> Self {
        Self { limit, spent: Vec::new() }
    }

    /// What `disc` has left, with so many discs on the board.
    pub fn left(&self, disc: Disc, discs: usize) -> Duration {
        let first_turn = if self.limit == TimeLimit::TenSecondsAMove { discs } else { 0 };
        let turns = self.spent.iter().enumerate().skip(first_turn);
        let own = turns.filter(|(turn, _)| Disc::ALL[turn % 2] == disc);
        let spent = own.map(|(_, &millis)| u64::from(millis)).sum();
        self.limit.allowance().saturating_sub(Duration::from_millis(spent))
    }

    pub(super) fn charge(&mut self, discs: usize, time: Duration) {
        let time = time.min(self.left(Disc::ALL[discs % 2], discs));
        self.spent.resize(discs + 1, 0);
        self.spent[discs] += time.as_millis() as u32;
    }

    /// Goes back to the start of the turn that follows so many discs.
    pub(super) fn rewind(&mut self, discs: usize) {
        self.spent.truncate(discs);
    }
}
