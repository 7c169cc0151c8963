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
