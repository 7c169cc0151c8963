//! Everything that differs between web, desktop and phones, behind one interface.

pub mod engine;
pub mod page;

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod web;

use serde::Serialize;

#[cfg(not(target_family = "wasm"))]
use self::native as target;
pub use self::target::{can_vibrate, keep_awake, launch, sleep, store, vibrate};
#[cfg(target_family = "wasm")]
use self::web as target;
use crate::state::Occasion;

/// A moment that is marked by a sound and a vibration.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    Drop,
    Full,
    Win,
}

pub fn occasion() -> Occasion {
    Occasion { seed: target::random(), time: target::unix_millis() / 1000 }
}
