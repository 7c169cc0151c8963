//! Dates on the player's own calendar.

use crate::state::{Day, Occasion, Round};
use crate::ui::app::driver::Driver;
use crate::ui::words::t;

/// A round that did not note its day is placed by today's time zone.
pub fn day_played(driver: Driver, round: &Round) -> Day {
    round
        .day
        .unwrap_or_else(|| Occasion::day_of(round.played, (driver.device.utc_offset_minutes)()))
}

pub fn today(driver: Driver) -> Day {
    Occasion::day_of(driver.occasion().time, (driver.device.utc_offset_minutes)())
}

pub fn date(day: Day) -> String {
    let (year, month, day) = civil(day);
    t!("date", year = year, month = month, day = day)
}

/// Year, month and day. Counted from 1 March of the year 0, each leap day ends its year.
pub fn civil(day: Day) -> (u64, u64, u64) {
    let quarter_days = 4 * (u64::from(day) + 719_468) + 3;
    let (century, in_century) = (quarter_days / 146_097, (quarter_days % 146_097) | 3);
    let (year, day_of_year) = (100 * century + in_century / 1461, in_century % 1461 / 4);
    // From March on, every five months have 153 days.
    let fifths = 5 * day_of_year + 2;
    let (month, day) = (fifths / 153 + 3, fifths % 153 / 5 + 1);
    if month > 12 { (year + 1, month - 12, day) } else { (year, month, day) }
}

#[test]
fn every_day_of_two_centuries_follows_the_one_before() {
    let mut expected = (1970, 1, 1);
    for day in 0..73_000 {
        assert_eq!(civil(day), expected);
        let (year, month, day) = expected;
        let leap = u64::from(year % 4 == 0 && year != 2100);
        let length = [31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize - 1];
        expected = if day < length {
            (year, month, day + 1)
        } else {
            (year + month / 12, month % 12 + 1, 1)
        };
    }
}
