//! Verdicts on a game's moves, from the scores of its positions.

use serde::{Deserialize, Serialize};

use super::Outlook;
use crate::game::{Disc, Game, Position};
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// The move's place in the game, from 0.
    pub index: usize,
    pub best: Score,
    pub played: Score,
    pub verdict: Verdict,
    pub is_visible_error: bool,
}

impl Judgement {
    pub fn mover(self) -> Disc {
        Disc::ALL[self.index % 2]
    }

    pub fn is_error(self) -> bool {
        self.is_visible_error || self.verdict.is_error()
    }

    pub fn drop(self) -> i8 {
        self.best.value() - self.played.value()
    }
}

/// A game's verdicts, as far as its positions have been scored.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    positions: Vec<Position>,
    scores: Vec<Option<Score>>,
}

impl Review {
    pub fn new(game: &Game, score: impl Fn(Position) -> Option<Score>) -> Self {
        let positions: Vec<_> = game.positions().collect();
        Self { scores: positions.iter().copied().map(score).collect(), positions }
    }

    pub fn percent_done(&self) -> usize {
        100 * self.scores.iter().flatten().count() / self.scores.len()
    }

    /// Who wins with best play after `discs` discs: `Some(None)` for a draw, `None` if not known yet.
    pub fn leader(&self, discs: usize) -> Option<Option<Disc>> {
        let (position, score) = (self.positions.get(discs)?, self.scores[discs]?);
        Some(match Outlook::of(*position, score) {
            Outlook::WinIn(_) => Some(position.turn()),
            Outlook::Draw => None,
            Outlook::LossIn(_) => Some(position.turn().other()),
        })
    }

    pub fn judgement(&self, index: usize) -> Option<Judgement> {
        let (best, played) = ((*self.scores.get(index)?)?, -(*self.scores.get(index + 1)?)?);
        Some(Judgement {
            index,
            best,
            played,
            verdict: Verdict::of(self.positions[index], best, played),
            is_visible_error: is_visible_error(self.positions[index], best, played),
        })
    }

    pub fn judgements(&self) -> impl DoubleEndedIterator<Item = Judgement> {
        (0..self.positions.len()).filter_map(|index| self.judgement(index))
    }

    /// The loser's last mistake, or in a draw the last win that was given up.
    pub fn turning_point(&self, resigner: Option<Disc>) -> Option<usize> {
        let loser = self.loser(resigner);
        let decided = |judgement: &Judgement| match loser {
            Some(loser) => judgement.mover() == loser,
            None => judgement.best > Score::DRAW,
        };
        let mut mistakes = self.judgements().filter(|judged| judged.verdict == Verdict::Mistake);
        mistakes.rfind(decided).map(|judgement| judgement.index)
    }

    /// Without a `resigner`, whoever is lost at the end.
    pub fn loser(&self, resigner: Option<Disc>) -> Option<Disc> {
        resigner.or_else(|| self.leader(self.positions.len() - 1).flatten().map(Disc::other))
    }
}
