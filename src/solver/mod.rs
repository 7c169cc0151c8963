//! The computer players. Pure: seeds and a way to stop are passed in.

mod book;
mod exact;
mod levels;

#[cfg(not(target_family = "wasm"))]
pub(crate) use book::BUILT_IN_BOOK;
pub use book::{Book, BookError};
pub use exact::{Score, Solver};
pub use levels::{Engine, Level, Strength};
pub(crate) use levels::{Guesser, Sketch, centre_first, completing_cells_by_slant};

/// A search gave up because its caller asked it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;
