//! A lesson: one move to find in each of its steps. A position to play out may follow, as a drill.

use super::evidence::{move_marks, played_marks, reply_marks};
use super::show_me::ShowMe;
use super::{BoardEffect, Job, Mark, Model};
use crate::coach::Query;
use crate::coach::explain::{Critique, Explanation};
use crate::coach::lessons::{Goal, Lesson, LessonStep, Shortfall};
use crate::game::{Column, Disc, Game, Position, ROWS};

pub struct LessonModel {
    lesson: &'static Lesson,
    index: usize,
    has_reached_playout: bool,
    /// How many discs of the lesson's film have dropped, until the player moves on from it.
    watched: Option<usize>,
    /// The coach's move, in a step that shows it.
    guide: Option<Box<Explanation>>,
    tried: Option<Column>,
    critique: Option<Box<Critique>>,
}

pub enum LessonEvent {
    Drop(Column),
    TryAgain,
    Next,
    PauseOver,
    Explained(Option<Box<Explanation>>),
    Judged(Option<Box<Critique>>),
}

#[derive(Debug, PartialEq)]
pub enum LessonFact {
    /// So many steps are done, and there is more to come.
    StepsDone(usize),
    Learnt,
}

impl LessonModel {
    pub fn new(lesson: &'static Lesson, steps_done: usize) -> Self {
        Self {
            lesson,
            index: steps_done.min(lesson.steps.len() - 1),
            has_reached_playout: steps_done >= lesson.steps.len() && lesson.playout.is_some(),
            watched: lesson.film().filter(|_| steps_done == 0).map(|_| 0),
            guide: None,
            tried: None,
            critique: None,
        }
    }

    /// Counted from 1.
    pub fn step_number(&self) -> usize {
        self.index + 1 + usize::from(self.has_reached_playout)
    }

    pub fn step_count(&self) -> usize {
        self.lesson.steps.len() + usize::from(self.is_coached())
    }

    /// The position to play out, once the steps are done.
    pub fn playout(&self) -> Option<Game> {
        self.lesson.playout.filter(|_| self.has_reached_playout)?.parse().ok()
    }

    /// Whether the coach answers a wrong move, and not the lesson's own words.
    pub fn is_coached(&self) -> bool {
        self.lesson.playout.is_some()
    }

    pub fn asked(&self) -> Position {
        self.step().game().position()
    }

    /// While the film is on the board, whether it has ended.
    pub fn has_watched(&self) -> Option<bool> {
        Some(self.watched? == self.lesson.film()?.moves().len())
    }

    pub fn shown(&self) -> Game {
        if let Some((film, discs)) = self.lesson.film().zip(self.watched) {
            return film.prefix(discs);
        }
        let start = self.step().game();
        self.tried.and_then(|column| start.then(column)).unwrap_or(start)
    }

    /// `None` until a move is tried.
    pub fn is_right(&self) -> Option<bool> {
        self.tried.map(|column| self.step().accepts(column))
    }

    pub fn shortfall(&self) -> Option<Shortfall> {
        self.step().shortfall(self.tried?).filter(|_| !self.is_coached())
    }

    /// Of the move tried, once the coach has looked at it.
    pub fn critique(&self) -> Option<&Critique> {
        self.critique.as_deref()
    }

    /// Whether the move tried is sound, and wrong only in not being the one that is marked.
    pub fn has_strayed(&self) -> bool {
        self.is_right() == Some(false)
            && self.step().goal == Goal::Marked
            && self.critique().is_some_and(|critique| !critique.is_error())
    }

    pub fn is_done(&self) -> bool {
        self.is_right() == Some(true) && self.index + 1 == self.step_count()
    }

    pub fn marks(&self) -> Vec<Mark> {
        match (self.watched, self.is_coached()) {
            (Some(_), _) => Vec::from_iter((0..ROWS).step_by(2).map(Mark::Row)),
            (None, true) => self.coachs_marks(),
            (None, false) => self.scripted_marks(),
        }
    }

