//! Finds the winning move that leaves the least to learn.
//!
//! The *burden* of a position counts the positions that have to be learnt from there on. Every
//! reply of Hard's and Perfect's is to be learnt, and counts in full. A person's replies are cut
//! off by their chance, so each counts by the square root of that.
//!
//! Burdens are estimated by *probes*. Each plays one line down to a plan, by the moves that seem
//! lightest and the replies that have been probed least. A position that the repertoire already
//! has, or its mirror image, weighs nothing, which is what draws lines together.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::ending::Destination;
use super::pupil::weighed_moves;
use super::replies::{Reach, Replier};
use super::shape::{Silhouette, folded, upright};
use super::tactics::only_move;
use crate::game::{COLUMNS, Column, Position};
use crate::solver::{Engine, Score, Stopped};

/// Probes in each round of choosing a move that every game comes to. Five times as many make the
/// part for Hard and Perfect no smaller.
const PROBES: f64 = 8000.0;
/// How much lighter than it seems a move may be, after one probe. It shrinks with more.
const HOPE: f64 = 2.0;
/// The probes of an estimate that needs no more.
const EXACT: u32 = 1 << 24;

/// What Black plays in a position, and the plan that this reaches.
pub type Pick = (Column, Option<Destination>);

#[derive(Clone, Copy)]
pub struct Branch {
    pub column: Column,
    pub next: Position,
    pub chance: f64,
}

#[derive(Clone, Copy)]
struct Estimate {
    burden: f64,
    probes: u32,
}

/// Black's moves in one position.
struct Moves {
    /// Found to win so far, the most natural first.
    winning: Vec<Column>,
    /// The most natural last.
    untested: Vec<Column>,
}

/// Whatever is kept by position is for the upright one of the two mirror images.
pub struct Survey<'a> {
    engine: &'a mut Engine,
    chosen: HashMap<Position, Pick>,
    plans: HashMap<Position, Option<(Column, Destination)>>,
    moves: HashMap<Position, Moves>,
    replies: HashMap<(Position, Replier), Vec<(Column, f64)>>,
    estimates: HashMap<(Silhouette, Replier), Estimate>,
}

impl<'a> Survey<'a> {
    pub fn new(engine: &'a mut Engine) -> Self {
        let (chosen, plans, moves, replies, estimates) = Default::default();
        Self { engine, chosen, plans, moves, replies, estimates }
    }

    pub fn replies(&mut self, after: Position, opponent: Replier) -> Result<Vec<Branch>, Stopped> {
        let (position, turn) = upright(after);
        let replies = match self.replies.entry((position, opponent)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(opponent.replies(self.engine, position)?),
        };
        let play = |&(column, chance): &(Column, f64)| {
            Some(Branch { column: turn(column), next: after.play(turn(column)).ok()?, chance })
        };
        Ok(replies.iter().filter_map(play).collect())
    }

    /// Black's move, if it has been chosen or a pupil can find it.
    pub fn known(&mut self, position: Position) -> Option<Pick> {
        let (position, turn) = upright(position);
        let in_sight = self.plan(position).filter(|(_, ending)| ending.is_in_sight());
        let (column, ending) = (self.chosen.get(&position).copied())
            .or(in_sight.map(|(column, ending)| (column, Some(ending))))
            .or_else(|| Some((only_move(position)?, None)))?;
        Some((turn(column), ending.map(|ending| ending.turned(turn))))
    }

    /// As `known`, but else it chooses for good, with the more care the likelier the position is.
    pub fn choose(&mut self, position: Position, reach: Reach) -> Result<Option<Pick>, Stopped> {
        if self.known(position).is_none() {
            let (position, _) = upright(position);
            let choice = match self.plan(position) {
                Some((column, ending)) => Some((column, Some(ending))),
                None => self.lightest(position, reach)?.map(|column| (column, None)),
            };
            self.chosen.extend(choice.map(|choice| (position, choice)));
        }
        Ok(self.known(position))
    }

    /// The heaviest move is dropped after each round, so the close rivals get the most probes.
    fn lightest(&mut self, position: Position, reach: Reach) -> Result<Option<Column>, Stopped> {
        let mut moves = self.winning(position, COLUMNS)?;
        let probes = PROBES / moves.len() as f64;
        // Where a level can come, its part of the repertoire is the one to keep small.
        let mut opponents = Vec::from_iter(reach.opponents());
        opponents.retain(|&opponent| opponent != Replier::Person || !reach.has_a_level());
        while moves.len() > 1 {
            let mut weighed = Vec::new();
            for (column, after) in moves {
                let mut burden = 0.0;
                for &opponent in &opponents {
                    for _ in 0..(probes * reach.against(opponent).sqrt()).ceil() as u32 {
                        self.probe_replies(after, opponent)?;
                    }
                    burden += self.of_replies(after, opponent)?.map_or(0.0, |found| found.burden);
                }
                weighed.push((burden, (column, after)));
            }
            weighed.sort_by(|a, b| a.0.total_cmp(&b.0));
            weighed.pop();
            moves = weighed.into_iter().map(|(_, rival)| rival).collect();
        }
        Ok(moves.first().map(|&(column, _)| column))
    }

