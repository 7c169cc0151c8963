//! Why finished games ended as they did, and the marks that show it on the last board.

use std::convert::Infallible;

use super::evidence::{fours_marks, threats};
use super::{BoardEffect, Job, Mark, Model};
use crate::coach::explain::{Blame, Clincher, Decider, Shape};
use crate::coach::{Circumstances, Query};
use crate::game::{Direction, Game};

/// A game that is over or was given up.
pub type Ended = (Game, Circumstances);

#[derive(Default)]
pub struct Verdicts {
    wanted: Vec<Ended>,
    known: Vec<(Ended, Decider)>,
}

pub enum VerdictEvent {
    Want(Vec<Ended>),
    Decided(Ended, Decider),
}

impl Verdicts {
    /// Most take no search, and are there even before they are wanted.
    pub fn decider(&self, ended: &Ended) -> Option<Decider> {
        let known = self.known.iter().find(|(other, _)| other == ended);
        known.map(|(_, it)| it.clone()).or_else(|| Decider::at_a_glance(&ended.0, ended.1))
    }

    /// Of each game that is wanted, once all are known.
    pub fn all(&self) -> Option<Vec<(&Ended, Decider)>> {
        self.wanted.iter().map(|ended| Some((ended, self.decider(ended)?))).collect()
    }

    pub fn query(&self) -> Option<Query<VerdictEvent>> {
        let ended = self.wanted.iter().find(|ended| self.decider(ended).is_none())?.clone();
        let query = Query::decider(ended.0.clone(), ended.1);
        Some(query.map(move |decider| VerdictEvent::Decided(ended.clone(), decider)))
    }
}

impl Model for Verdicts {
    type Event = VerdictEvent;
    type Fact = Infallible;

    fn update(&mut self, event: VerdictEvent) -> Vec<BoardEffect<Infallible>> {
        match event {
            VerdictEvent::Want(wanted) => *self = Self { wanted, known: Vec::new() },
            VerdictEvent::Decided(ended, decider) => self.known.push((ended, decider)),
        }
        Vec::new()
    }

    fn job(&self) -> Option<Job<VerdictEvent>> {
        self.query().map(Job::Ask)
    }
}

/// Of the line that won `game`.
pub fn direction(game: &Game) -> Option<Direction> {
    game.position().winning_lines().first().map(|line| line.direction())
}

/// What the verdict names, beyond the winning line that the board itself shows.
pub fn marks(game: &Game, decider: &Decider) -> Vec<Mark> {
    let before = |index| game.prefix(index).position();
    let last_turn = game.moves().len().saturating_sub(2);
    let (mut marks, disc) = match (decider.blame, &decider.clincher) {
        (Some(Blame::MissedFour(index)), _) => {
            let before = before(index);
            let cell = before.winning_moves().find_map(|column| before.landing_cell(column));
            (threats(before, before.turn(), &[], cell.as_slice()), cell)
        }
        (blame, clincher) => {
            let fours = match (clincher, &decider.fours) {
                // Those that were blocked since are drawn too, as they were the other ways to lose.
                (_, Some(enough)) => fours_marks(enough, before(0)),
                (Clincher::Finish(finish), _) if finish.shape != Shape::Squeeze => {
                    threats(before(last_turn), before(last_turn).turn().other(), &[], &finish.cells)
                }
                _ => Vec::new(),
            };
            let disc = match (blame, clincher) {
                (Some(Blame::Earlier(index)), _) => game.prefix(index + 1).last_cell(),
                (_, Clincher::Under) => game.prefix(last_turn + 1).last_cell(),
                _ => None,
            };
            (fours, disc)
        }
    };
    // The threats' cells have been filled since, and the four that was made has its stars.
    let won = game.position().winning_lines();
    let is_made =
        |ends: [_; 2]| won.iter().any(|it| ends.iter().all(|end| it.cells().contains(end)));
    marks.retain(|mark| matches!(*mark, Mark::Four(from, to) if !is_made([from, to])));
    marks.extend(disc.map(Mark::Look));
    marks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Four;
    use crate::study::rehearsal::game;

    #[test]
    fn of_two_threats_only_the_one_that_was_blocked_is_drawn_beside_the_stars() {
        for (moves, blocked) in [("4455362", "31-61"), ("4455326", "21-51")] {
            let decider = Decider::at_a_glance(&game(moves), Circumstances::default()).unwrap();
            let [from, to] = Four::read(blocked).unwrap().ends();
            assert_eq!(marks(&game(moves), &decider), [Mark::Four(from, to)]);
        }
    }
}
