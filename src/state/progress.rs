//! Puzzles, lessons and drills. Puzzles are known by their moves, so progress outlives their file.

use litemap::LiteMap;

use super::agenda::{Agenda, Errand};
use super::bookmark::Bookmark;
use super::findings::{Finding, Findings};
use super::occasion::Day;
use super::queue::{Origin, Queue};
use super::round::RoundId;
use super::streak::Streaks;
use crate::coach::{Puzzle, PuzzleGoal};
use crate::game::Game;
use crate::solver::Strength;

const FIRST_SKILL: u8 = 15;
/// With these steps the skill settles where three puzzles in five are solved at the first try.
const STEP_UP: u8 = 4;
const STEP_DOWN: u8 = 6;
/// Until so many puzzles have been tried, the player's level has a say in their difficulty.
const PUZZLES_TO_SETTLE: usize = 10;
const DIFFICULTY_PER_LEVEL: usize = 3;
const DAILY_DIFFICULTY: std::ops::RangeInclusive<u8> = 25..=65;

/// Its lists are sorted by moves or id, so two devices that know the same things are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The difficulty of puzzle that suits the player. It is never shown.
    pub skill: u8,
    /// How many puzzles had been tried when `skill` last moved. The better informed one prevails.
    pub skill_basis: usize,
    /// The moves of each puzzle that was finished.
    pub finished: Vec<String>,
    /// The moves of each puzzle that was missed or helped with.
    pub stumbled: Vec<String>,
    /// The day and the moves of each puzzle whose answer was seen.
    pub revealed: Vec<String>,
    /// The days on which Today or a daily puzzle was finished.
    pub daily: Streaks,
    pub lessons: Vec<String>,
    /// How many drills of each grade were played out.
    pub drills: LiteMap<String, u32>,
    /// Under a lesson's id or a grade's name.
    pub bookmarks: LiteMap<String, Bookmark>,
    pub queue: Queue,
    pub findings: Findings,
    pub agenda: Agenda,
    /// The most moves for which the win was held against Perfect, without help.
    pub best_hold: usize,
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

/// Something that the player did in Puzzles or Learn. A position is known by its moves.
#[derive(Clone, Debug, PartialEq)]
pub enum Practice {
    /// A puzzle was missed or helped with, and is not finished yet.
    Stumble(Game),
    /// A puzzle's answer was seen, so that solving it today earns no day of the streak.
    Reveal(Game),
    FinishPuzzle(Attempt),
    Recall {
        origin: Origin,
        key: String,
        knew: bool,
    },
    /// The coach has looked into a round that was played on this day.
    Find(RoundId, Day, Finding),
    /// The player has got so far in the lesson, or the grade of drill, with this name.
    Bookmark(&'static str, Bookmark),
    FinishLesson(&'static str),
    /// A drill of the grade with this name was played out.
    FinishDrill(&'static str),
    /// The win was held against Perfect for so many moves, without help.
    Hold(usize),
    /// Does nothing if that day has its agenda already.
    Plan(Agenda),
    /// Does nothing unless it is the agenda's current one.
    FinishErrand(Errand),
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            skill: FIRST_SKILL,
            skill_basis: 0,
            finished: Vec::new(),
            stumbled: Vec::new(),
            revealed: Vec::new(),
            daily: Streaks::default(),
            lessons: Vec::new(),
            drills: LiteMap::new(),
            bookmarks: LiteMap::new(),
            queue: Queue::default(),
            findings: Findings::default(),
            agenda: Agenda::default(),
            best_hold: 0,
        }
    }
}

impl Progress {
    pub fn has_finished(&self, puzzle: &Puzzle) -> bool {
        self.finished.binary_search(&puzzle.game().to_string()).is_ok()
    }

    pub fn has_seen_answer(&self, puzzle: &Game, day: Day) -> bool {
        self.revealed.binary_search(&daily_key(puzzle, day)).is_ok()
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

    /// The puzzle that best suits a player of this level; one that was never tried, if there is any.
    pub fn next<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        level: Strength,
    ) -> Option<&'a Puzzle> {
        let tried = self.skill_basis.min(PUZZLES_TO_SETTLE);
        let by_level = DIFFICULTY_PER_LEVEL * usize::from(level.number());
        let wanted = (tried * usize::from(self.skill) + (PUZZLES_TO_SETTLE - tried) * by_level)
            / PUZZLES_TO_SETTLE;
        puzzles.into_iter().min_by_key(|puzzle| {
            let distance = usize::from(puzzle.difficulty()).abs_diff(wanted) / usize::from(STEP_UP);
            (self.has_tried(&puzzle.game().to_string()), distance, scramble(puzzle))
        })
    }

    /// Returns whether `other` knew anything new.
    pub fn merge(&mut self, other: &Self) -> bool {
        let before = self.clone();
        (self.skill_basis, self.skill) =
            (self.skill_basis, self.skill).max((other.skill_basis, other.skill));
        other.finished.iter().for_each(|moves| insert(&mut self.finished, moves));
        other.stumbled.iter().for_each(|moves| insert(&mut self.stumbled, moves));
        other.revealed.iter().for_each(|key| insert(&mut self.revealed, key));
        other.lessons.iter().for_each(|lesson| insert(&mut self.lessons, lesson));
        other.daily.runs().iter().for_each(|&(first, last)| self.daily.add(first, last));
        for (grade, &count) in &other.drills {
            self.drills.insert(grade.clone(), count.max(self.drills_done(grade)));
        }
        other.bookmarks.iter().for_each(|(name, place)| self.reach(name, place.clone()));
        other.queue.cards().for_each(|(key, card)| self.queue.offer(key, card));
        other.findings.all().for_each(|(round, finding)| self.findings.offer(round, finding));
        self.agenda = (&self.agenda).max(&other.agenda).clone();
        self.best_hold = self.best_hold.max(other.best_hold);
        *self != before
    }

