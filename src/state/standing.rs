//! Where the player stands against the computer's levels.

use super::history::History;
use super::players::Seat;
use super::round::Round;
use crate::solver::Strength;

impl History {
    /// The levels beaten without help, weakest first.
    pub fn beaten(&self) -> Vec<Strength> {
        let mut is_beaten = [false; 1 + Strength::HIGHEST.number() as usize];
        self.rated_wins().for_each(|level| is_beaten[usize::from(level.number())] = true);
        Strength::all().filter(|level| is_beaten[usize::from(level.number())]).collect()
    }

    /// Whether `round` is the one that last moved the player's level.
    pub fn is_latest_rated(&self, round: &Round) -> bool {
        self.latest_rated().is_some_and(|latest| latest.course() == round.course())
    }

    /// The level of the latest rated round, if that was the first win against it.
    pub fn newly_beaten(&self) -> Option<Strength> {
        let latest = self.latest_rated().filter(|round| round.winner() == Some(Seat::First))?;
        latest.strength().filter(|&level| self.rated_wins().filter(|&it| it == level).count() == 1)
    }

    fn rated_wins(&self) -> impl Iterator<Item = Strength> {
        let is_win = |round: &&Round| round.is_rated() && round.winner() == Some(Seat::First);
        self.against_computer().filter(is_win).filter_map(Round::strength)
    }

    fn latest_rated(&self) -> Option<&Round> {
        self.against_computer().rfind(|round| round.is_rated())
    }
}
