//! What the finished rounds say about the players.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::library::Library;
use super::players::{BySeat, Name, Seat};
use super::reckoning::LastReckoning;
use super::round::{Opponent, Round};

/// Every finished round, the live one included, in the order in which they ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    rounds: Rc<[Rc<Round>]>,
    pub(super) last_reckoning: LastReckoning,
}

/// How two people have done against each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Rivalry {
    pub names: BySeat<Name>,
    pub wins: BySeat<usize>,
    pub draws: usize,
}

impl History {
    pub fn new(library: &Library, live: Option<&Round>) -> Self {
        let mut all = library.clone();
        if let Some(live) =
            live.and_then(Round::as_listed).filter(|it| !all.is_dismissed(it.trace()))
        {
            all.add(live.into());
        }
        // A backup can bring an ending that was taken back, before or after the rest of its round.
        let stands = |round: &&Rc<Round>| !all.endings_of(round.id).any(|it| it.has_undone(round));
        let mut rounds: Vec<_> = all.games().filter(stands).cloned().collect();
        rounds.sort_by_key(|round| round.played);
        Self { rounds: rounds.into(), last_reckoning: all.last_reckoning.clone() }
    }

    pub fn rounds(&self) -> &[Rc<Round>] {
        &self.rounds
    }

    /// The pair that played last comes first.
    pub fn rivalries(&self) -> Vec<Rivalry> {
        let (mut rivalries, mut pairs) = (Vec::<Rivalry>::new(), BTreeMap::new());
        // By the names as they were typed, which saves folding them for each of thousands of rounds.
        let mut places = BTreeMap::new();
        for round in self.rounds.iter().rev().filter(|round| !round.was_taken_up()) {
            let Opponent::Friend(names) = &round.opponent else { continue };
            let (index, first) = *places.entry(names).or_insert_with(|| {
                let folded = Seat::ALL.map(|seat| names[seat].folded());
                let swapped = [folded[1].clone(), folded[0].clone()];
                match (pairs.get(&folded), pairs.get(&swapped)) {
                    (Some(&index), _) => (index, Seat::First),
                    (None, Some(&index)) => (index, Seat::Second),
                    (None, None) => {
                        pairs.insert(folded, rivalries.len());
                        rivalries.push(Rivalry { names: names.clone(), wins: [0, 0], draws: 0 });
                        (rivalries.len() - 1, Seat::First)
                    }
                }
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
        let rounds = self.rounds.iter().map(Rc::as_ref);
        rounds.filter(|round| round.strength().is_some() && !round.was_taken_up())
    }
}
