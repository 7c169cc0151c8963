//! The moves of a game that mattered to these two players. Each is given by its place, from 0.

use serde::{Deserialize, Serialize};

use super::Coach;
use super::attack::Shape;
use super::cause::PlayedMove;
use super::decider::{Blame, Clincher, Decider};
use super::oracle::Oracle;
use super::reason::Reason;
use crate::coach::chances::Playouts;
use crate::coach::review::is_visible_error;
use crate::coach::{Circumstances, Outlook, Verdict};
use crate::game::{Column, Disc, Four, Game, Outcome, Position};
use crate::solver::{Score, Solver, Stopped};

/// A beginner's game swings at every move, and a review of them all would teach nothing.
const MOST_MOMENTS: usize = 3;
/// A move that gives up fewer points of a hundred cost no real chances.
const REAL_COST: u8 = 20;
/// A win that takes more discs than this is put down to its fours.
const LONG_WIN: usize = 11;
/// With fewer discs on the board, finding the fours would keep a result waiting.
const FIRST_PROVED: usize = 11;
/// More cannot be made out on a board that is nearly full.
const MOST_FOURS: usize = 3;

/// What a review tells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The key moments: the one to open on, and then the rest in the order of play.
    pub moments: Vec<Moment>,
    /// Black's chances in percent: after the preset moves, and then after each move.
    pub chances: Vec<u8>,
    /// `None` if the game is not over.
    pub decider: Option<Decider>,
}

/// A move that is worth a look.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// Its place in the game, from 0.
    pub index: usize,
    /// The mover's chances after it, in percent.
    pub chances: u8,
    /// The columns that would have done, with the chances after each, the best first. There are
    /// none if the move is a find.
    pub better: Vec<(Column, u8)>,
}

impl Moment {
    /// The points of a hundred that the move gave up.
    pub fn cost(&self) -> u8 {
        self.better.first().map_or(0, |&(_, chances)| chances.saturating_sub(self.chances))
    }

    /// Whether the move is one to be proud of, and not one to mend.
    pub fn is_find(&self) -> bool {
        self.better.is_empty()
    }
}

impl Coach {
    /// Why `game`, which is over or was given up, ended as it did.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn decider(
        &mut self,
        solver: &mut Solver,
        game: &Game,
        circumstances: Circumstances,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decider, Stopped> {
        let mut decider =
            Decider::of(&mut Oracle::new(solver, &mut self.known, stop), game, circumstances)?;
        let end = game.position();
        if let Some(Blame::Earlier(index @ FIRST_PROVED..)) = decider.blame
            && end.disc_count() - index > LONG_WIN
            && end.outcome().is_some()
        {
            let is_made = |four: Four| four.cells().into_iter().all(|it| end.disc_at(it).is_some());
            let enough = self.enough(solver, game.prefix(index + 1).position(), &[], stop)?;
            decider.fours =
                enough.filter(|it| it.fours.len() <= MOST_FOURS && it.open_in(end).any(is_made));
        }
        Ok(decider)
    }

    /// The chances through `game`, and the key moments of the learner, or else of the loser.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn summary(
        &mut self,
        solver: &mut Solver,
        game: &Game,
        circumstances: Circumstances,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Summary, Stopped> {
        let oracle = Oracle::new(solver, &mut self.known, stop);
        Judge { oracle, playouts: &mut self.playouts, game, circumstances }.summary()
    }

    /// The places of both sides' moves that cost real chances.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn costly_moves(
        &mut self,
        solver: &mut Solver,
        game: &Game,
        circumstances: Circumstances,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<usize>, Stopped> {
        let oracle = Oracle::new(solver, &mut self.known, stop);
        let mut judge = Judge { oracle, playouts: &mut self.playouts, game, circumstances };
        let mut costly = Vec::new();
        for error in judge.errors(None)? {
            costly.extend(judge.is_costly(&error)?.then_some(error.index));
        }
        costly.reverse();
        Ok(costly)
    }
}

struct Judge<'a> {
    oracle: Oracle<'a>,
    playouts: &'a mut Playouts,
    game: &'a Game,
    circumstances: Circumstances,
}

