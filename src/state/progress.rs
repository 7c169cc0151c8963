//! Puzzles, lessons and drills. Puzzles are known by their moves, so progress outlives their file.

use std::collections::BTreeMap;

use super::bookmark::Bookmark;
use super::occasion::Day;
use super::schedule::{Card, Deck, Schedule};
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
    /// How many puzzles had been tried when `skill` last moved. The better informed one prevails.
    pub skill_basis: usize,
    /// The moves of each puzzle that was finished.
    pub finished: Vec<String>,
    /// The moves of each puzzle that was missed or helped with.
    pub stumbled: Vec<String>,
    pub daily: Streaks,
    /// Unfinished puzzles from the player's own games.
    pub own: Vec<Puzzle>,
    pub lessons: Vec<String>,
    /// How many drills of each grade were played out.
    pub drills: BTreeMap<String, u32>,
    /// Under a lesson's id or a grade's name.
    pub bookmarks: BTreeMap<String, Bookmark>,
    pub openings: Schedule,
    pub mistakes: Schedule,
    pub missed: Schedule,
}

/// One that solved its puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// Whether it was solved with no wrong move or hint since it was opened.
    pub is_unaided: bool,
    /// The day whose daily puzzle this was.
    pub daily: Option<Day>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            skill: FIRST_SKILL,
            skill_basis: 0,
            finished: Vec::new(),
            stumbled: Vec::new(),
            daily: Streaks::default(),
            own: Vec::new(),
            lessons: Vec::new(),
            drills: BTreeMap::new(),
            bookmarks: BTreeMap::new(),
            openings: Schedule::default(),
            mistakes: Schedule::default(),
            missed: Schedule::default(),
        }
    }
}

impl Progress {
    pub fn has_finished(&self, puzzle: &Puzzle) -> bool {
        self.finished.binary_search(&puzzle.game().to_string()).is_ok()
    }

    pub fn has_learnt(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|learnt| learnt == lesson)
    }

    pub fn drills_done(&self, grade: &str) -> u32 {
        self.drills.get(grade).copied().unwrap_or_default()
    }

    /// A lesson that was learnt is taken again from its start.
    pub fn bookmark(&self, name: &str) -> Bookmark {
        self.bookmarks.get(name).filter(|_| !self.has_learnt(name)).cloned().unwrap_or_default()
    }

    /// The puzzle nearest the player's skill; one that was never tried, if there is any.
    pub fn next<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        seed: u32,
    ) -> Option<&'a Puzzle> {
        puzzles.into_iter().min_by_key(|puzzle| {
            let distance = puzzle.difficulty().abs_diff(self.skill) / STEP_UP;
            (self.has_tried(&puzzle.game().to_string()), distance, scramble(puzzle, seed))
        })
    }

    /// The positions of a deck that have not been known often enough yet.
    pub fn waiting(&self, deck: Deck) -> impl Iterator<Item = (Game, Card)> {
        let schedule = match deck {
            Deck::Openings => &self.openings,
            Deck::Mistakes => &self.mistakes,
            Deck::Missed => &self.missed,
        };
        let cards = schedule.cards().filter(move |&(_, card)| !deck.has_retired(card));
        cards.filter_map(|(moves, card)| Some((moves.parse().ok()?, card)))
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
        for (grade, &count) in &other.drills {
            self.drills.insert(grade.clone(), count.max(self.drills_done(grade)));
        }
        other.bookmarks.iter().for_each(|(name, place)| self.reach(name, place.clone()));
        self.openings.merge(&other.openings);
        self.mistakes.merge(&other.mistakes);
        self.missed.merge(&other.missed);
        let own = std::mem::take(&mut self.own);
        own.into_iter().chain(other.own.clone()).for_each(|puzzle| self.add_own(puzzle));
        *self != before
    }

    pub(super) fn stumble(&mut self, puzzle: &Game, today: Day) {
        let moves = puzzle.to_string();
        self.grade_first_try(&moves, self.skill.saturating_sub(STEP_DOWN));
        insert(&mut self.stumbled, &moves);
        self.recall(Deck::Missed, &moves, today, false);
    }

    pub(super) fn record(&mut self, attempt: &Attempt, today: Day) {
        let Attempt { puzzle, is_unaided, daily } = attempt;
        let moves = puzzle.game().to_string();
        self.grade_first_try(&moves, self.skill.saturating_add(STEP_UP).min(100));
        insert(&mut self.finished, &moves);
        if *is_unaided && self.missed.get(&moves).is_some() {
            self.recall(Deck::Missed, &moves, today, true);
        }
        self.own.retain(|own| own.game() != puzzle.game());
        if let Some(day) = *daily {
            self.daily.add(day, day);
        }
    }

    pub(super) fn add_mistake(&mut self, before: &Game) {
        self.mistakes.offer(&before.to_string(), Card::default());
    }

    pub(super) fn recall(&mut self, deck: Deck, key: &str, today: Day, knew: bool) {
        let schedule = match deck {
            Deck::Openings => &mut self.openings,
            Deck::Mistakes => &mut self.mistakes,
            Deck::Missed => &mut self.missed,
        };
        schedule.note(deck, key, today, knew);
    }

    pub(super) fn learn(&mut self, lesson: &str) {
        insert(&mut self.lessons, lesson);
    }

    pub(super) fn reach(&mut self, name: &str, place: Bookmark) {
        if self.bookmarks.get(name) < Some(&place) {
            self.bookmarks.insert(name.into(), place);
        }
    }

    pub(super) fn count_drill(&mut self, grade: &str) {
        self.drills.insert(grade.into(), self.drills_done(grade).saturating_add(1));
    }

    fn has_tried(&self, moves: &String) -> bool {
        self.finished.binary_search(moves).or(self.stumbled.binary_search(moves)).is_ok()
    }

    /// Only the first that happens to a puzzle moves the skill.
    fn grade_first_try(&mut self, moves: &String, skill: u8) {
        if !self.has_tried(moves) {
            self.skill_basis = self.skill_basis.max(self.finished.len()).saturating_add(1);
            self.skill = skill;
        }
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
