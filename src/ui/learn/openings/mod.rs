//! The opening trainer: how much is known, and a session of lines.

mod loading;
mod overview;
mod session;
mod words;

pub use self::overview::{OpeningsScreen, openings_note};
pub use self::session::OpeningSessionScreen;
