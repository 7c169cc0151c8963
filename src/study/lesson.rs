//! A lesson: one move to find in each of its steps.

use super::show_me::{ShowMe, Stride};
use super::{BoardEffect, Job, Mark, Model};
use crate::coach::Query;
use crate::coach::explain::Explanation;
use crate::coach::lessons::{Goal, Lesson, Shortfall, Step};
use crate::game::{Column, Game};

pub struct LessonModel {
    lesson: &'static Lesson,
    index: usize,
    tried: Option<Column>,
    wants_line: bool,
    /// Best play after the move that was tried.
    show_me: Option<ShowMe>,
}

pub enum LessonEvent {
    Drop(Column),
    TryAgain,
    Next,
    ShowMe,
    Explained(Option<Box<Explanation>>),
    Stride(Stride),
    CloseLine,
}

/// The id of a lesson that was finished.
#[derive(Debug, PartialEq)]
pub struct Learnt(pub &'static str);

impl LessonModel {
    pub fn new(lesson: &'static Lesson) -> Self {
        Self { lesson, index: 0, tried: None, wants_line: false, show_me: None }
    }

    /// Counted from 1.
    pub fn step_number(&self) -> usize {
        self.index + 1
    }

    pub fn shown(&self) -> Game {
        if let Some(line) = &self.show_me {
            return line.shown().clone();
        }
        let start = self.step().game();
        self.tried.and_then(|column| start.then(column)).unwrap_or(start)
    }

    /// `None` until a move is tried.
    pub fn is_right(&self) -> Option<bool> {
        self.tried.map(|column| self.step().accepts(column))
    }

    pub fn shortfall(&self) -> Option<Shortfall> {
        self.step().shortfall(self.tried?)
    }

    pub fn show_me(&self) -> Option<&ShowMe> {
        self.show_me.as_ref()
    }

    pub fn is_done(&self) -> bool {
        self.is_right() == Some(true) && self.step_number() == self.lesson.steps.len()
    }

    /// After a move, the threats that it made or left show why it was right or wrong.
    pub fn marks(&self) -> Vec<Mark> {
        if let Some(line) = &self.show_me {
            return line.marks();
        }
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

    fn step(&self) -> &'static Step {
        &self.lesson.steps[self.index]
    }
}

impl Model for LessonModel {
    type Event = LessonEvent;
    type Fact = Learnt;

    fn update(&mut self, event: LessonEvent) -> Vec<BoardEffect<Learnt>> {
        let mut effects = Vec::new();
        match event {
            LessonEvent::Drop(column) if self.tried.is_none() => {
                self.tried =
                    BoardEffect::play(&mut self.shown(), column, &mut effects).then_some(column);
                if self.is_done() {
                    effects.extend([
                        BoardEffect::Solved,
                        BoardEffect::Remember(Learnt(self.lesson.id)),
                    ]);
                }
            }
            LessonEvent::TryAgain => *self = Self { index: self.index, ..Self::new(self.lesson) },
            LessonEvent::Next if self.is_right() == Some(true) && !self.is_done() => {
                *self = Self { index: self.index + 1, ..Self::new(self.lesson) };
            }
            LessonEvent::ShowMe => self.wants_line = self.is_right() == Some(false),
            LessonEvent::Explained(best) => {
                self.show_me = best.map(|best| ShowMe::new(self.shown(), &best));
                self.wants_line = false;
            }
            LessonEvent::Stride(stride) => {
                effects.extend(self.show_me.iter_mut().flat_map(|line| line.go(stride)));
            }
            LessonEvent::CloseLine => self.show_me = None,
            LessonEvent::Drop(_) | LessonEvent::Next => {}
        }
        effects
    }

    fn job(&self) -> Option<Job<LessonEvent>> {
        let query = self.wants_line.then(|| Query::explanation(self.shown()))?;
        Some(Job::Ask(query.map(|best| LessonEvent::Explained(best.map(Box::new)))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::lessons::LESSONS;
    use crate::game::{Cell, Disc, Outcome};
    use crate::study::rehearsal::{Rehearsal, column, game};

    #[test]
    fn every_lesson_is_learnt_with_its_last_right_move_and_no_sooner() {
        for lesson in &LESSONS {
            let mut board = Rehearsal::new(LessonModel::new(lesson));
            for step in lesson.steps {
                assert!(board.facts.is_empty() && board.shown() == step.game());
                let right = Column::ALL.into_iter().find(|&column| step.accepts(column)).unwrap();
                board.send(LessonEvent::Drop(right));
                board.send(LessonEvent::Next);
            }
            assert!(board.is_done());
            assert_eq!(board.facts, [Learnt(lesson.id)]);
        }
    }

    #[test]
    fn a_wrong_move_stays_until_it_is_tried_again_and_leads_nowhere() {
        let mut board = Rehearsal::new(LessonModel::new(&LESSONS[1]));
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
        let mut board = Rehearsal::new(LessonModel::new(&LESSONS[5]));
        board.send(LessonEvent::Drop(column(1)));
        board.send(LessonEvent::ShowMe);
        (0..3).for_each(|_| board.send(LessonEvent::Stride(Stride::Forward)));
        assert_eq!(board.shown().position().outcome(), Some(Outcome::Win(Disc::Black)));
        board.send(LessonEvent::CloseLine);
        assert_eq!(board.shown(), game("4451"));
    }

    #[test]
    fn a_double_threat_is_marked_once_it_is_made() {
        let mut board = Rehearsal::new(LessonModel::new(&LESSONS[2]));
        assert!(board.marks().is_empty());
        board.send(LessonEvent::Drop(column(3)));
        let wins = |number| Mark::Wins(Disc::Black, Cell::new(column(number), 0).unwrap());
        assert_eq!(board.marks(), [wins(2), wins(6)]);
    }
}