impl Judge<'_> {
    fn summary(mut self) -> Result<Summary, Stopped> {
        let Circumstances { learner, preset, forfeiter, .. } = self.circumstances;
        let mut chances = Vec::new();
        // From the end, where each answer shortens the search before it.
        for index in (preset..=self.game.moves().len()).rev() {
            chances.insert(0, self.chances(self.before(index), Disc::Black)?);
        }
        let outcome = self.game.position().outcome();
        let decider = (outcome.is_some() || forfeiter.is_some())
            .then(|| Decider::of(&mut self.oracle, self.game, self.circumstances))
            .transpose()?;
        let loser = match outcome {
            Some(Outcome::Win(winner)) => Some(winner.other()),
            _ => forfeiter,
        };
        let winner = learner.filter(|learner| loser == Some(learner.other()));
        let blamed = decider.as_ref().and_then(|decider| decider.blame?.index());
        let mut errors = Vec::new();
        for error in self.errors(learner.or(loser))? {
            // A loser is shown something, however little it cost.
            let is_needed = winner.is_none() && loser.is_some() && error.cost() > 0;
            let is_costly = self.is_costly(&error)? || blamed == Some(error.index);
            if is_costly || is_needed {
                errors.push((is_costly, error));
            }
        }
        let find = winner.map(|winner| self.find(winner)).transpose()?.flatten();
        let moments = self.choose(find, errors, blamed);
        Ok(Summary { moments, chances, decider })
    }

    /// `errors` are from the last, each with whether it cost real chances.
    fn choose(
        &self,
        find: Option<Moment>,
        mut errors: Vec<(bool, Moment)>,
        blamed: Option<usize>,
    ) -> Vec<Moment> {
        let is_blamed = |error: &Moment| blamed == Some(error.index);
        if !self.circumstances.is_against_perfect() {
            // The move that the result has named leads, unless another cost clearly more.
            let weight = |it: &Moment| match is_blamed(it) {
                true => (it.cost() + 3).max(REAL_COST / 2),
                false => it.cost(),
            };
            errors.sort_by_key(|(_, error)| std::cmp::Reverse(weight(error)));
        }
        if let Some(rest) = errors.get_mut(1..) {
            rest.sort_by_key(|(_, error)| !is_blamed(error));
        }
        // Where one thing is overlooked move after move, once is enough.
        let overlooked = |it: &Moment| self.before(it.index).landing_cell(it.better.first()?.0);
        let mut moments = Vec::from_iter(find);
        for (is_costly, error) in errors {
            let is_new = moments.iter().all(|moment| overlooked(moment) != overlooked(&error));
            if moments.is_empty() || is_blamed(&error) || (is_costly && is_new) {
                moments.push(error);
            }
        }
        moments.truncate(MOST_MOMENTS);
        if let Some(rest) = moments.get_mut(1..) {
            rest.sort_by_key(|moment| moment.index);
        }
        moments
    }

    /// The moves of `side`, or of both, that had a better one, from the last. Against Perfect, it
    /// has to have had a better outcome.
    fn errors(&mut self, side: Option<Disc>) -> Result<Vec<Moment>, Stopped> {
        let mut errors = Vec::new();
        for index in (self.circumstances.preset..self.game.moves().len()).rev() {
            if side.is_none_or(|side| side == self.before(index).turn()) {
                errors.extend(self.error(index)?);
            }
        }
        Ok(errors)
    }

    /// A better move scores more in theory too, so the analysis board never contradicts it.
    fn error(&mut self, index: usize) -> Result<Option<Moment>, Stopped> {
        let (before, after) = (self.before(index), self.before(index + 1));
        let (played, best) = (-self.oracle.score(after)?, self.oracle.score(before)?);
        let is_theory = self.circumstances.is_against_perfect();
        if played == best || (is_theory && Verdict::of(before, best, played) != Verdict::Mistake) {
            return Ok(None);
        }
        let mut options = Vec::new();
        for column in Column::CENTRE_FIRST {
            let Ok(other) = before.play(column) else { continue };
            if !self.oracle.at_least(other, -played.value())? {
                let score = -self.oracle.score(other)?;
                if !is_theory || score.value().signum() == best.value().signum() {
                    options.push((column, self.chances(other, before.turn())?, score));
                }
            }
        }
        options.sort_by_key(|&(_, chances, score)| std::cmp::Reverse((chances, score)));
        let Some(&(_, most, _)) = options.first() else { return Ok(None) };
        let chances = self.chances(after, before.turn())?;
        // Next to a win at once, nothing else will do.
        let wins_now = |column| before.winning_moves().any(|win| win == column);
        let will_do = |&(column, share, score): &(Column, u8, Score)| match wins_now(options[0].0) {
            true => wins_now(column),
            false => is_theory || score == best || share >= most.midpoint(chances).min(most),
        };
        let better = options.iter().filter(|it| will_do(it)).map(|it| (it.0, it.1)).collect();
        Ok(Some(Moment { index, chances, better }))
    }

    fn is_costly(&mut self, error: &Moment) -> Result<bool, Stopped> {
        if self.circumstances.is_against_perfect() || error.cost() >= REAL_COST {
            return Ok(true);
        }
        let (before, after) = (self.before(error.index), self.before(error.index + 1));
        let (best, played) = (self.oracle.score(before)?, -self.oracle.score(after)?);
        // However seldom this opponent would have seen the win, it took it.
        let (end, left) = (self.game.position(), self.game.moves().len() - error.index);
        let was_punished = end.outcome() == Some(Outcome::Win(after.turn()))
            && is_visible_error(before, best, played)
            && Outlook::of(before, played) == Outlook::LossIn(left / 2);
        Ok(was_punished)
    }

    /// In the run of winning moves that ends the game, the first that begins an attack or makes
    /// the threat that wins by waiting. It is no find if any safe move would have done as well.
    fn find(&mut self, winner: Disc) -> Result<Option<Moment>, Stopped> {
        let turns = (self.circumstances.preset..self.game.moves().len()).rev();
        let mut find = None;
        for index in turns.filter(|index| Disc::ALL[index % 2] == winner) {
            let (before, after) = (self.before(index), self.before(index + 1));
            let score = -self.oracle.score(after)?;
            if score <= Score::DRAW {
                break;
            }
            let cell = before.landing_cell(self.game.moves()[index]);
            let reason = cell.and_then(|cell| PlayedMove::new(before, cell, score)?.at_a_glance());
            let last = self.game.last_cell().filter(|_| self.circumstances.forfeiter.is_none());
            let waits = |at: Position| last.is_some_and(|last| at.threats(winner).contains(&last));
            let is_idea = match reason {
                Some(Reason::Attack(_) | Reason::SetsUp) => true,
                Some(Reason::Four | Reason::Block) => false,
                _ => find.is_none() && self.ends_in_a_squeeze() && waits(after) && !waits(before),
            };
            if is_idea && self.has_worse_choice(before, score)? {
                let chances = self.chances(after, winner)?;
                find = Some(Moment { index, chances, better: Vec::new() });
            }
        }
        Ok(find)
    }

    fn ends_in_a_squeeze(&self) -> bool {
        let clincher = Clincher::of(self.game, self.circumstances.preset);
        matches!(clincher, Clincher::Finish(finish) if finish.shape == Shape::Squeeze)
    }

    /// Whether a move that looks safe scores less than `score`.
    fn has_worse_choice(&mut self, before: Position, score: Score) -> Result<bool, Stopped> {
        for other in before.legal_moves().filter_map(|column| before.play(column).ok()) {
            if other.winning_moves().next().is_none() && !self.oracle.move_keeps(other, score)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// In percent.
    fn chances(&mut self, position: Position, side: Disc) -> Result<u8, Stopped> {
        let (score, levels) = (self.oracle.score(position)?, self.circumstances.levels());
        let black = self.playouts.chances(position, score, levels, self.oracle.stop())?;
        let black = (100. * black).round() as u8;
        Ok(if side == Disc::Black { black } else { 100 - black })
    }

    fn before(&self, index: usize) -> Position {
        self.game.prefix(index).position()
    }
}
