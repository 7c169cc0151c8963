//! Puzzles and lessons. Puzzles are known by their moves, so progress outlives the puzzle file.

use serde::{Deserialize, Serialize};

use crate::coach::Puzzle;

const FIRST_SKILL: u8 = 15;
/// With these steps the skill settles where three puzzles in five are solved at the first try.
const STEP_UP: u8 = 4;
const STEP_DOWN: u8 = 6;
const DAILY_DIFFICULTY: std::ops::RangeInclusive<u8> = 25..=65;

/// Days since 1970 on the player's own calendar.
pub type Day = u32;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// The difficulty of puzzle that suits the player.
    pub skill: u8,
    /// The moves of each puzzle that was finished, sorted.
    pub finished: Vec<String>,
    pub daily: Streak,
    /// Unfinished puzzles from the player's own games.
    pub own: Vec<Puzzle>,
    pub lessons: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Streak {
    last_day: Day,
    days: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub result: Finish,
    /// The day whose daily puzzle this was.
    pub daily: Option<Day>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    FirstTry,
    WithHelp,
    GivenUp,
}

impl Default for Progress {
    fn default() -> Self {
        let (finished, daily, own, lessons) = Default::default();
        Self { skill: FIRST_SKILL, finished, daily, own, lessons }
    }
}

impl Streak {
    pub fn includes(self, day: Day) -> bool {
        self.days > 0 && self.last_day >= day
    }

    /// A streak lasts until a whole day has been missed.
    pub fn length_on(self, today: Day) -> u32 {
        if self.includes(today.saturating_sub(1)) { self.days } else { 0 }
    }
}

impl Progress {
    pub fn has_finished(&self, puzzle: &Puzzle) -> bool {
        self.finished.binary_search(&puzzle.game().to_string()).is_ok()
    }

    pub fn has_learnt(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|learnt| learnt == lesson)
    }

    /// The puzzle nearest the player's skill, of those not `passed`; an unfinished one if there is any.
    pub fn next<'a>(
        &self,
        puzzles: &'a [Puzzle],
        passed: &[Puzzle],
        seed: u32,
    ) -> Option<&'a Puzzle> {
        let others = puzzles.iter().filter(|puzzle| !passed.contains(puzzle));
        others.min_by_key(|puzzle| {
            let distance = puzzle.difficulty().abs_diff(self.skill) / STEP_UP;
            (self.has_finished(puzzle), distance, scramble(puzzle, seed))
        })
    }

    pub(super) fn record(&mut self, attempt: &Attempt) {
        let Attempt { puzzle, result, daily } = attempt;
        if let Err(place) = self.finished.binary_search(&puzzle.game().to_string()) {
            self.finished.insert(place, puzzle.game().to_string());
            self.skill = match result {
                Finish::FirstTry => self.skill.saturating_add(STEP_UP).min(100),
                _ => self.skill.saturating_sub(STEP_DOWN),
            };
        }
        self.own.retain(|own| own.game() != puzzle.game());
        if let Some(day) =
            daily.filter(|&day| *result != Finish::GivenUp && !self.daily.includes(day))
        {
            self.daily =
                Streak { last_day: day, days: self.daily.length_on(day).saturating_add(1) };
        }
    }

    pub(super) fn add_own(&mut self, puzzle: Puzzle) {
        if !self.has_finished(&puzzle) && !self.own.iter().any(|own| own.game() == puzzle.game()) {
            self.own.push(puzzle);
        }
    }

    pub(super) fn learn(&mut self, lesson: &str) {
        if !self.has_learnt(lesson) {
            self.lessons.push(lesson.into());
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        if other.finished.len() > self.finished.len() {
            self.skill = other.skill;
        }
        self.finished.extend(other.finished);
        self.tidy();
        self.daily = self.daily.max(other.daily);
        let own = std::mem::take(&mut self.own);
        own.into_iter().chain(other.own).for_each(|puzzle| self.add_own(puzzle));
        other.lessons.iter().for_each(|lesson| self.learn(lesson));
    }

    /// Restores the order of `finished`, which a stored record need not have.
    pub fn tidy(&mut self) {
        self.finished.sort_unstable();
        self.finished.dedup();
    }
}

/// The same for everyone on that date, and no puzzle comes twice before all have come once.
pub fn daily_puzzle(puzzles: &[Puzzle], day: Day) -> Option<&Puzzle> {
    let suitable =
        || puzzles.iter().filter(|puzzle| DAILY_DIFFICULTY.contains(&puzzle.difficulty()));
    suitable().nth((day as usize).checked_rem(suitable().count())?)
}

fn scramble(puzzle: &Puzzle, seed: u32) -> u64 {
    fastrand::Rng::with_seed(puzzle.game().position().mover_bits() ^ u64::from(seed)).u64(..)
}
