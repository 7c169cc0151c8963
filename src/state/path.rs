//! The path from the first game to beating Perfect, and where the player's games place them on it.

use std::cmp::Reverse;

use super::history::History;
use super::players::Seat;
use super::progress::Progress;
use super::round::Round;
use crate::coach::explain::{Clincher, Shape};
use crate::coach::lessons::{CHALLENGE, LESSONS, Lesson};
use crate::coach::sight::{Pattern, Sight};
use crate::game::Column;
use crate::study::openings::REPERTOIRE;

/// What the player sees is judged by so many of their latest games without help.
const GAMES_JUDGED: usize = 20;
/// An idea that was played in so many of them is no accident.
const ENOUGH_GAMES: usize = 3;
/// A pattern is plainly seen if it is answered so often, in percent.
const PLAINLY: u32 = 85;
/// One loss may be a slip.
const TELLING_LOSSES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Lesson(&'static Lesson),
    Openings,
    Challenge,
}

/// How the player stands with one stop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footing {
    Done,
    /// Their games show that they do not need it.
    Shown,
    /// They lost so many of their latest games for want of it.
    Costly(usize),
    Ahead,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path(Vec<(Stop, Footing)>);

impl Stop {
    /// What it is stored under once it is done.
    pub fn id(self) -> &'static str {
        match self {
            Self::Lesson(lesson) => lesson.id,
            Self::Openings => REPERTOIRE,
            Self::Challenge => CHALLENGE,
        }
    }

    pub fn lesson(self) -> Option<&'static Lesson> {
        if let Self::Lesson(lesson) = self { Some(lesson) } else { None }
    }
}

impl Footing {
    pub fn is_ticked(self) -> bool {
        matches!(self, Self::Done | Self::Shown)
    }
}

impl Path {
    pub fn of(progress: &Progress, history: &History) -> Self {
        let unaided = history.against_computer().rev().filter(|round| round.still_counts());
        let games = Vec::from_iter(unaided.take(GAMES_JUDGED));
        let sight = games.iter().map(|round| Sight::of(&round.moves, round.first_seat, 0)).sum();
        let footing = |id| match progress.findings.losses_for_want_of(id) {
            _ if progress.has_learnt(id) => Footing::Done,
            losses @ TELLING_LOSSES.. => Footing::Costly(losses),
            _ if is_shown(id, &games, &sight) => Footing::Shown,
            _ => Footing::Ahead,
        };
        let stops = LESSONS.iter().map(Stop::Lesson).chain([Stop::Openings, Stop::Challenge]);
        Self(stops.map(|stop| (stop, footing(stop.id()))).collect())
    }

    pub fn stops(&self) -> &[(Stop, Footing)] {
        &self.0
    }

    pub fn is_done(&self, stop: Stop) -> bool {
        self.0.contains(&(stop, Footing::Done))
    }

    /// The stops without a tick: what costs the most games first, and then the rest in order.
    pub fn ahead(&self) -> impl Iterator<Item = Stop> {
        let mut ahead = Vec::from_iter(self.0.iter().filter(|(_, footing)| !footing.is_ticked()));
        ahead.sort_by_key(|(_, footing)| match footing {
            Footing::Costly(losses) => Reverse(*losses),
            _ => Reverse(0),
        });
        ahead.into_iter().map(|&(stop, _)| stop)
    }
}

fn is_shown(lesson: &str, games: &[&Round], sight: &Sight) -> bool {
    let sees = |pattern| sight.chances(pattern).percent() >= Some(PLAINLY);
    let count = |shows: fn(&Round) -> bool| games.iter().filter(|round| shows(round)).count();
    match lesson {
        "rules" => games.len() >= ENOUGH_GAMES,
        "centre" => {
            let central = count(opens_in_the_centre);
            central >= ENOUGH_GAMES && 100 * central >= PLAINLY as usize * games.len()
        }
        "double" | "open-two" => sees(Pattern::DoubleThreat),
        "stacked" => count(is_won_by_stacking) >= ENOUGH_GAMES,
        "under" => sees(Pattern::UnderThreat),
        "diagonals" => sees(Pattern::Diagonal),
        _ => false,
    }
}

fn opens_in_the_centre(round: &Round) -> bool {
    round.moves.moves().get(round.first_seat as usize) == Column::CENTRE_FIRST.first()
}

fn is_won_by_stacking(round: &Round) -> bool {
    round.winner() == Some(Seat::First)
        && matches!(Clincher::of(&round.moves, 0), Clincher::Finish(it) if it.shape == Shape::Stacked)
}
