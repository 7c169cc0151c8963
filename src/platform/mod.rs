//! Everything that differs between web, desktop and phones, behind one interface.

pub mod arrival;
pub mod artwork;
mod command;
pub mod download;
pub mod engine;
pub mod lack;
pub mod page;
pub mod picker;
mod sharing;
pub mod split;

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod web;

use std::pin::pin;
use std::time::Duration;

use futures_util::future::{Either, select};
use serde::{Deserialize, Serialize};

#[cfg(not(target_family = "wasm"))]
use self::native as target;
pub use self::sharing::share;
pub use self::target::{
    DeviceStore, IS_IN_PHONE_BACKUP, app_address, can_vibrate, first_words, keep_awake, launch,
    push_route, random, replace_route, save_file, show_theme, site_address, sleep, store, uptime,
    vibrate, watch_route,
};
#[cfg(target_family = "wasm")]
use self::web as target;
use crate::state::{Language, Occasion};

/// A moment that is marked by a sound and a vibration.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    Drop,
    Full,
    Win,
    Loss,
    Draw,
    Solved,
    /// A clock is running out.
    Hurry,
}

/// A file of `assets`, which the web app fetches at first need and the others carry.
#[derive(Clone, Copy, Debug)]
pub enum Asset {
    Book,
    Openings,
    Puzzles,
    Catalogue(Language),
}

/// What became of a file that the player asked for.
#[allow(dead_code, reason = "each target has only some of these")]
pub enum Saved {
    Downloaded,
    At(String),
    NotWritten,
    /// The share sheet has it, and the player chooses where it goes.
    Offered,
    NotOffered,
}

/// What became of something that the player shared.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shared {
    Sent,
    Dismissed,
    /// The share sheet does not tell.
    Unknown,
    /// There is no share sheet, so it is on the clipboard.
    Copied,
    NotCopied,
}

/// The background task could not start, or died.
struct Failed;

pub fn occasion(utc_offset_minutes: i32) -> Occasion {
    let time = target::unix_millis() / 1000;
    Occasion { seed: random(), time, day: Occasion::day_of(time, utc_offset_minutes) }
}

/// The first of the system's languages that the app speaks.
pub fn system_language() -> Language {
    let spoken = target::language_tags().iter().find_map(|tag| Language::matching(tag));
    spoken.unwrap_or(Language::ENGLISH)
}

/// The output of `work`, unless `limit` passes first.
pub async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    let timeout = async {
        sleep(limit).await;
        None
    };
    race(async { Some(work.await) }, timeout).await
}

/// The output of whichever ends first, or of `first` if both are ready. The other is dropped.
async fn race<T>(first: impl Future<Output = T>, second: impl Future<Output = T>) -> T {
    match select(pin!(first), pin!(second)).await {
        Either::Left((output, _)) | Either::Right((output, _)) => output,
    }
}
