//! The diagrams, as real games, with the messages that go with them.

use crate::game::{Cell, Column, Disc, Game};
use crate::study::Mark;

pub struct GuideTopic {
    pub title: &'static str,
    pub text: &'static str,
    pub diagrams: &'static [Diagram],
}

pub struct Diagram {
    moves: &'static str,
    shows: Shows,
    pub caption: &'static str,
}

enum Shows {
    /// Column and row, each counted from 1.
    Cells(&'static [(usize, usize)]),
    Threats(Disc),
    /// The threats against the side to move, and the drops that would bring one within reach.
    Traps,
}

impl Diagram {
    const fn new(moves: &'static str, shows: Shows, caption: &'static str) -> Self {
        Self { moves, shows, caption }
    }

    pub fn game(&self) -> Game {
        self.moves.parse().unwrap_or_default()
    }

    pub fn marks(&self) -> Vec<Mark> {
        let position = self.game().position();
        let wins = |disc| position.threats(disc).into_iter().map(move |at| Mark::Wins(disc, at));
        let cell =
            |&(column, row): &(usize, usize)| Cell::new(Column::from_index(column - 1)?, row - 1);
        match self.shows {
            Shows::Cells(cells) => cells.iter().filter_map(cell).map(Mark::Look).collect(),
            Shows::Threats(disc) => wins(disc).collect(),
            Shows::Traps => {
                let opponent = position.turn().other();
                let below =
                    position.threats(opponent).into_iter().filter_map(|at| at.offset(0, -1));
                wins(opponent).chain(below.map(Mark::HandsOver)).collect()
            }
        }
    }
}

const BLACK_THREATS: Shows = Shows::Threats(Disc::Black);
const FALL: Diagram = Diagram::new("4453", Shows::Cells(&[(4, 3)]), "diagram-fall");
const FOUR: Diagram = Diagram::new("23344545575", Shows::Cells(&[]), "diagram-four");
const CENTRE: Diagram =
    Diagram::new("4", Shows::Cells(&[(4, 2), (4, 3), (4, 4)]), "diagram-centre");
const DOUBLE: Diagram = Diagram::new("44553", BLACK_THREATS, "diagram-double");
const STACKED: Diagram = Diagram::new("34423464666", BLACK_THREATS, "diagram-stacked");
const UNDER: Diagram = Diagram::new("63442336", Shows::Traps, "diagram-under");
const PARITY: Diagram = Diagram::new("6436466", BLACK_THREATS, "diagram-parity");
const OPEN_TWO: Diagram = Diagram::new("445", Shows::Cells(&[(3, 1), (6, 1)]), "diagram-open-two");
const DIAGONAL: Diagram = Diagram::new("2334454557", BLACK_THREATS, "diagram-diagonal");

pub const RULES: [GuideTopic; 1] =
    [GuideTopic { title: "rules", text: "rules-text", diagrams: &[FALL, FOUR] }];

pub const TIPS: [GuideTopic; 5] = [
    GuideTopic { title: "tip-centre", text: "tip-centre-text", diagrams: &[CENTRE] },
    GuideTopic {
        title: "tip-two-threats",
        text: "tip-two-threats-text",
        diagrams: &[DOUBLE, STACKED],
    },
    GuideTopic { title: "tip-under", text: "tip-under-text", diagrams: &[UNDER] },
    GuideTopic { title: "tip-parity", text: "tip-parity-text", diagrams: &[PARITY] },
    GuideTopic { title: "tip-block", text: "tip-block-text", diagrams: &[OPEN_TWO, DIAGONAL] },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_diagram_is_a_legal_game() {
        for diagram in RULES.iter().chain(&TIPS).flat_map(|topic| topic.diagrams) {
            assert_eq!(diagram.game().to_string(), diagram.moves);
        }
    }

    #[test]
    fn the_marks_are_on_the_cells_that_the_captions_name() {
        let at = |column: usize, row: usize| Cell::new(Column::ALL[column - 1], row - 1).unwrap();
        let black = |column, row| Mark::Wins(Disc::Black, at(column, row));
        assert_eq!(FALL.marks(), [Mark::Look(at(4, 3))]);
        assert_eq!(DOUBLE.marks(), [black(2, 1), black(6, 1)]);
        assert_eq!(STACKED.marks(), [black(5, 2), black(5, 3)]);
        assert_eq!(UNDER.marks(), [Mark::Wins(Disc::White, at(5, 2)), Mark::HandsOver(at(5, 1))]);
        assert_eq!(PARITY.marks(), [black(5, 3)]);
        assert_eq!(DIAGONAL.marks(), [black(5, 4)]);
    }
}
