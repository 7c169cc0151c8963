//! A winning repertoire for Black, the program that makes it, and a pupil to measure it with.
//!
//! | File | Job |
//! |---|---|
//! | `grow` | Adds lines, the likeliest first |
//! | `survey` | Finds the winning move that leaves the least to learn |
//! | `replies` | How likely each of White's moves is |
//! | `pupil` | Plays by the repertoire, the plans and a short look ahead |
//! | `repertoire` | The lines, and the positions that they teach |
//! | `ending` | The plans in which a line can end |
//! | `following` | Wins with an odd threat, by rules that need no search |
//! | `tactics` | Wins and losses by threats alone |
//! | `shape` | Treats a position and its mirror image as one |

mod ending;
mod following;
mod grow;
mod pupil;
mod repertoire;
mod replies;
mod shape;
mod survey;
mod tactics;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use ending::Destination;
pub use pupil::Pupil;
pub use repertoire::Repertoire;
pub(crate) use repertoire::{Card, Variation};
pub(crate) use replies::Replier;
pub(crate) use tactics::only_move;
