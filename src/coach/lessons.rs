//! The lessons' positions and right answers, which the tests prove with the solver.

use crate::game::{Cell, Column, Game, Position};

/// The last lesson, which is a whole round: beat Perfect as Black.
pub const CHALLENGE: &str = "challenge";

#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// Stored with the player's progress, so it never changes.
    pub id: &'static str,
    pub steps: &'static [Step],
}

#[derive(Debug, PartialEq)]
pub struct Step {
    pub moves: &'static str,
    pub goal: Goal,
    task: Task,
    /// Every column that meets the goal.
    right: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    AnyMove,
    /// Win with this many discs.
    WinIn(usize),
    KeepTheWin,
    /// Do not lose to the opponent's next so many discs.
    Survive(usize),
}

/// What a step's words ask for, which a move can do and still miss the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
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
    pub fn following(&self) -> Option<&'static Self> {
        LESSONS.iter().skip_while(|other| other.id != self.id).nth(1)
    }
}

impl Step {
    const fn new(moves: &'static str, goal: Goal, right: &'static str) -> Self {
        Self { moves, goal, task: Task::MeetGoal, right }
    }

    const fn asking(self, task: Task) -> Self {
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
            Task::TwoThreats if reachable < 2 => Shortfall::OutOfReach,
            Task::ThreatOnRow(_) if reachable > 0 => Shortfall::Blockable,
            Task::StackIn(_) => Shortfall::OtherColumn,
            _ => return None,
        };
        (self.is_as_asked(column) && !self.accepts(column)).then_some(shortfall)
    }

    fn is_as_asked(&self, column: Column) -> bool {
        let Some(after) = self.game().then(column) else { return false };
        let threats = self.threats_asked_for(after.position()).len();
        match self.task {
            Task::MeetGoal => self.accepts(column),
            Task::TwoThreats => threats >= 2,
            Task::ThreatOnRow(_) => threats >= 1,
            Task::StackIn(number) => column.number() == number,
        }
    }

    /// The new threats in the position `after` a move, on the task's row if it names one.
    fn threats_asked_for(&self, after: Position) -> Vec<Cell> {
        let before = self.game().position();
        let (old, mut threats) = (before.threats(before.turn()), after.threats(before.turn()));
        let is_off_row =
            |cell: &Cell| matches!(self.task, Task::ThreatOnRow(row) if row != cell.row() + 1);
        threats.retain(|cell| !old.contains(cell) && !is_off_row(cell));
        threats
    }
}

pub const LESSONS: [Lesson; 8] = [
    Lesson {
        id: "rules",
        steps: &[
            Step::new("-", Goal::AnyMove, "1234567"),
            Step::new("434245", Goal::WinIn(1), "4"),
            Step::new("334466", Goal::WinIn(1), "5"),
            Step::new("46464", Goal::Survive(1), "4"),
        ],
    },
    Lesson {
        id: "centre",
        steps: &[Step::new("-", Goal::KeepTheWin, "4"), Step::new("44", Goal::KeepTheWin, "4")],
    },
    Lesson {
        id: "double",
        steps: &[
            Step::new("4455", Goal::WinIn(2), "36").asking(Task::TwoThreats),
            Step::new("445532", Goal::WinIn(1), "6"),
            Step::new("4653466454556", Goal::WinIn(2), "3").asking(Task::TwoThreats),
        ],
    },
    Lesson {
        id: "stacked",
        steps: &[
            Step::new("344234646661", Goal::WinIn(2), "5"),
            Step::new("34423464666155", Goal::WinIn(1), "5"),
            Step::new("157252215515543", Goal::WinIn(2), "3").asking(Task::StackIn(4)),
        ],
    },
    Lesson {
        id: "under",
        steps: &[
            Step::new("63442336", Goal::Survive(1), "123467"),
            Step::new("634423365", Goal::WinIn(1), "5"),
            Step::new("235234463", Goal::Survive(1), "134567"),
        ],
    },
    Lesson {
        id: "open-two",
        steps: &[
            Step::new("445", Goal::Survive(2), "36"),
            Step::new("335", Goal::Survive(2), "246"),
        ],
    },
    Lesson {
        id: "diagonals",
        steps: &[
            Step::new("2334454557", Goal::WinIn(1), "5"),
            Step::new("65543443131", Goal::Survive(1), "3"),
        ],
    },
    Lesson {
        id: "parity",
        steps: &[
            Step::new("54215736451745635773", Goal::KeepTheWin, "3").asking(Task::ThreatOnRow(5)),
            Step::new("35143472551332467442223436655257117177", Goal::KeepTheWin, "1"),
            Step::new("5354321432713337644", Goal::KeepTheWin, "5").asking(Task::ThreatOnRow(4)),
        ],
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    fn moves() -> impl Iterator<Item = (&'static Step, Column)> {
        let steps = LESSONS.iter().flat_map(|lesson| lesson.steps);
        steps
            .flat_map(|step| step.game().position().legal_moves().map(move |column| (step, column)))
    }

    #[test]
    fn a_move_that_does_what_the_words_ask_is_accepted_or_told_why_not() {
        let mut told = Vec::new();
        for (step, column) in moves().filter(|(step, column)| step.is_as_asked(*column)) {
            assert_ne!(step.accepts(column), step.shortfall(column).is_some(), "{step:?} {column}");
            told.extend(step.shortfall(column).map(|shortfall| (column.number(), shortfall)));
        }
        use Shortfall::{Blockable, OtherColumn, OutOfReach};
        assert_eq!(told, [(6, OutOfReach), (4, OtherColumn), (4, Blockable), (2, Blockable)]);
    }

    #[test]
    fn an_accepted_move_does_what_the_words_ask() {
        for (step, column) in moves().filter(|(step, column)| step.accepts(*column)) {
            let Task::StackIn(number) = step.task else {
                assert!(step.is_as_asked(column), "{step:?} {column}");
                continue;
            };
            let threats = step.threats_asked_for(step.game().then(column).unwrap().position());
            let is_stacked =
                |cell: &Cell| cell.offset(0, 1).is_some_and(|up| threats.contains(&up));
            assert!(
                threats.iter().any(|cell| cell.column().number() == number && is_stacked(cell))
            );
            assert_ne!(column.number(), number);
        }
    }
}