    fn coachs_marks(&self) -> Vec<Mark> {
        let (before, shown) = (self.asked(), self.shown().position());
        let mut marks = match (self.is_right(), self.guide.as_deref(), self.critique()) {
            (None, Some(guide), _) => move_marks(before, guide),
            (Some(true), _, Some(critique)) => played_marks(before, &critique.played),
            (Some(false), _, Some(Critique { reply: Some(reply), .. })) if !self.has_strayed() => {
                return reply_marks(shown, reply);
            }
            _ => Vec::new(),
        };
        // The words speak of the threats that are waiting, so those are always shown.
        for disc in Disc::ALL {
            for threat in shown.threats(disc) {
                let covers =
                    |mark: &Mark| matches!(*mark, Mark::Step { cell, .. } if cell == threat);
                if !marks.iter().any(covers) && !marks.contains(&Mark::Wins(disc, threat)) {
                    marks.push(Mark::Wins(disc, threat));
                }
            }
        }
        marks
    }

    /// After a move, the threats that it made or left show why it was right or wrong.
    fn scripted_marks(&self) -> Vec<Mark> {
        let position = self.shown().position();
        let threatener = match (self.is_right(), self.step().goal) {
            _ if matches!(self.shortfall(), Some(Shortfall::OutOfReach | Shortfall::Blockable)) => {
                position.turn().other()
            }
            (Some(true), Goal::WinIn(2) | Goal::KeepTheWin) => position.turn().other(),
            (Some(_), Goal::Survive(_)) => position.turn(),
            _ => return Vec::new(),
        };
        position.threats(threatener).into_iter().map(|cell| Mark::Wins(threatener, cell)).collect()
    }

    fn step(&self) -> &'static LessonStep {
        &self.lesson.steps[self.index]
    }
}

impl Model for LessonModel {
    type Event = LessonEvent;
    type Fact = LessonFact;

    fn update(&mut self, event: LessonEvent) -> Vec<BoardEffect<LessonFact>> {
        let mut effects = Vec::new();
        match event {
            LessonEvent::PauseOver if self.has_watched() == Some(false) => {
                self.watched = self.watched.map(|discs| discs + 1);
                effects.extend(self.shown().last_cell().map(BoardEffect::Dropped));
            }
            LessonEvent::TryAgain if self.watched.is_some() => self.watched = Some(0),
            LessonEvent::Next if self.watched.is_some() => self.watched = None,
            LessonEvent::Drop(column) if self.tried.is_none() && self.watched.is_none() => {
                self.tried =
                    BoardEffect::play(&mut self.shown(), column, &mut effects).then_some(column);
                if self.is_done() {
                    effects
                        .extend([BoardEffect::Solved, BoardEffect::Remember(LessonFact::Learnt)]);
                } else if self.is_right() == Some(true) {
                    effects.push(BoardEffect::Remember(LessonFact::StepsDone(self.index + 1)));
                }
            }
            LessonEvent::TryAgain => (self.tried, self.critique) = (None, None),
            LessonEvent::Next if self.is_right() == Some(true) && !self.is_done() => {
                *self = Self::new(self.lesson, self.index + 1);
            }
            LessonEvent::Explained(best) => self.guide = best,
            LessonEvent::Judged(critique) => self.critique = critique,
            LessonEvent::Drop(_) | LessonEvent::Next | LessonEvent::PauseOver => {}
        }
        effects
    }

    /// The marked move's line, or best play after the move tried.
    fn line_to_show(&self) -> Option<ShowMe> {
        let best = match self.tried {
            None => self.guide.as_deref(),
            Some(_) => self.critique()?.reply.as_ref(),
        };
        Some(ShowMe::new(self.shown(), best?))
    }

