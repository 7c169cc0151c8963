//! The lessons' positions and right answers, which the tests prove with the solver.

use crate::game::{Column, Game};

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

impl Lesson {
    pub fn following(&self) -> Option<&'static Self> {
        LESSONS.iter().skip_while(|other| other.id != self.id).nth(1)
    }
}

impl Step {
    const fn new(moves: &'static str, goal: Goal, right: &'static str) -> Self {
        Self { moves, goal, right }
    }

    pub fn game(&self) -> Game {
        self.moves.parse().unwrap_or_default()
    }

    pub fn accepts(&self, column: Column) -> bool {
        self.right.chars().any(|digit| Column::from_digit(digit) == Some(column))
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
            Step::new("4455", Goal::WinIn(2), "36"),
            Step::new("445532", Goal::WinIn(1), "6"),
            Step::new("4653466454556", Goal::WinIn(2), "3"),
        ],
    },
    Lesson {
        id: "stacked",
        steps: &[
            Step::new("344234646661", Goal::WinIn(2), "5"),
            Step::new("34423464666155", Goal::WinIn(1), "5"),
            Step::new("157252215515543", Goal::WinIn(2), "3"),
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
            Step::new("54215736451745635773", Goal::KeepTheWin, "3"),
            Step::new("35143472551332467442223436655257117177", Goal::KeepTheWin, "1"),
            Step::new("5354321432713337644", Goal::KeepTheWin, "5"),
        ],
    },
];
