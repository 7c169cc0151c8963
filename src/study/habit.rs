//! What to do next time. Each piece of advice answers one way of losing, and has its lesson.

use super::verdict::{Ended, direction};
use crate::coach::explain::{Blame, Clincher, Decider, Shape};
use crate::coach::lessons::{LESSONS, Lesson};
use crate::game::{Cell, Direction, Disc, Game};

/// Against Perfect, an error among so many first discs is one of knowledge and not of sight.
const OPENING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    TakeTheFour,
    Block,
    CheckDiagonals,
    LookAbove,
    StopOpenTwos,
    StopDoubles,
    StopStacks,
    StopWaitingThreats,
    AskWhatTheyBuild,
    Attack,
    KeepThreats,
    BuildFours,
    TakeTheCentre,
    LearnTheOpening,
    PlayBlack,
    PlayOn,
}

impl Habit {
    /// The one that the learner's game was lost for want of, if it was.
    pub fn lacking((game, circumstances): &Ended, decider: &Decider) -> Option<Self> {
        let is_perfect = circumstances.is_against_perfect();
        Some(match (decider.blame?, &decider.clincher) {
            (Blame::MissedFour(_), _) => Self::TakeTheFour,
            (Blame::GaveUp, _) => Self::PlayOn,
            (Blame::Nothing, _) if circumstances.preset > 0 => return None,
            (Blame::Nothing, _) if circumstances.learner == Some(Disc::White) => Self::PlayBlack,
            (Blame::Earlier(..OPENING), _) if is_perfect => Self::LearnTheOpening,
            (Blame::AtTheEnd(_), Clincher::Unblocked) => Self::blocking(direction(game)),
            (Blame::AtTheEnd(_), Clincher::Under) => Self::LookAbove,
            (Blame::AtTheEnd(_), end) if is_open_three(game, end) => Self::StopOpenTwos,
            (_, Clincher::Finish(finish)) => Self::stopping(finish.shape),
            _ => Self::AskWhatTheyBuild,
        })
    }

    pub fn blocking(line: Option<Direction>) -> Self {
        match line {
            Some(Direction::Rising | Direction::Falling) => Self::CheckDiagonals,
            _ => Self::Block,
        }
    }

    pub fn stopping(shape: Shape) -> Self {
        match shape {
            Shape::Double => Self::StopDoubles,
            Shape::Stacked => Self::StopStacks,
            Shape::Squeeze => Self::StopWaitingThreats,
        }
    }

    pub fn lesson(self) -> Option<&'static Lesson> {
        let id = match self {
            Self::TakeTheFour | Self::Block => "rules",
            Self::CheckDiagonals => "diagonals",
            Self::LookAbove => "under",
            Self::StopOpenTwos => "open-two",
            Self::StopDoubles | Self::AskWhatTheyBuild | Self::PlayOn => "defending",
            Self::StopStacks => "stacked",
            Self::StopWaitingThreats | Self::KeepThreats => "squeeze",
            Self::TakeTheCentre => "centre",
            Self::BuildFours => "parity",
            Self::Attack => "double",
            Self::LearnTheOpening | Self::PlayBlack => "openings",
        };
        LESSONS.iter().find(|lesson| lesson.id == id)
    }
}

/// Whether `game` was won by three side by side, with a threat at each end.
pub fn is_open_three(game: &Game, clincher: &Clincher) -> bool {
    let Clincher::Finish(finish) = clincher else { return false };
    let end = game.position();
    let is_winners =
        |cell: Option<Cell>| cell.and_then(|it| end.disc_at(it)) == Some(end.turn().other());
    finish.cells.iter().any(|left| {
        left.offset(4, 0).is_some_and(|right| finish.cells.contains(&right))
            && (1..4).all(|step| is_winners(left.offset(step, 0)))
    })
}
