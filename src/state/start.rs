//! How one round on Play gives way to the next.

use super::choices::{Choices, Colour, Mode};
use super::clock::Clock;
use super::occasion::Occasion;
use super::round::{Opponent, Round};
use super::score::Scoreboard;
use super::whole::{Stake, State};
use crate::game::{Disc, Game};
use crate::solver::Strength;

impl State {
    /// The level for an even game as `disc`.
    pub fn matched_strength(&self, disc: Disc) -> Strength {
        match self.library.is_loading {
            true => self.round.strength().unwrap_or(self.choices.strength),
            false => self.history().rating().next_opponent(disc),
        }
    }

    pub(super) fn start(&mut self, choices: &Choices, moves: Game, occasion: Occasion) {
        if self.stake() == Some(Stake::LostRound) {
            self.round.resign(occasion);
        }
        let table = &choices.table;
        let is_shared = choices.mode == Mode::Friend;
        let round = match is_shared {
            true => Round {
                clock: table.time_limit.map(Clock::new),
                ..Round::new(Opponent::Friend(table.names.clone()), Disc::Black, occasion)
            },
            false => {
                let chosen = (!choices.is_matched).then_some(choices.strength);
                self.against_computer(chosen, choices.colour.disc(occasion), occasion)
            }
        };
        self.replace_round(Round { preset: moves.moves().len(), moves, ..round });

        // An open score runs on for as long as the same two people keep it.
        let mut names = self.choices.table.names.iter().zip(&table.names);
        let is_same_pair = names.all(|(old, new)| old.is_empty() || old.is_like(new));
        let goal = table.goal.filter(|_| is_shared);
        if goal.is_some() || self.scoreboard.goal.is_some() || !is_same_pair {
            self.scoreboard = Scoreboard::starting(goal);
        }
        self.choices.table = table.clone();
    }

    pub(super) fn rematch(&mut self, occasion: Occasion) {
        let last = &self.round;
        let next = match last.opponent {
            Opponent::Computer { strength, is_matched } => {
                let colour = self.choices.colour;
                let is_chosen_anew = colour == Colour::Random || last.was_taken_up();
                let disc = if is_chosen_anew { colour.disc(occasion) } else { last.first_seat };
                self.against_computer((!is_matched).then_some(strength), disc, occasion)
            }
            Opponent::Friend(_) | Opponent::ByLink(_) => {
                let pair = Opponent::Friend(self.choices.table.names.clone());
                let clock = last.clock.as_ref().map(|clock| Clock::new(clock.limit));
                Round { clock, ..Round::new(pair, last.first_seat.other(), occasion) }
            }
        };
        self.replace_round(next);
    }

    fn against_computer(&self, chosen: Option<Strength>, disc: Disc, occasion: Occasion) -> Round {
        let strength = chosen.unwrap_or_else(|| self.matched_strength(disc));
        Round::new(Opponent::Computer { strength, is_matched: chosen.is_none() }, disc, occasion)
    }
}
