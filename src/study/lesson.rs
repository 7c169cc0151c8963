//! A lesson: one move to find in each of its steps.

use super::{BoardEffect, Mark, Model};
use crate::coach::lessons::{Goal, Lesson, Step};
use crate::game::{Column, Game};

pub struct LessonModel {
    lesson: &'static Lesson,
    index: usize,
    tried: Option<Column>,
}

pub enum LessonEvent {
    Drop(Column),
    TryAgain,
    Next,
}

/// The id of a lesson that was finished.
#[derive(Debug, PartialEq)]
pub struct Learnt(pub &'static str);

impl LessonModel {
    pub fn new(lesson: &'static Lesson) -> Self {
        Self { lesson, index: 0, tried: None }
    }

    /// Counted from 1.
    pub fn step_number(&self) -> usize {
        self.index + 1
    }

    pub fn shown(&self) -> Game {
        let start = self.step().game();
        self.tried.and_then(|column| start.then(column)).unwrap_or(start)
    }

    /// `None` until a move is tried.
    pub fn is_right(&self) -> Option<bool> {
        self.tried.map(|column| self.step().accepts(column))
    }

    pub fn is_done(&self) -> bool {
        self.is_right() == Some(true) && self.step_number() == self.lesson.steps.len()
    }

    /// After a move, the threats that it made or left show why it was right or wrong.
    pub fn marks(&self) -> Vec<Mark> {
        let position = self.shown().position();
        let threatener = match (self.is_right(), self.step().goal) {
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
                    effects.push(BoardEffect::Remember(Learnt(self.lesson.id)));
                }
            }
            LessonEvent::TryAgain => self.tried = None,
            LessonEvent::Next if self.is_right() == Some(true) && !self.is_done() => {
                (self.index, self.tried) = (self.index + 1, None);
            }
            LessonEvent::Drop(_) | LessonEvent::Next => {}
        }
        effects
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::lessons::LESSONS;
    use crate::game::{Cell, Disc};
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
    fn a_double_threat_is_marked_once_it_is_made() {
        let mut board = Rehearsal::new(LessonModel::new(&LESSONS[2]));
        assert!(board.marks().is_empty());
        board.send(LessonEvent::Drop(column(3)));
        let wins = |number| Mark::Wins(Disc::Black, Cell::new(column(number), 0).unwrap());
        assert_eq!(board.marks(), [wins(2), wins(6)]);
    }
}
