//! The lessons' positions and right answers, which the tests prove with the solver.

mod course;
#[cfg(test)]
mod promises;
#[cfg(test)]
mod tests;

pub use self::course::LESSONS;
use crate::game::{Cell, Column, Game, Position};

/// Is ticked among the lessons once a whole game is won against Perfect, without help.
pub const CHALLENGE: &str = "challenge";

#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// Stored with the player's progress, so it never changes.
    pub id: &'static str,
    pub steps: &'static [LessonStep],
    /// The moves of the position that it ends with, against Perfect. In such a lesson it is the
    /// coach that answers a wrong move.
    pub playout: Option<&'static str>,
}

#[derive(Debug, PartialEq)]
pub struct LessonStep {
    pub moves: &'static str,
    pub goal: Goal,
    task: Demand,
    /// Every column that meets the goal.
    right: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    AnyMove,
    /// Play the coach's move, which is shown with its reason.
    Marked,
    /// Win with this many discs.
    WinIn(usize),
    KeepTheWin,
    /// Do not lose to the opponent's next so many discs.
    Survive(usize),
}

/// What a step's words ask for, which a move can do and still miss the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Demand {
    /// They ask for the goal itself.
    MeetGoal,
    TwoThreats,
    /// Counted from 1.
    ThreatOnRow(usize),
    /// They lead to the column with this number, where two threats are to be stacked.
    StackIn(usize),
}

/// Why a move that does what the words ask is not accepted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortfall {
    /// Fewer than two of its threats are within reach.
    OutOfReach,
    /// Its threat is within reach, so it is simply blocked.
    Blockable,
    /// The threats are to be in its column, but the disc that makes them is not.
    OtherColumn,
}

impl Lesson {
    pub const FIRST: &Self = &LESSONS[0];

    pub fn named(id: &str) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.id == id)
    }

    /// About how long it takes.
    pub fn seconds(&self) -> usize {
        let extras = usize::from(self.playout.is_some()) * 4 + usize::from(self.film().is_some());
        15 * (self.steps.len() + extras)
    }

    /// The moves that play by themselves before the first step, with Black's rows shaded.
    pub fn film(&self) -> Option<Game> {
        course::FILMS.iter().find(|(id, _)| *id == self.id)?.1.parse().ok()
    }
}

impl LessonStep {
    const fn new(moves: &'static str, goal: Goal, right: &'static str) -> Self {
        Self { moves, goal, task: Demand::MeetGoal, right }
    }

    const fn asking(self, task: Demand) -> Self {
        Self { task, ..self }
    }

    pub fn game(&self) -> Game {
        self.moves.parse().unwrap_or_default()
    }

    pub fn accepts(&self, column: Column) -> bool {
        self.right.chars().any(|digit| Column::from_digit(digit) == Some(column))
    }

    pub fn shortfall(&self, column: Column) -> Option<Shortfall> {
        let after = self.game().then(column)?.position();
        let in_reach = |cell: &&Cell| after.landing_cell(cell.column()) == Some(**cell);
        let reachable = self.threats_asked_for(after).iter().filter(in_reach).count();
        let shortfall = match self.task {
            Demand::TwoThreats if reachable < 2 => Shortfall::OutOfReach,
            Demand::ThreatOnRow(_) if reachable > 0 => Shortfall::Blockable,
            Demand::StackIn(_) => Shortfall::OtherColumn,
            _ => return None,
        };
        (self.is_as_asked(column) && !self.accepts(column)).then_some(shortfall)
    }

    fn is_as_asked(&self, column: Column) -> bool {
        let Some(after) = self.game().then(column) else { return false };
        let threats = self.threats_asked_for(after.position()).len();
        match self.task {
            Demand::MeetGoal => self.accepts(column),
            Demand::TwoThreats => threats >= 2,
            Demand::ThreatOnRow(_) => threats >= 1,
            Demand::StackIn(number) => column.number() == number,
        }
    }

    /// The new threats in the position `after` a move, on the task's row if it names one.
    fn threats_asked_for(&self, after: Position) -> Vec<Cell> {
        let before = self.game().position();
        let (old, mut threats) = (before.threats(before.turn()), after.threats(before.turn()));
        let is_off_row =
            |cell: &Cell| matches!(self.task, Demand::ThreatOnRow(row) if row != cell.row() + 1);
        threats.retain(|cell| !old.contains(cell) && !is_off_row(cell));
        threats
    }
}
