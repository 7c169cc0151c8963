//! Verdicts on a game's moves, from the scores of its positions.

use serde::{Deserialize, Serialize};

use super::Outlook;
use crate::game::{Disc, Game, Position};
use crate::solver::Score;

/// How many moments a review leads with.
const KEY_MOMENTS: usize = 3;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// The move's place in the game, from 0.
    pub index: usize,
    pub best: Score,
    pub played: Score,
    pub verdict: Verdict,
}

impl Judgement {
    pub fn mover(self) -> Disc {
        Disc::ALL[self.index % 2]
    }

    pub fn is_error(self) -> bool {
        self.verdict.is_error()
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
        })
    }

    pub fn judgements(&self) -> impl DoubleEndedIterator<Item = Judgement> {
        (0..self.positions.len()).filter_map(|index| self.judgement(index))
    }

    /// The move on which the game turned, if any was less than best. Without a `resigner`, the
    /// loser is whoever is lost at the end.
    pub fn turning_point(&self, resigner: Option<Disc>) -> Option<usize> {
        let loser = self.loser(resigner);
        let decided = |judgement: &Judgement| match loser {
            Some(loser) => judgement.mover() == loser,
            None => judgement.best > Score::DRAW,
        };
        let with =
            |verdict| self.judgements().filter(move |judgement| judgement.verdict == verdict);
        let largest_drop =
            |judgements: &mut dyn Iterator<Item = Judgement>| judgements.max_by_key(|j| j.drop());
        with(Verdict::Mistake)
            .rfind(decided)
            .or_else(|| largest_drop(&mut with(Verdict::Slip)))
            .or_else(|| largest_drop(&mut self.judgements().filter(|j| j.verdict != Verdict::Best)))
            .map(|judgement| judgement.index)
    }

    /// The turning point and the errors most worth a look, in the order of play. A beginner's game
    /// swings at every move, so those that cost most, and so could be seen, come before the rest.
    pub fn key_moments(&self, resigner: Option<Disc>, learner: Option<Disc>) -> Vec<usize> {
        let mut moments = Vec::from_iter(self.turning_point(resigner));
        while moments.len() < KEY_MOMENTS {
            let others = self.judgements().filter(|j| j.is_error() && !moments.contains(&j.index));
            let own = others.filter(|j| learner.is_none_or(|learner| j.mover() == learner));
            let Some(worst) = own.max_by_key(|j| j.drop()) else { break };
            moments.insert(moments.partition_point(|&index| index < worst.index), worst.index);
        }
        moments
    }

    pub fn loser(&self, resigner: Option<Disc>) -> Option<Disc> {
        resigner.or_else(|| self.leader(self.positions.len() - 1).flatten().map(Disc::other))
    }
}
