//! The verdict on a move, from its score and the best one.

use serde::{Deserialize, Serialize};

use super::Outlook;
use crate::game::Position;
use crate::solver::Score;

/// A person can be expected to see a win of this many of the winner's discs.
pub const SIGHT: usize = 4;
/// In a game that is lost anyway, a move is a visible error only if it gives up this many discs.
pub const RESPITE: i8 = 3;

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Verdict {
    /// No move scores more.
    Best,
    /// The same outcome, by a longer or shorter road.
    Good,
    /// The same outcome in theory, but it misses a win at once, or allows an avoidable loss
    /// within the opponent's next two discs.
    Slip,
    /// A worse outcome.
    Mistake,
}

impl Verdict {
    /// Judges a move in `position` that scores `played` where `best` was to be had.
    pub fn of(position: Position, best: Score, played: Score) -> Self {
        let loses_soon = |score| matches!(Outlook::of(position, score), Outlook::LossIn(..=2));
        if played >= best {
            Self::Best
        } else if played.value().signum() < best.value().signum() {
            Self::Mistake
        } else if Outlook::of(position, best) == Outlook::WinIn(1)
            || (loses_soon(played) && !loses_soon(best))
        {
            Self::Slip
        } else {
            Self::Good
        }
    }

    pub(crate) fn is_error(self) -> bool {
        matches!(self, Self::Mistake | Self::Slip)
    }

    /// The verdict's name in lower-case English.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Slip => "slip",
            Self::Mistake => "mistake",
        }
    }
}

/// Whether a move gives up a win that is in sight, or allows one that need not have been. A win at
/// once counts even if it changes no outcome.
pub fn is_visible_error(before: Position, best: Score, played: Score) -> bool {
    let gives_up = matches!(Outlook::of(before, best), Outlook::WinIn(..=SIGHT));
    let allows = matches!(Outlook::of(before, played), Outlook::LossIn(..=SIGHT));
    let is_at_once = Outlook::of(before, best) == Outlook::WinIn(1)
        || Outlook::of(before, played) == Outlook::LossIn(1);
    (is_at_once && played < best)
        || (gives_up && played <= Score::DRAW)
        || (allows && (best >= Score::DRAW || best.value() - played.value() >= RESPITE))
}
