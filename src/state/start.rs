//! How one round on Play gives way to the next.

use super::choices::{Choices, Colour, Mode, Sitting};
use super::clock::Clock;
use super::occasion::Occasion;
use super::players::{Emblem, Seat};
use super::round::{Opponent, Round};
use super::scoreboard::Scoreboard;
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
            self.play_on_round(occasion, |round| round.resign(Seat::First, occasion));
        }
        let table = &choices.table;
        let is_shared = choices.mode == Mode::Friend;
        let round = match is_shared {
            true => {
                let first_seat = Disc::ALL[table.opener as usize];
                Round { clock: table.time_limit.map(Clock::new), ..at(table, first_seat, occasion) }
            }
            false => {
                let chosen = (!choices.is_matched).then_some(choices.strength);
                self.against_computer(chosen, choices.colour.disc(occasion), occasion)
            }
        };
        self.replace_round(Round { preset: moves.moves().len(), moves, ..round });

        let goal = table.goal.filter(|_| is_shared);
        if goal.is_some() || self.scoreboard.goal.is_some() {
            self.scoreboard = Scoreboard::starting(goal, self.scoreboard.since);
        }
    }

    pub(super) fn start_and_seat(&mut self, choices: &Choices, moves: Game, occasion: Occasion) {
        self.start(choices, moves, occasion);
        if choices.mode == Mode::Friend {
            self.sit_down(choices.table.clone(), occasion);
        }
    }

    /// Does something to the live round that may end it, and then gives it its place in the order.
    pub(super) fn play_on_round<T>(
        &mut self,
        occasion: Occasion,
        act: impl FnOnce(&mut Round) -> T,
    ) -> T {
        let result = act(&mut self.round);
        if self.round.is_over() {
            self.round.played = 0;
            self.round.played = self.next_in_order(occasion);
        }
        result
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
                let clock = last.clock.as_ref().map(|clock| Clock::new(clock.limit));
                Round { clock, ..at(&self.choices.table, last.first_seat.other(), occasion) }
            }
        };
        self.replace_round(next);
    }

    fn against_computer(&self, chosen: Option<Strength>, disc: Disc, occasion: Occasion) -> Round {
        let strength = chosen.unwrap_or_else(|| self.matched_strength(disc));
        let opponent = Opponent::Computer { strength, is_matched: chosen.is_none() };
        let emblems = Emblem::pair([self.choices.own_emblem, None]);
        Round { emblems, ..Round::new(opponent, disc, occasion) }
    }
}

fn at(table: &Sitting, first_seat: Disc, occasion: Occasion) -> Round {
    let round = Round::new(Opponent::Friend(table.names()), first_seat, occasion);
    Round { emblems: table.emblems(), ..round }
}
