//! Today: about five minutes of practice, planned once a day.

use super::occasion::Day;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Errand {
    /// The position after these moves, from the queue.
    Position(String),
    /// The lesson with this id.
    Lesson(String),
    /// A session of the opening trainer.
    Lines,
    /// A game against Perfect, up to the first slip.
    Challenge,
    /// The new puzzle after these moves.
    Puzzle(String),
}

/// Of two, the greater is the later or the further on.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Agenda {
    pub day: Day,
    /// How many of the errands are done.
    pub done: usize,
    pub errands: Vec<Errand>,
}

impl Agenda {
    pub fn is_for(&self, day: Day) -> bool {
        self.day == day && !self.errands.is_empty()
    }

    pub fn current(&self) -> Option<&Errand> {
        self.errands.get(self.done)
    }

    pub fn is_finished_on(&self, day: Day) -> bool {
        self.is_for(day) && self.current().is_none()
    }
}
