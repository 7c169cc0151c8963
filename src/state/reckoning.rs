//! The rating of a list of rounds, worked out so that a long record is not rated again for each game.

use std::cell::RefCell;
use std::rc::Rc;

use super::rating::{PlayerLevel, RatedGame, Rating};
use super::round::Round;

/// The rating after some rounds, with each level on the way.
#[derive(Clone, Debug, Default)]
pub struct Reckoning {
    rounds: Vec<Rc<Round>>,
    pub rating: Rating,
    pub levels: Vec<PlayerLevel>,
}

/// Its clones share it. It changes no result, so any two are equal.
#[derive(Clone, Debug, Default)]
pub struct LastReckoning(Rc<RefCell<Reckoning>>);

impl PartialEq for LastReckoning {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl LastReckoning {
    /// Starts afresh unless `rounds` begins with those that it has been through.
    pub fn go_on_to(&self, rounds: &[Rc<Round>]) -> Reckoning {
        let mut last = self.0.borrow_mut();
        if !rounds.starts_with(&last.rounds) {
            *last = Reckoning::default();
        }
        // The latest round may be the live one, which Undo can take back.
        last.extend_to(&rounds[..rounds.len().saturating_sub(1)]);
        let mut whole = last.clone();
        whole.extend_to(rounds);
        whole
    }
}

impl Reckoning {
    fn extend_to(&mut self, rounds: &[Rc<Round>]) {
        for round in rounds.iter().skip(self.rounds.len()) {
            self.levels.extend(rated(round).and_then(|game| self.rating.record(game)));
            self.rounds.push(round.clone());
        }
    }
}

pub fn rated(round: &Round) -> Option<RatedGame<'_>> {
    let (moves, outcome) = round.rated().filter(|_| !round.was_taken_up())?;
    Some(RatedGame { opponent: round.strength()?, colour: round.first_seat, moves, outcome })
}
