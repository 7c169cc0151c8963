//! A played move, set against the best one.

use serde::{Deserialize, Serialize};

use super::deepen::Deepener;
use super::explanation::Explanation;
use super::fours::Remedy;
use super::oracle::Oracle;
use super::reason::Reason;
use crate::coach::review::{RESPITE, SIGHT, is_visible_error};
use crate::coach::{Outlook, Verdict};
use crate::game::{Column, Position, Viewpoint};
use crate::solver::{Enough, Score, Stopped};

/// What is wrong with a move that is not best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Fault {
    /// It leaves a threat within reach, and the reply wins there.
    Unblocked,
    /// It lands under a threat, and the reply wins on top of it.
    Poisoned,
    /// The reply wins by force, or sooner than it had to.
    Allows,
    /// The best move wins, and this one does not, or more slowly.
    Misses,
}

/// A move that was played, and what should have been.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Critique {
    /// The move itself.
    pub played: Explanation,
    /// The opponent's best answer, unless the move ends the game. If it wins, its reason says how.
    pub reply: Option<Explanation>,
    /// A best move, which is the one played if that is best.
    pub best: Explanation,
    /// How the two compare.
    pub verdict: Verdict,
    /// `None` for a best move.
    pub fault: Option<Fault>,
    /// Whether the move is an error that a person could have seen.
    pub is_visible_error: bool,
}

impl Critique {
    /// Whether the move is worth correcting.
    pub fn is_error(&self) -> bool {
        self.is_visible_error || self.verdict.is_error()
    }

    /// The move that shows the fault: the reply to one that allows a win, and else the best move.
    pub fn proof(&self) -> &Explanation {
        match (self.fault, &self.reply) {
            (Some(Fault::Unblocked | Fault::Poisoned | Fault::Allows), Some(reply)) => reply,
            _ => &self.best,
        }
    }

    /// The fours that are enough for the opponent after a move that is not best, once deepened.
    pub fn let_through(&self) -> Option<&Enough> {
        self.fault.and(self.winning_reply())?.fours.as_ref()
    }

    /// What the best move does about the fours that are let through, if it does not lose too.
    pub fn remedy(&self, before: Position) -> Option<Remedy> {
        let cells = [self.best.cell, self.played.cell, self.reply.as_ref()?.cell];
        let fours = self.let_through().filter(|_| self.best.score >= Score::DRAW)?;
        Some(Remedy::of(before, cells, fours))
    }

    /// Whether deepening may add anything.
    pub fn can_deepen(&self) -> bool {
        let reply = self.fault.and(self.winning_reply());
        reply
            .into_iter()
            .chain(self.is_about_best().then_some(&self.best))
            .any(Explanation::can_deepen)
    }

    fn winning_reply(&self) -> Option<&Explanation> {
        self.reply.as_ref().filter(|reply| reply.score > Score::DRAW)
    }

    fn is_about_best(&self) -> bool {
        matches!(self.fault, None | Some(Fault::Misses))
    }

    pub(super) fn deepened(
        &self,
        deepener: &mut Deepener,
        before: Position,
    ) -> Result<Self, Stopped> {
        let mut deeper = self.clone();
        if self.is_about_best() {
            deeper.best = deepener.deepen(before, &self.best)?;
        }
        if self.fault.is_none() {
            deeper.played = deeper.best.clone();
        } else if let (Some(reply), Ok(after)) =
            (self.winning_reply(), before.play(self.played.column()))
        {
            // Of a reply, only how it wins is worth saying.
            let reply = deepener.with_fours(after, reply)?;
            // The opponent need not choose that reply, so a four that it needs might be spared.
            deeper.played.fours =
                reply.fours.clone().map(|it| Enough { each_is_needed: false, ..it });
            deeper.reply = Some(reply);
        }
        Ok(deeper)
    }

    /// One lower-case word for the fault, or for the reason of a best move.
    pub fn reason_name(&self) -> String {
        let reason = self.proof().reason.name();
        match self.fault {
            Some(Fault::Unblocked) => "unblocked".into(),
            Some(Fault::Poisoned) => "poisoned".into(),
            Some(Fault::Misses) => format!("missed-{reason}"),
            Some(Fault::Allows) | None => reason.into(),
        }
    }

    pub(super) fn of(
        oracle: &mut Oracle,
        before: Position,
        column: Column,
    ) -> Result<Option<Self>, Stopped> {
        let (Some(cell), Ok(after)) = (before.landing_cell(column), before.play(column)) else {
            return Ok(None);
        };
        let score = -oracle.score(after)?;
        let mut reply = Explanation::of_best(oracle, after)?;
        let played = Explanation::of_played(oracle, before, cell, score, reply.as_ref())?;
        let best = match score < oracle.score(before)? {
            true => Explanation::of_best(oracle, before)?,
            false => played.clone(),
        };
        let (Some(played), Some(mut best)) = (played, best) else { return Ok(None) };
        if let Some(reply) = reply.as_mut().filter(|reply| reply.score > Score::DRAW) {
            reply.reason = reply.way_to_win(after).unwrap_or(Reason::None);
        }
        let fault = fault(before, &played, &best, reply.as_ref());
        if let Some(reason) = best.way_to_win(before).filter(|_| fault == Some(Fault::Misses)) {
            best.reason = reason;
        }
        let verdict = Verdict::of(before, best.score, score);
        let is_visible_error = is_visible_error(before, best.score, score);
        Ok(Some(Self { played, reply, best, verdict, fault, is_visible_error }))
    }
}

/// The columns in which a drop is a visible error. Unless a win is in sight, this takes only
/// searches of a few discs.
pub(super) fn visible_errors(
    oracle: &mut Oracle,
    before: Position,
) -> Result<Vec<Column>, Stopped> {
    let has_win_in_sight = |oracle: &mut Oracle, position| {
        oracle.at_least(position, Outlook::score_of_win_in(position, SIGHT).map_or(1, Score::value))
    };
    let (could_win, mut errors) = (has_win_in_sight(oracle, before)?, Vec::new());
    let mover = Viewpoint::of(before);
    let needed = if mover.wins().any() { mover.wins() } else { mover.safe() };
    for column in Column::ALL {
        let Ok(after) = before.play(column) else { continue };
        let is_error = if needed.any() && needed.lowest_in(column).is_none() {
            true
        } else if could_win {
            oracle.at_least(after, Score::DRAW.value())?
        } else {
            has_win_in_sight(oracle, after)? && {
                let played = -oracle.score(after)?;
                oracle.at_least(before, (played.value() + RESPITE).min(0))?
            }
        };
        errors.extend(is_error.then_some(column));
    }
    Ok(errors)
}

fn fault(
    before: Position,
    played: &Explanation,
    best: &Explanation,
    reply: Option<&Explanation>,
) -> Option<Fault> {
    if played.score == best.score {
        return None;
    }
    let allowed = match (Outlook::of(before, best.score), Outlook::of(before, played.score)) {
        // When a win turns into a loss, the shorter of the two was the easier to see.
        (Outlook::WinIn(won), Outlook::LossIn(lost)) => reply.filter(|_| lost < won),
        (Outlook::WinIn(_), _) => None,
        _ => reply,
    };
    Some(match allowed {
        None => Fault::Misses,
        Some(reply) if reply.reason != Reason::Four => Fault::Allows,
        Some(reply) if reply.column() == played.column() => Fault::Poisoned,
        Some(_) => Fault::Unblocked,
    })
}
