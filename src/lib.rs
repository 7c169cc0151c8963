//! Four in a Row: the rules, the computer players and the app.
//!
//! [`game`] has the rules, [`solver`] the exact search and the levels, and [`coach`] verdicts and
//! puzzles. They need none of the UI: depend on the crate with `default-features = false`.
//!
//! ```
//! use four_in_a_row::coach::{Puzzle, PuzzleGoal};
//! use four_in_a_row::game::{Disc, Game, Outcome};
//! use four_in_a_row::solver::{Engine, Level, Score};
//!
//! let mut engine = Engine::default();
//! let never_stop = &mut || false;
//!
//! // White is to move, and wins.
//! let mut game: Game = "4653466454556".parse()?;
//! assert!(engine.solver().solve(game.position(), never_stop)? > Score::DRAW);
//!
//! // Only one move wins as fast as possible, which makes the position a puzzle.
//! let puzzle = Puzzle::find(&mut engine, &game, never_stop)?.ok_or("no puzzle")?;
//! assert_eq!((puzzle.goal(), puzzle.solution().number()), (PuzzleGoal::WinIn(2), 3));
//!
//! // Play it, and let Perfect finish the game for both sides.
//! game.play(puzzle.solution())?;
//! while let Some(column) = engine.choose(game.position(), Level::Perfect, 0, never_stop)? {
//!     game.play(column)?;
//! }
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Disc::White)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The core is built and tested without the UI libraries too, where part of it goes unused.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

pub mod coach;
#[cfg(fuzzing)]
pub mod fuzzing;
pub mod game;
pub mod solver;
// The worker's bundle builds faster without these.
#[cfg(any(feature = "app", not(feature = "worker")))]
mod state;
#[cfg(any(feature = "app", not(feature = "worker")))]
mod storage;
#[cfg(any(feature = "app", not(feature = "worker")))]
mod study;

#[cfg(any(feature = "app", not(feature = "worker")))]
pub use state::rating;

#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "app")]
mod ui;

/// The native store and searches need no web view, so they are tested with the core too.
#[cfg(all(test, not(feature = "app")))]
mod platform {
    struct Failed;

    mod native {
        mod background;
        mod files;
        mod store;
        mod tests;
    }
}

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
