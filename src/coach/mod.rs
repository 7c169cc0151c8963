//! Facts about positions, never sentences: hints, reviews, puzzles and lessons.

// Public only for the benchmark.
#[doc(hidden)]
pub mod chances;
mod circumstances;
pub(crate) mod drill;
pub mod explain;
pub(crate) mod lessons;
// Public only for `four-engine` and the benchmark.
#[doc(hidden)]
pub mod opening;
mod outlook;
mod puzzle;
mod review;
pub(crate) mod sight;
#[cfg(test)]
pub(crate) mod tests;
mod thinker;

pub use circumstances::Circumstances;
pub(crate) use outlook::Outlook;
pub use puzzle::{Puzzle, PuzzleGoal};
pub(crate) use puzzle::{PuzzleTheme, Trial};
pub use review::Verdict;
pub(crate) use thinker::{Query, Reply, Request, Thinker};
