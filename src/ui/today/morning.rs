//! What a new day does to Play. This is all of Today that is in the first download.

use std::time::Duration;

use dioxus::prelude::*;

use crate::platform;
use crate::state::Action;
use crate::ui::app::driver::{Driver, use_driver};
use crate::ui::app::route::{Link, Route};
use crate::ui::app::task::use_task;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::words::calendar::today;
use crate::ui::words::t;

/// Timers stand still while a device sleeps, so one long wait would miss midnight.
const LOOK_AT_THE_CLOCK: Duration = Duration::from_secs(60);

/// Tells the screens of midnight, and clears away a round that was finished on an earlier day.
pub fn use_mornings(driver: Driver) {
    use_task(move || async move {
        let mut offset = driver.device.utc_offset_minutes;
        loop {
            let day = driver.occasion().day;
            platform::sleep(LOOK_AT_THE_CLOCK).await;
            if driver.occasion().day != day {
                // Whatever has asked for the day has read the offset, and now asks again.
                offset.write();
            }
        }
    });
    let is_loading = use_memo(move || driver.state().library.is_loading);
    use_effect(move || {
        today(driver);
        if !is_loading() && driver.state_now().round.is_stale(driver.occasion()) {
            driver.tell(Action::Rematch);
        }
    });
}

#[component]
pub fn TodayOffer() -> Element {
    let driver = use_driver();
    let (state, day) = (driver.state(), today(driver));
    rsx! {
        if state.offers_today(day) {
            Link { to: Route::Today, class: "invite",
                Icon { glyph: Glyph::Target }
                span { {t!("today-offer", day = state.progress.daily.day_number(day))} }
            }
        }
    }
}
