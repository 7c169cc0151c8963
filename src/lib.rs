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

pub mod game;
pub mod solver;

// These are tested without the UI libraries too, where much of them goes unused.
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
mod coach;
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
mod state;
#[cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
mod storage;

#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "app")]
mod ui;

/// Runs the app with the renderer that the cargo features chose.
#[cfg(feature = "app")]
pub fn launch() {
    platform::launch(ui::App);
}