    pub(super) fn apply(&mut self, practice: Practice, today: Day) {
        match practice {
            Practice::Stumble(puzzle) => self.stumble(&puzzle.to_string(), today),
            Practice::Reveal(puzzle) => insert(&mut self.revealed, &daily_key(&puzzle, today)),
            Practice::FinishPuzzle(attempt) => self.record(&attempt, today),
            Practice::Recall { origin, key, knew } => {
                self.queue.note(origin, &key, today, knew);
                self.meet_errand(&Errand::Position(key), today);
            }
            Practice::Find(round, day, finding) if self.findings.has_room_for(round) => {
                finding
                    .position
                    .iter()
                    .for_each(|key| self.queue.note(Origin::Game, key, day, false));
                self.findings.offer(round, &finding);
            }
            Practice::Bookmark(name, place) => self.reach(name, place),
            Practice::FinishLesson(lesson) => self.finish_lesson(lesson, today),
            Practice::FinishDrill(grade) => {
                self.drills.insert(grade.into(), self.drills_done(grade).saturating_add(1));
            }
            Practice::Hold(moves) => self.best_hold = self.best_hold.max(moves),
            Practice::Plan(agenda) if !self.agenda.is_for(agenda.day) => self.agenda = agenda,
            Practice::FinishErrand(errand) => self.finish_errand(&errand, today),
            Practice::Find(..) | Practice::Plan(_) => {}
        }
    }

    pub(super) fn finish_lesson(&mut self, lesson: &str, today: Day) {
        insert(&mut self.lessons, lesson);
        self.meet_errand(&Errand::Lesson(lesson.into()), today);
    }

    fn stumble(&mut self, moves: &String, today: Day) {
        self.grade_first_try(moves, self.skill.saturating_sub(STEP_DOWN));
        insert(&mut self.stumbled, moves);
        self.queue.note(Origin::Puzzle, moves, today, false);
    }

    fn record(&mut self, attempt: &Attempt, today: Day) {
        let Attempt { puzzle, is_unaided, daily } = attempt;
        let moves = puzzle.game().to_string();
        self.grade_first_try(&moves, self.skill.saturating_add(STEP_UP).min(100));
        insert(&mut self.finished, &moves);
        if *is_unaided && self.queue.get(&moves).is_some() {
            self.queue.note(Origin::Puzzle, &moves, today, true);
        }
        if let Some(day) = daily.filter(|&day| !self.has_seen_answer(puzzle.game(), day)) {
            self.daily.add(day, day);
        }
        self.meet_errand(&Errand::Position(moves.clone()), today);
        self.meet_errand(&Errand::Puzzle(moves), today);
    }

    /// What is solved is done, even if the player leaves before they press Next.
    fn meet_errand(&mut self, errand: &Errand, today: Day) {
        if self.agenda.is_for(today) {
            self.finish_errand(errand, today);
        }
    }

    /// An agenda that is finished after midnight counts for the new day.
    fn finish_errand(&mut self, errand: &Errand, today: Day) {
        if self.agenda.current() == Some(errand) {
            self.agenda.done += 1;
            if self.agenda.current().is_none() {
                self.agenda.day = today;
                self.daily.add(today, today);
            }
        }
    }

    fn reach(&mut self, name: &str, place: Bookmark) {
        if self.bookmarks.get(name) < Some(&place) {
            self.bookmarks.insert(name.into(), place);
        }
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

fn insert(sorted: &mut Vec<String>, item: &str) {
    if let Err(index) = sorted.binary_search_by(|other| other.as_str().cmp(item)) {
        sorted.insert(index, item.into());
    }
}

fn daily_key(puzzle: &Game, day: Day) -> String {
    format!("{day} {puzzle}")
}

/// The same for everyone on that date, and no puzzle comes twice before all have come once.
pub fn daily_puzzle(puzzles: &[Puzzle], day: Day) -> Option<&Puzzle> {
    in_turn(puzzles, day, |puzzle| DAILY_DIFFICULTY.contains(&puzzle.difficulty()))
}

/// What is offered beside the daily puzzle, and counts as one.
pub fn easier_puzzle(puzzles: &[Puzzle], day: Day) -> Option<&Puzzle> {
    in_turn(puzzles, day, |puzzle| {
        puzzle.difficulty() < *DAILY_DIFFICULTY.start()
            && matches!(puzzle.goal(), PuzzleGoal::WinIn(..=2))
    })
}

fn in_turn(puzzles: &[Puzzle], day: Day, suits: fn(&&Puzzle) -> bool) -> Option<&Puzzle> {
    let suitable = || puzzles.iter().filter(suits);
    suitable().nth((day as usize).checked_rem(suitable().count())?)
}

/// An order that has nothing to do with the file's, and is the same after a restart.
fn scramble(puzzle: &Puzzle) -> u64 {
    fastrand::Rng::with_seed(puzzle.game().position().mover_bits()).u64(..)
}