    /// A move that reaches a plan at once, in an upright position.
    fn plan(&mut self, position: Position) -> Option<(Column, Destination)> {
        let find =
            || Destination::in_sight(position).or_else(|| Destination::by_odd_threat(position));
        *self.plans.entry(position).or_insert_with(find)
    }

    /// Up to `count` winning moves of an upright position, the most natural first.
    fn winning(
        &mut self,
        position: Position,
        count: usize,
    ) -> Result<Vec<(Column, Position)>, Stopped> {
        let moves = self.moves.entry(position).or_insert_with(|| {
            let columns = weighed_moves(position).into_iter().rev().map(|(column, _)| column);
            let untested = columns.filter(|&column| folded(position, column) == column).collect();
            Moves { winning: Vec::new(), untested }
        });
        while moves.winning.len() < count
            && let Some(column) = moves.untested.pop()
        {
            let Ok(after) = position.play(column) else { continue };
            if !self.engine.solver().at_least(after, Score::DRAW, &mut || false)? {
                moves.winning.push(column);
            }
        }
        let play = |&column| Some((column, position.play(column).ok()?));
        Ok(moves.winning.iter().take(count).filter_map(play).collect())
    }

    /// With Black to move; `None` before the first probe.
    fn estimate(&self, position: Position, opponent: Replier) -> Option<Estimate> {
        match self.chosen.contains_key(&upright(position).0) {
            true => Some(Estimate { burden: 0.0, probes: EXACT }),
            false => self.estimates.get(&(Silhouette::of(position), opponent)).copied(),
        }
    }

    /// With White to move. Replies that have not been probed are taken to be like the others.
    fn of_replies(
        &mut self,
        after: Position,
        opponent: Replier,
    ) -> Result<Option<Estimate>, Stopped> {
        if !self.replies.contains_key(&(upright(after).0, opponent)) {
            return Ok(None);
        }
        let (mut burden, mut probed, mut all, mut probes) = (0.0, 0.0, 0.0, 0);
        for reply in self.replies(after, opponent)? {
            let weight = weight(opponent, reply);
            all += weight;
            if let Some(estimate) = self.estimate(reply.next, opponent) {
                burden += weight * estimate.burden;
                probed += weight;
                probes += estimate.probes;
            }
        }
        Ok((probes > 0).then(|| Estimate { burden: burden * all / probed, probes }))
    }

    fn probe_replies(&mut self, after: Position, opponent: Replier) -> Result<(), Stopped> {
        let replies = self.replies(after, opponent)?;
        // The likeliest that has never been probed, or else the heaviest for its probes.
        let neglect = |reply: &Branch| match self.estimate(reply.next, opponent) {
            None => (true, reply.chance),
            Some(found) => {
                (false, weight(opponent, *reply) * found.burden / f64::from(found.probes))
            }
        };
        let weighed = replies.iter().map(|reply| (neglect(reply), reply.next));
        match weighed.max_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))) {
            Some((_, next)) => self.probe(upright(next).0, opponent),
            None => Ok(()),
        }
    }

    fn probe(&mut self, position: Position, opponent: Replier) -> Result<(), Stopped> {
        let probes = self.estimate(position, opponent).map_or(0, |estimate| estimate.probes);
        if probes == EXACT {
            return Ok(());
        }
        let own = f64::from(only_move(position).is_none());
        let estimate = match self.plan(position) {
            Some((_, ending)) if ending.is_in_sight() => Estimate { burden: 0.0, probes: EXACT },
            Some(_) => Estimate { burden: own, probes: EXACT },
            None => {
                // Less natural moves are let in as the probes add up.
                let moves = self.winning(position, 1 + (2 * probes).isqrt() as usize)?;
                let hope = |e: Estimate| e.burden * (1.0 - HOPE / f64::from(e.probes).sqrt());
                let next = self.least(&moves, opponent, |found| found.map_or(f64::MIN, hope))?;
                if let Some((_, after)) = next {
                    self.probe_replies(after, opponent)?;
                }
                let burden = |found: Option<Estimate>| found.map_or(f64::INFINITY, |e| e.burden);
                let least = self.least(&moves, opponent, burden)?.map(|(burden, _)| burden);
                // No estimate at all means that White has no safe reply.
                let least = least.filter(|burden| burden.is_finite()).unwrap_or(0.0);
                Estimate { burden: own + least, probes: probes + 1 }
            }
        };
        self.estimates.insert((Silhouette::of(position), opponent), estimate);
        Ok(())
    }

    /// The first of `moves` whose estimate is the least by `measure`.
    fn least(
        &mut self,
        moves: &[(Column, Position)],
        opponent: Replier,
        measure: impl Fn(Option<Estimate>) -> f64,
    ) -> Result<Option<(f64, Position)>, Stopped> {
        let mut measured = Vec::new();
        for &(_, after) in moves {
            measured.push((measure(self.of_replies(after, opponent)?), after));
        }
        Ok(measured.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)))
    }
}

fn weight(opponent: Replier, reply: Branch) -> f64 {
    if opponent == Replier::Person { reply.chance.sqrt() } else { 1.0 }
}
