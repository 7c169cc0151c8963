//! The opening trainer.

mod loading;
mod session;
mod words;

pub use self::session::TrainerScreen;