    fn job(&self) -> Option<Job<LessonEvent>> {
        if let Some(has_ended) = self.has_watched() {
            return (!has_ended).then(|| Job::Pause(self.shown(), LessonEvent::PauseOver));
        }
        let start = self.step().game();
        let is_of_interest = self.is_coached() || self.is_right() == Some(false);
        Some(Job::Ask(match self.tried {
            None if self.step().goal == Goal::Marked && self.guide.is_none() => {
                Query::explanation(start).map(|best| LessonEvent::Explained(best.map(Box::new)))
            }
            Some(column) if is_of_interest && self.critique.is_none() => {
                Query::critique(start, column).map(|found| LessonEvent::Judged(found.map(Box::new)))
            }
            _ => return None,
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::lessons::LESSONS;
    use crate::game::{Cell, Outcome};
    use crate::study::rehearsal::{Rehearsal, column, game};

    #[test]
    fn every_lesson_is_learnt_or_played_out_after_its_last_right_move() {
        for lesson in &LESSONS {
            let mut board = Rehearsal::new(LessonModel::new(lesson, 0));
            if let Some(film) = lesson.film() {
                board.send(LessonEvent::Drop(column(1)));
                assert_eq!((board.shown(), board.has_watched()), (film, Some(true)));
                board.send(LessonEvent::Next);
            }
            for (done, step) in lesson.steps.iter().enumerate() {
                assert_eq!(board.facts, Vec::from_iter((1..=done).map(LessonFact::StepsDone)));
                assert_eq!(board.shown(), step.game());
                assert_eq!(LessonModel::new(lesson, done).asked(), step.game().position());
                let right = Column::ALL.into_iter().find(|&column| step.accepts(column)).unwrap();
                board.send(LessonEvent::Drop(right));
                board.send(LessonEvent::Next);
            }
            assert_eq!(board.step_number(), board.step_count());
            assert_eq!(board.playout(), lesson.playout.map(game));
            assert_eq!(board.facts.contains(&LessonFact::Learnt), lesson.playout.is_none());
            let beyond = LessonModel::new(lesson, usize::MAX);
            assert_eq!(
                (beyond.step_number(), beyond.playout()),
                (board.step_count(), board.playout())
            );
        }
    }

    #[test]
    fn a_wrong_move_stays_until_it_is_tried_again_and_leads_nowhere() {
        let mut board = Rehearsal::new(LessonModel::new(&LESSONS[1], 0));
        for event in [LessonEvent::Drop(column(1)), LessonEvent::Drop(column(4)), LessonEvent::Next]
        {
            board.send(event);
        }
        assert_eq!((board.is_right(), board.shown()), (Some(false), game("1")));
        board.send(LessonEvent::TryAgain);
        assert_eq!((board.is_right(), board.step_number()), (None, 1));
    }

    #[test]
    fn a_wrong_move_can_be_shown_to_lose() {
        let mut board = Rehearsal::new(LessonModel::new(&LESSONS[5], 0));
        board.send(LessonEvent::Drop(column(1)));
        assert_eq!(board.line_to_show().unwrap().outcome(), Some(Outcome::Win(Disc::Black)));
    }

    #[test]
    fn the_coach_marks_the_first_move_and_refutes_each_wrong_one() {
        for lesson in LESSONS.iter().filter(|lesson| lesson.playout.is_some()) {
            let mut board = Rehearsal::new(LessonModel::new(lesson, 0));
            board.settle();
            for step in lesson.steps {
                let (right, wrong): (Vec<_>, _) =
                    step.game().position().legal_moves().partition(|&it| step.accepts(it));
                let is_marked = board.marks().contains(&Mark::DropHere(right[0]));
                assert_eq!(is_marked, step.goal == Goal::Marked, "{step:?}");
                for column in wrong {
                    board.send(LessonEvent::Drop(column));
                    let is_refuted = board.critique().unwrap().is_error()
                        && board.line_to_show().is_some()
                        && !board.marks().is_empty();
                    assert_ne!(is_refuted, board.has_strayed(), "{step:?} {column}");
                    board.send(LessonEvent::TryAgain);
                }
                board.send(LessonEvent::Drop(right[0]));
                board.send(LessonEvent::Next);
            }
        }
    }

    #[test]
    fn a_double_threat_is_marked_once_it_is_made() {
        let mut board = Rehearsal::new(LessonModel::new(&LESSONS[2], 0));
        assert!(board.marks().is_empty());
        board.send(LessonEvent::Drop(column(3)));
        let wins = |number| Mark::Wins(Disc::Black, Cell::new(column(number), 0).unwrap());
        assert_eq!(board.marks(), [wins(2), wins(6)]);
    }
}
