//! Two people think for longer than a phone stays lit.

use std::time::Duration;

use dioxus::prelude::*;

use super::driver::Driver;
use super::task::use_task;
use crate::platform;

/// How long a two-player round keeps the screen on after a move.
const STAY_AWAKE: Duration = Duration::from_secs(3 * 60);

pub fn use_wake_lock(driver: Driver) {
    let live_game = use_memo(move || {
        let round = &driver.state().round;
        (round.is_shared() && !round.is_over()).then(|| round.moves.position())
    });
    use_task(move || async move {
        if live_game().is_some() {
            platform::keep_awake(true);
            platform::sleep(STAY_AWAKE).await;
        }
        platform::keep_awake(false);
    });
}
