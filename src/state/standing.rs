//! Where the player stands against the computer's levels.

use super::history::History;
use super::players::Seat;
use super::rating::{PlayerLevel, RatedGame, Rating};
use super::reckoning::rated;
use super::round::{Opponent, Round};
use crate::game::Outcome;
use crate::solver::Strength;

/// This many wins or losses in a row suggest another level.
const TELLING_RUN: usize = 3;

/// How the player has done against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// Unassisted wins in a row.
    pub streak: usize,
    pub best_streak: usize,
    pub losses_in_a_row: usize,
}

/// The level to try after so many like results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggestion {
    Harder { level: Strength, wins: usize },
    Easier { level: Strength, losses: usize },
}

impl History {
    pub fn rating(&self) -> Rating {
        self.last_reckoning.go_on_to(self.rounds()).rating
    }

    /// The player's level after each rated round, from the one that settled it.
    pub fn levels(&self) -> Vec<PlayerLevel> {
        self.last_reckoning.go_on_to(self.rounds()).levels
    }

    /// The levels beaten without help, weakest first.
    pub fn beaten(&self) -> Vec<Strength> {
        let wins = self.rated_games().filter(|game| game.is_win());
        let bits = wins.fold(0_u32, |bits, game| bits | 1 << game.opponent.number());
        Strength::all().filter(|level| bits & 1 << level.number() != 0).collect()
    }

    /// Whether `round`, as it stands, is the one that last moved the player's level.
    pub fn is_latest_rated(&self, round: &Round) -> bool {
        let latest = self.against_computer().rfind(|other| other.rated().is_some());
        round.still_counts() && latest.is_some_and(|latest| latest.trace() == round.trace())
    }

    /// The level of the latest rated round, if that was the first win against it.
    pub fn newly_beaten(&self) -> Option<Strength> {
        let mut games = self.rated_games();
        let level = games.next_back().filter(|latest| latest.is_win())?.opponent;
        games.all(|game| game.opponent != level || !game.is_win()).then_some(level)
    }

    /// A round that went on past its first ending is tallied by that ending.
    pub fn tally(&self, level: Strength) -> Tally {
        let mut tally = Tally::default();
        for round in self.against_computer().filter(|round| round.strength() == Some(level)) {
            let winner = match round.rated() {
                Some((_, Outcome::Win(disc))) => Some(round.seat_of(disc)),
                Some((_, Outcome::Draw)) => None,
                None => round.winner(),
            };
            *match winner {
                Some(Seat::First) => &mut tally.wins,
                Some(Seat::Second) => &mut tally.losses,
                None => &mut tally.draws,
            } += 1;
            let is_earned = rated(round).is_some_and(RatedGame::is_win);
            tally.streak = if is_earned { tally.streak + 1 } else { 0 };
            tally.best_streak = tally.best_streak.max(tally.streak);
            let is_lost = winner == Some(Seat::Second);
            tally.losses_in_a_row = if is_lost { tally.losses_in_a_row + 1 } else { 0 };
        }
        tally
    }

    /// Follows from the tally of the latest opponent, unless the app chose that one.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let latest = &self.against_computer().next_back()?.opponent;
        let Opponent::Computer { strength, is_matched: false } = *latest else { return None };
        match self.tally(strength) {
            Tally { streak: wins @ TELLING_RUN.., .. } => {
                Some(Suggestion::Harder { level: Strength::new(strength.number() + 1)?, wins })
            }
            Tally { losses_in_a_row: losses @ TELLING_RUN.., .. } => {
                Some(Suggestion::Easier { level: Strength::new(strength.number() - 1)?, losses })
            }
            _ => None,
        }
    }

    fn rated_games(&self) -> impl DoubleEndedIterator<Item = RatedGame<'_>> {
        self.rounds().iter().filter_map(|round| rated(round))
    }
}
