//! Sounds and vibrations.

use std::time::Duration;

use super::fall::fall_time;
use crate::platform::page::{self, Command};
use crate::platform::{self, Cue};
use crate::state::{Effect, Finale, Settings};

pub fn give(cue: Cue, delay: Duration, settings: Settings) {
    dioxus::core::spawn_forever(async move {
        platform::sleep(delay).await;
        if settings.sound {
            page::send(&Command::Sound(cue));
        }
        if settings.vibration {
            platform::vibrate(cue);
        }
    });
}

/// Gives the cue for an effect, if it has one. That of a disc comes as it lands.
pub fn mark(effect: Effect, settings: Settings) {
    let (cue, delay) = match effect {
        Effect::Dropped { cell, finale: None } => (Cue::Drop, fall_time(cell)),
        Effect::Dropped { cell, finale: Some(Finale::Win) } => (Cue::Win, fall_time(cell)),
        Effect::Dropped { cell, finale: Some(Finale::Loss) } => (Cue::Loss, fall_time(cell)),
        Effect::Dropped { cell, finale: Some(Finale::Draw) } => (Cue::Draw, fall_time(cell)),
        Effect::ColumnFull(_) => (Cue::Full, Duration::ZERO),
        Effect::OutOfTime => (Cue::Loss, Duration::ZERO),
        Effect::LinkBegun(_) | Effect::Received(_) | Effect::Imported(_) => return,
    };
    give(cue, delay, settings);
}
