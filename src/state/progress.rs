//! Puzzles and lessons. Puzzles are known by their moves, so progress outlives the puzzle file.

use super::occasion::Day;
use super::streak::Streaks;
use crate::coach::Puzzle;
use crate::game::Game;

const FIRST_SKILL: u8 = 15;
/// With these steps the skill settles where three puzzles in five are solved at the first try.
const STEP_UP: u8 = 4;
const STEP_DOWN: u8 = 6;
const DAILY_DIFFICULTY: std::ops::RangeInclusive<u8> = 25..=65;

/// Its lists are sorted by moves or id, so two devices that know the same things are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The difficulty of puzzle that suits the player.
    pub skill: u8,
    /// How many puzzles had been finished when `skill` last moved. The better informed one prevails.
    pub skill_basis: usize,
    /// The moves of each puzzle that was finished.
    pub finished: Vec<String>,
    /// The moves of each puzzle that was missed or helped with.
    pub stumbled: Vec<String>,
    pub daily: Streaks,
    /// Unfinished puzzles from the player's own games.
    pub own: Vec<Puzzle>,
    pub lessons: Vec<String>,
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
        let (finished, stumbled, daily, own, lessons) = Default::default();
        Self { skill: FIRST_SKILL, skill_basis: 0, finished, stumbled, daily, own, lessons }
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

    pub fn add_own(&mut self, puzzle: Puzzle) {
        let moves = |puzzle: &Puzzle| puzzle.game().to_string();
        match self.own.binary_search_by_key(&moves(&puzzle), moves) {
            _ if self.has_finished(&puzzle) => {}
            Err(index) => self.own.insert(index, puzzle),
            // Two releases may have graded it differently.
            Ok(index) if self.own[index].to_string() < puzzle.to_string() => {
                self.own[index] = puzzle
            }
            Ok(_) => {}
        }
    }

    /// Returns whether `other` knew anything new.
    pub fn merge(&mut self, other: &Self) -> bool {
        let before = self.clone();
        (self.skill_basis, self.skill) =
            (self.skill_basis, self.skill).max((other.skill_basis, other.skill));
        other.finished.iter().for_each(|moves| _ = insert(&mut self.finished, moves));
        other.stumbled.iter().for_each(|moves| _ = insert(&mut self.stumbled, moves));
        other.lessons.iter().for_each(|lesson| self.learn(lesson));
        other.daily.runs().iter().for_each(|&(first, last)| self.daily.add(first, last));
        let own = std::mem::take(&mut self.own);
        own.into_iter().chain(other.own.clone()).for_each(|puzzle| self.add_own(puzzle));
        *self != before
    }

    pub(super) fn stumble(&mut self, puzzle: &Game) {
        insert(&mut self.stumbled, &puzzle.to_string());
    }

    pub(super) fn record(&mut self, attempt: &Attempt) {
        let Attempt { puzzle, result, daily } = attempt;
        let moves = puzzle.game().to_string();
        if insert(&mut self.finished, &moves) {
            self.skill_basis = self.finished.len();
            self.skill = match *result == Finish::FirstTry && !self.stumbled.contains(&moves) {
                true => self.skill.saturating_add(STEP_UP).min(100),
                false => self.skill.saturating_sub(STEP_DOWN),
            };
        }
        self.own.retain(|own| own.game() != puzzle.game());
        if let Some(day) = daily.filter(|_| *result != Finish::GivenUp) {
            self.daily.add(day, day);
        }
    }

    pub(super) fn learn(&mut self, lesson: &str) {
        insert(&mut self.lessons, lesson);
    }
}

/// Adds to a sorted list, and returns whether the item was new.
fn insert(sorted: &mut Vec<String>, item: &str) -> bool {
    let place = sorted.binary_search_by(|other| other.as_str().cmp(item));
    place.map_err(|index| sorted.insert(index, item.into())).is_err()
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
