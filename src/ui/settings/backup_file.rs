//! A backup as a file with today's date in its name.

use crate::platform::{self, Saved};
use crate::ui::app::driver::Driver;
use crate::ui::words::calendar::{civil, today};
use crate::ui::words::t;

/// Returns a sentence that says where it went.
pub fn save_backup(driver: Driver, json: Option<String>) -> String {
    let Some(json) = json else { return t!("export-too-large") };
    let (year, month, day) = civil(today(driver));
    let name = format!("four-in-a-row-{year}-{month:02}-{day:02}.json");
    match platform::save_file(&name, json) {
        Saved::Downloaded => t!("exported", place = name),
        Saved::At(path) => t!("exported", place = path),
        Saved::NotWritten => t!("export-failed"),
        // The player may yet dismiss the sheet, so nothing is claimed.
        Saved::Offered => String::new(),
        Saved::NotOffered => t!("export-not-offered"),
    }
}
