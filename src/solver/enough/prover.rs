//! Finds a small choice of fours that wins, within a budget of nodes.

use std::{fmt, mem};

use super::Enough;
use super::contest::{Choice, Contest};
use super::memory::{Memory, Proof};
use super::search::ProofSearch;
use crate::game::{Disc, Four, Position};
use crate::solver::Stopped;

/// No one search may take more than this part of the budget, so that a hard one leaves room.
const SHARES: u64 = 3;

/// Finds the fours that are enough.
///
/// After [`Stopped`] the same question carries on where it was, and gets the same answer. It holds
/// 4 MiB from its first question on.
///
/// ```
/// use four_in_a_row::{game::{Disc, Game}, solver::Prover};
///
/// let position = "2364344644422223".parse::<Game>()?.position();
/// let mut prover = Prover::default();
/// let found = prover.enough(position, Disc::White, &[], Prover::BUDGET, &mut || false)?;
/// assert_eq!(found.map(|enough| enough.fours.len()), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Prover {
    in_hand: Option<(Inquiry, Trials)>,
    /// Kept between questions. If it were freed, small things would settle in the gap, and the next
    /// one would make WebAssembly memory grow.
    spare: Memory,
    nodes: u64,
}

#[derive(PartialEq)]
struct Inquiry {
    position: Position,
    winner: Disc,
    previous: Vec<Four>,
    budget: u64,
}

impl Prover {
    /// The nodes that the app allows for one question.
    pub const BUDGET: u64 = 1_000_000;

    /// Fours that are enough for `winner`: some of the `previous` ones, if those still are.
    /// `None` if there is no win, the game is over, or none was proved within `budget` nodes.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn enough(
        &mut self,
        position: Position,
        winner: Disc,
        previous: &[Four],
        budget: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Enough>, Stopped> {
        if position.outcome().is_some() {
            return Ok(None);
        }
        let question = Inquiry { position, winner, previous: previous.to_vec(), budget };
        if self.in_hand.as_ref().is_some_and(|(asked, _)| *asked != question) {
            self.put_down();
        }
        let (_, trials) = self.in_hand.get_or_insert_with(|| {
            let contest = Contest::new(position, winner, previous);
            let search = ProofSearch::new(contest, mem::take(&mut self.spare));
            (question, Trials { search, budget, results: Vec::new(), made: 0 })
        });
        trials.made = 0;
        let found = match trials.grow(previous, stop)? {
            Some(choice) => Some(trials.shrink(choice, stop)?),
            None => None,
        };
        let enough = found.map(|(choice, each_is_needed)| Enough {
            winner,
            fours: trials.search.contest().chosen(choice),
            each_is_needed,
        });
        self.nodes += trials.search.nodes();
        self.put_down();
        Ok(enough)
    }

    fn put_down(&mut self) {
        if let Some((_, trials)) = self.in_hand.take() {
            self.spare = trials.search.into_memory();
        }
    }

    /// How many positions it has expanded for the questions that it has answered.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl fmt::Debug for Prover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prover").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}

/// The searches for one question. When it is asked again, the finished ones are read back.
struct Trials {
    search: ProofSearch,
    budget: u64,
    /// `None` for a search that ran out of nodes.
    results: Vec<Option<Proof>>,
    made: usize,
}

impl Trials {
    /// Tries ever more of the most promising fours. A few are far cheaper to refute than all are to
    /// prove.
    fn grow(
        &mut self,
        previous: &[Four],
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Proof, Stopped> {
        let fours = self.search.contest().fours();
        let (most, kept) = (fours.len(), fours.iter().filter(|it| previous.contains(it)).count());
        let next = |&count: &usize| (count < most).then(|| (count + count.div_ceil(2)).min(most));
        for count in std::iter::successors((most > 0).then_some(kept.max(1)), next) {
            let choice = Choice::MAX >> (Choice::BITS as usize - count);
            if let Some(Some(used)) = self.trial(choice, stop)? {
                return Ok(Some(used));
            }
        }
        Ok(None)
    }

    /// Takes away each four that can be spared, the least promising first. Also returns whether
    /// every one that stays was shown to be needed, which still holds once others have gone.
    fn shrink(
        &mut self,
        mut choice: Choice,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<(Choice, bool), Stopped> {
        let mut in_doubt = 0;
        for four in (0..Choice::BITS).rev().map(|index| 1 << index) {
            if choice & four != 0 && choice != four {
                match self.trial(choice & !four, stop)? {
                    Some(Some(used)) => choice = used,
                    Some(None) => {}
                    None => in_doubt |= four,
                }
            }
        }
        Ok((choice, choice & in_doubt == 0 || choice.is_power_of_two()))
    }

    fn trial(
        &mut self,
        choice: Choice,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Proof>, Stopped> {
        if self.made == self.results.len() {
            let left = self.budget.saturating_sub(self.search.nodes());
            self.results.push(self.search.run(choice, left.min(self.budget / SHARES), stop)?);
        }
        self.made += 1;
        Ok(self.results[self.made - 1])
    }
}
