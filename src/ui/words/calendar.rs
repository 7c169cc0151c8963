//! Dates on the player's own calendar.

use time::Date;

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

/// Year, month and day. A day that only a damaged record can hold is the calendar's last.
pub fn civil(day: Day) -> (i32, u8, u8) {
    const JULIAN_DAY_OF_1970: i32 = 2_440_588;
    let date = Date::from_julian_day(JULIAN_DAY_OF_1970.saturating_add_unsigned(day));
    let (year, month, day) = date.unwrap_or(Date::MAX).to_calendar_date();
    (year, month.into(), day)
}

#[test]
fn days_count_from_1970_and_none_is_out_of_range() {
    assert_eq!([0, 19_782, Day::MAX].map(civil), [(1970, 1, 1), (2024, 2, 29), (9999, 12, 31)]);
}
