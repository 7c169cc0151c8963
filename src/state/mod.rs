//! What the app remembers, and how each action changes it. Pure: no I/O, clock or randomness.
//!
//! A tap, a key and the computer's reply are all [`Action`]s. Applying one may return an
//! [`Effect`] for the driver to carry out.

mod action;
mod adjourned;
mod agenda;
mod analyses;
mod bookmark;
mod choices;
mod clock;
mod findings;
mod greeting;
mod history;
mod language;
mod letter;
mod library;
mod link;
mod merge;
mod occasion;
mod part;
mod path;
mod people;
mod planner;
mod players;
mod post;
mod progress;
mod queue;
pub mod rating;
mod reckoning;
mod recover;
mod round;
mod scoreboard;
mod settings;
mod standing;
mod start;
mod step;
mod streak;
#[cfg(test)]
pub mod tests;
mod whole;

pub use self::action::{Action, Effect, Finale, LinkAction, Rule};
pub use self::agenda::{Agenda, Errand};
pub use self::analyses::{Analyses, Analysis, Subject};
pub use self::bookmark::Bookmark;
pub use self::choices::{Choices, Colour, Mode, Sitting};
pub use self::clock::{Clock, TimeLimit};
pub use self::findings::Finding;
pub use self::history::{History, Rivalry};
pub use self::language::Language;
pub use self::letter::{Letter, LetterFault};
pub use self::library::Library;
pub use self::link::{LinkGame, Reception};
pub use self::merge::{Haul, Merged, Precedence};
pub use self::occasion::{Day, Occasion};
pub use self::part::Part;
pub use self::path::{Footing, Path, Stop};
pub use self::planner::MOST_POSITIONS;
pub use self::players::{BySeat, Emblem, Name, Person, Seat};
pub use self::progress::{Attempt, Practice, Progress, daily_puzzle, easier_puzzle};
pub use self::queue::{Origin, Schedule};
pub use self::round::{Aids, Ending, Forfeit, Opponent, Round, RoundId, Trace, fingerprint};
pub use self::scoreboard::{Bout, Scoreboard};
pub use self::settings::{BoardColour, Setting, Settings, Speed, TextSize, Theme};
pub use self::standing::{Suggestion, Tally};
pub use self::step::Step;
pub use self::whole::{Stake, State};
