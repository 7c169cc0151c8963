//! What the finished rounds say about the players.

use std::rc::Rc;

use super::library::Library;
use super::players::{BySeat, Name, Seat};
use super::rating::{PlayerLevel, RatedGame, Rating};
use super::round::{Opponent, Round};
use crate::game::Outcome;
use crate::solver::Strength;

/// This many wins or losses in a row suggest another level.
const TELLING_RUN: usize = 3;

/// Every finished round, the live one included, in the order in which they ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(Rc<[Rc<Round>]>);

/// How the player has done against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// Unassisted wins in a row.
    pub streak: usize,
    pub best_streak: usize,
}

/// How two people have done against each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Rivalry {
    pub names: BySeat<Name>,
    pub wins: BySeat<usize>,
    pub draws: usize,
}

/// The level to try after a run of like results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggestion {
    Harder(Strength),
    Easier(Strength),
}

impl History {
    pub fn new(library: &Library, live: Option<&Round>) -> Self {
        let listed = live.and_then(Round::as_listed).filter(|round| {
            !library.is_dismissed(round.course()) && library.get(round.course()).is_none()
        });
        let mut rounds: Vec<_> = library.games().cloned().chain(listed.map(Rc::new)).collect();
        // A backup may have brought an ending before another brought the rest of the round.
        rounds.retain(|round| {
            !library.endings_of(round.id).map(Rc::as_ref).chain(live).any(|other| {
                other.has_undone(round)
                    && other.as_listed().is_some_and(|other| other.course() != round.course())
            })
        });
        rounds.sort_by_key(|round| round.played);
        Self(rounds.into())
    }

    pub fn rounds(&self) -> &[Rc<Round>] {
        &self.0
    }

    pub fn rating(&self) -> Rating {
        self.0.iter().filter_map(|round| rated(round)).collect()
    }

    /// The player's level after each rated round.
    pub fn levels(&self) -> Vec<PlayerLevel> {
        let mut rating = Rating::default();
        self.0.iter().filter_map(|round| rated(round)).map(|game| rating.record(game)).collect()
    }

    /// The levels beaten without help, from the first such win to the latest.
    pub fn beaten(&self) -> impl DoubleEndedIterator<Item = Strength> {
        let wins = self.0.iter().filter(|round| is_rated_win(round));
        wins.filter_map(|round| round.strength())
    }

    pub fn tally(&self, strength: Strength) -> Tally {
        let mut tally = Tally::default();
        for round in self.against_computer().filter(|round| round.strength() == Some(strength)) {
            *match round.winner() {
                Some(Seat::First) => &mut tally.wins,
                Some(Seat::Second) => &mut tally.losses,
                None => &mut tally.draws,
            } += 1;
            let extends = is_rated_win(round);
            tally.streak = if extends { tally.streak + 1 } else { 0 };
            tally.best_streak = tally.best_streak.max(tally.streak);
        }
        tally
    }

    /// Nothing for a player whose level the app already chooses.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let mut rounds = self.against_computer().rev();
        let latest = rounds.next()?;
        let Opponent::Computer { strength, is_matched: false } = latest.opponent else {
            return None;
        };
        let is_alike = |round: &&Round| {
            round.strength() == Some(strength) && round.winner() == latest.winner()
        };
        if 1 + rounds.take(TELLING_RUN - 1).take_while(is_alike).count() < TELLING_RUN {
            return None;
        }
        match latest.winner()? {
            Seat::First => Strength::new(strength.number() + 1).map(Suggestion::Harder),
            Seat::Second => Strength::new(strength.number() - 1).map(Suggestion::Easier),
        }
    }

    /// The pair that played last comes first.
    pub fn rivalries(&self) -> Vec<Rivalry> {
        let mut rivalries: Vec<Rivalry> = Vec::new();
        for round in self.0.iter().rev().filter(|round| !round.was_taken_up()) {
            let Opponent::Friend(names) = &round.opponent else { continue };
            let known = rivalries.iter().enumerate().find_map(|(index, rivalry)| {
                let fits = |seat: &Seat| {
                    rivalry.names[*seat].is_like(&names[Seat::First])
                        && rivalry.names[seat.other()].is_like(&names[Seat::Second])
                };
                Some((index, Seat::ALL.into_iter().find(fits)?))
            });
            let (index, first) = known.unwrap_or_else(|| {
                rivalries.push(Rivalry { names: names.clone(), wins: [0, 0], draws: 0 });
                (rivalries.len() - 1, Seat::First)
            });
            let rivalry = &mut rivalries[index];
            *match round.winner() {
                Some(Seat::First) => &mut rivalry.wins[first],
                Some(Seat::Second) => &mut rivalry.wins[first.other()],
                None => &mut rivalry.draws,
            } += 1;
        }
        rivalries
    }

    /// A round taken up from the middle of another says nothing about the player.
    pub fn against_computer(&self) -> impl DoubleEndedIterator<Item = &Round> {
        let rounds = self.0.iter().map(Rc::as_ref);
        rounds.filter(|round| round.strength().is_some() && !round.was_taken_up())
    }
}

fn is_rated_win(round: &Round) -> bool {
    round.rated().is_some_and(|(_, outcome)| outcome == Outcome::Win(round.first_seat))
}

fn rated(round: &Round) -> Option<RatedGame> {
    let (_, outcome) = round.rated()?;
    Some(RatedGame { opponent: round.strength()?, colour: round.first_seat, outcome })
}
