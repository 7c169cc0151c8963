use fastrand::Rng;

use crate::game::Disc;

/// Days since 1970 on the player's own calendar.
pub type Day = u32;

/// What an action takes from the outside world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Occasion {
    pub seed: u32,
    /// Seconds since 1970, UTC.
    pub time: u64,
    pub day: Day,
}

impl Occasion {
    /// The day at `time` in a place that is so many minutes ahead of UTC.
    pub fn day_of(time: u64, utc_offset_minutes: i32) -> Day {
        let local = time.saturating_add_signed(60 * i64::from(utc_offset_minutes));
        Day::try_from(local / (24 * 60 * 60)).unwrap_or(Day::MAX)
    }

    pub(super) fn toss(self) -> Disc {
        if Rng::with_seed(self.seed.into()).bool() { Disc::Black } else { Disc::White }
    }
}
