//! What goes into Today, and when it is offered.

use std::cmp::Reverse;

use super::agenda::{Agenda, Errand};
use super::occasion::Day;
use super::path::{Path, Stop};
use super::progress::Progress;
use super::queue::{Origin, Schedule};
use super::whole::State;
use crate::coach::Puzzle;
use crate::coach::lessons::Lesson;
use crate::solver::Strength;

/// What is due beyond these waits for another day.
pub const MOST_POSITIONS: usize = 3;
const MOST_PUZZLES: usize = 3;
const SECONDS: usize = 5 * 60;
/// Another lesson is taken if they all fit in this time.
const LESSON_SECONDS: usize = 120;
/// With so many opening positions known, a game against Perfect lasts long enough to teach.
const KNOWN_FOR_PERFECT: usize = 20;

impl Errand {
    /// About how long it takes.
    fn seconds(&self) -> usize {
        match self {
            Self::Position(_) => 20,
            Self::Puzzle(_) => 30,
            Self::Lesson(id) => Lesson::named(id).map_or(0, Lesson::seconds),
            Self::Lines => 160,
            Self::Challenge => 60,
        }
    }
}

impl Agenda {
    /// `level` is the player's, and `puzzles` are the shipped ones.
    pub fn plan(
        progress: &Progress,
        path: &Path,
        puzzles: &[Puzzle],
        level: Strength,
        day: Day,
    ) -> Self {
        let queue = &progress.queue;
        let is_due = |&(_, card): &(&str, Schedule)| card.is_due(day);
        let mut due =
            Vec::from_iter(queue.of(Origin::Game).chain(queue.of(Origin::Puzzle)).filter(is_due));
        // The latest first, while the player still remembers the game.
        due.sort_by_key(|(_, card)| Reverse(card.day));
        let due = due.into_iter().take(MOST_POSITIONS);
        let mut errands = Vec::from_iter(due.map(|(moves, _)| Errand::Position(moves.into())));

        let mut spent = 0;
        for lesson in path.ahead().map_while(Stop::lesson) {
            if spent > 0 && spent + lesson.seconds() > LESSON_SECONDS {
                break;
            }
            spent += lesson.seconds();
            errands.push(Errand::Lesson(lesson.id.into()));
        }
        let has_reached_openings = spent == 0;
        if has_reached_openings || queue.of(Origin::Opening).any(|card| is_due(&card)) {
            errands.push(Errand::Lines);
        }
        let is_ready = has_reached_openings && queue.openings_known() >= KNOWN_FOR_PERFECT;
        if is_ready && !path.is_done(Stop::Challenge) {
            errands.push(Errand::Challenge);
        }

        let left = SECONDS.saturating_sub(errands.iter().map(Errand::seconds).sum());
        let count = (left / Errand::Puzzle(String::new()).seconds()).clamp(1, MOST_PUZZLES);
        let mut chosen: Vec<&Puzzle> = Vec::new();
        for _ in 0..count {
            let others = puzzles.iter().filter(|puzzle| !chosen.contains(puzzle));
            let next = progress.next(others, level);
            chosen.extend(next);
        }
        errands.extend(chosen.iter().map(|puzzle| Errand::Puzzle(puzzle.game().to_string())));
        Self { day, done: 0, errands }
    }
}

impl State {
    /// Whether Play offers Today: above a fresh board, to someone who was here on an earlier day.
    pub fn offers_today(&self, today: Day) -> bool {
        let (round, agenda) = (&self.round, &self.progress.agenda);
        let was_here = (1..today).contains(&agenda.day)
            || self.progress.daily.runs().first().is_some_and(|&(first, _)| first < today)
            || self.library.games().any(|game| game.day.is_some_and(|day| day < today));
        let is_fresh = round.strength().is_some() && !round.is_over() && !round.is_under_way();
        // There is room for one offer, and a friend who is waiting comes first.
        let has_room = is_fresh && !self.links.iter().any(|game| game.is_due());
        has_room && was_here && !agenda.is_finished_on(today)
    }
}
