//! Four in a Row: the rules, the computer players and the app.
//!
//! ```
//! use four_in_a_row::game::{Column, Disc, Game, Outcome};
//!
//! let mut game: Game = "445566".parse()?;
//! game.play(Column::ALL[2])?;
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Disc::Black)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The core is built and tested without the UI libraries too, where part of it goes unused.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

pub mod coach;
#[cfg(fuzzing)]
pub mod fuzzing;
pub mod game;
pub mod solver;
mod state;
mod storage;
mod study;

#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "app")]
mod ui;

#[cfg(all(feature = "worker", target_family = "wasm"))]
mod worker;
#[cfg(all(feature = "worker", target_family = "wasm"))]
#[doc(hidden)]
pub use worker::serve as serve_worker;

/// Runs the app with the renderer that the cargo features chose.
#[cfg(feature = "app")]
pub fn launch() {
    platform::launch(ui::App);
}
