//! The second look at a move, which finds the reasons that take longer than the move itself.

use super::best_play::{BestPlay, by_appeal};
use super::cause::OPENING_DISCS;
use super::explanation::Explanation;
use super::fours::{Pitfall, Remedy, Role};
use super::oracle::Oracle;
use super::proofs::Proofs;
use super::reason::Reason;
use crate::game::{Cell, Four, Position};
use crate::solver::{Enough, Score, Stopped};

/// More fours than this cannot be taken in at a look.
const MOST_FOURS: usize = 5;
/// With fewer discs on the board, a search for the fours would seldom repay the wait.
const FEWEST_DISCS: usize = 7;

pub struct Deepener<'a> {
    pub oracle: Oracle<'a>,
    pub proofs: &'a mut Proofs,
    /// The fours to keep to, if they still serve.
    pub previous: &'a [Four],
}

impl Deepener<'_> {
    pub fn deepen(
        &mut self,
        before: Position,
        first: &Explanation,
    ) -> Result<Explanation, Stopped> {
        let mut deeper = self.with_fours(before, first)?;
        let keeps_outcome =
            first.score.value().signum() == self.oracle.score(before)?.value().signum();
        if first.awaits_reason() && deeper.fours.is_none() && keeps_outcome {
            deeper.reason = self.by_the_others(before, first)?;
        }
        Ok(deeper)
    }

    /// The part of deepening that looks only at the move's own line.
    pub fn with_fours(
        &mut self,
        before: Position,
        first: &Explanation,
    ) -> Result<Explanation, Stopped> {
        let mut deeper = Explanation { is_deepened: true, ..first.clone() };
        if let Ok(after) = before.play(first.column())
            && first.can_deepen()
        {
            let is_lost = self.oracle.score(before)? < Score::DRAW;
            deeper.fours = self.few_fours(if is_lost { before } else { after })?;
        }
        if let Some(fours) = deeper.fours.as_ref().filter(|_| first.awaits_reason()) {
            deeper.reason = Reason::Fours(Role::of(before, first.cell, fours));
        }
        Ok(deeper)
    }

    /// Sets a move that keeps the outcome against those that do not.
    fn by_the_others(&mut self, before: Position, first: &Explanation) -> Result<Reason, Stopped> {
        let outcome = Score::new(first.score.value().signum()).unwrap_or(Score::DRAW);
        let (moves, mut worse) = (by_appeal(before, first.score), Vec::new());
        for &(cell, after) in &moves {
            if !self.oracle.move_keeps(after, outcome)? {
                worse.push((cell, after));
            }
        }
        let is_open_choice = 2 * worse.len() < moves.len();
        let mut keep_out = Vec::from_iter(worse.iter().map(|&(cell, _)| cell));
        keep_out.sort();
        // A move that loses at once teaches nothing about the others.
        worse.retain(|(_, after)| after.winning_moves().next().is_none());
        let is_told = match first.reason {
            Reason::Threatens(_) => worse.is_empty(),
            _ => first.reason.is_cause(),
        };
        if is_told {
            return Ok(first.reason.clone());
        }
        let pitfall = match before.disc_count() < OPENING_DISCS {
            true => None,
            false => self.pitfall(before, first.cell, &worse)?,
        };
        Ok(match is_open_choice {
            true => Reason::Several(keep_out, pitfall),
            false => pitfall.map_or_else(|| first.reason.clone(), Reason::Averts),
        })
    }

    /// The first of the `worse` moves that loses, if a few fours show why.
    fn pitfall(
        &mut self,
        before: Position,
        better: Cell,
        worse: &[(Cell, Position)],
    ) -> Result<Option<Pitfall>, Stopped> {
        for &(cell, after) in worse {
            if !self.oracle.move_keeps(after, Score::DRAW)? {
                let Some(fours) = self.few_fours(after)? else { break };
                let reply = BestPlay::first_drop(&mut self.oracle, after)?.unwrap_or(cell);
                let remedy = Remedy::of(before, [better, cell, reply], &fours);
                return Ok(Some(Pitfall { cell, fours, remedy }));
            }
        }
        Ok(None)
    }

    fn few_fours(&mut self, position: Position) -> Result<Option<Enough>, Stopped> {
        if position.disc_count() < FEWEST_DISCS {
            return Ok(None);
        }
        let fours = self.proofs.enough(&mut self.oracle, position, self.previous)?;
        Ok(fours.filter(|enough| enough.fours.len() <= MOST_FOURS))
    }
}
