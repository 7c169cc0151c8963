//! A backup as a file with today's date in its name.

use super::calendar::{civil, today};
use super::driver::Driver;
use super::words::t;
use crate::platform::{self, Saved};

/// Returns a sentence that says where it went.
pub fn save_backup(driver: Driver, json: String) -> String {
    let (year, month, day) = civil(today(driver));
    let name = format!("four-in-a-row-{year}-{month:02}-{day:02}.json");
    match platform::save_file(&name, json) {
        Some(Saved::Downloaded) => t!("exported", place = name),
        Some(Saved::At(path)) => t!("exported", place = path),
        None => t!("export-failed"),
    }
}
