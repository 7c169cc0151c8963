//! The computer players. Pure: seeds and a way to stop are passed in.

mod book;
mod enough;
mod exact;
mod levels;
mod score;

#[cfg(not(target_family = "wasm"))]
pub(crate) use book::BUILT_IN_BOOK;
pub use book::{Book, BookError};
pub use enough::{Enough, Prover};
pub use exact::Solver;
pub use levels::{Engine, Level, Strength};
pub(crate) use levels::{Guesser, promise};
pub use score::Score;

/// A search gave up because its caller asked it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;
