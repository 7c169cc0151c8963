//! One model for each kind of board. A [`Model`] holds the board's rules; its screen only draws it
//! and sends it events.

pub mod advice;
pub mod analysis;
pub mod answers;
pub mod campaign;
pub mod drill;
pub mod evidence;
pub mod habit;
mod help;
pub mod lesson;
mod mark;
mod model;
pub mod openings;
pub mod puzzle;
#[cfg(test)]
mod rehearsal;
pub mod review;
pub mod set_up;
pub mod show_me;
mod staged;
pub mod verdict;

pub use help::Help;
pub use mark::Mark;
pub use model::{BoardEffect, Job, Model};
pub use staged::{Input, Staged};
