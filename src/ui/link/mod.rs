//! Games by link.

mod arrived;
mod list;
mod message;
mod screen;
mod sheets;
mod turn;

pub use self::arrived::LetterScreen;
pub use self::list::LinkGames;
pub use self::screen::LinkScreen;
