//! The diagrams, as real games, with the messages that go with them.

use crate::game::{Cell, Column, Game};

pub struct Topic {
    pub title: &'static str,
    pub text: &'static str,
    pub diagrams: &'static [Diagram],
}

pub struct Diagram {
    moves: &'static str,
    /// Column and row, each counted from 1.
    lit: &'static [(usize, usize)],
    pub caption: &'static str,
}

impl Diagram {
    pub fn game(&self) -> Game {
        self.moves.parse().unwrap_or_default()
    }

    pub fn lit(&self) -> Vec<Cell> {
        let cell =
            |&(column, row): &(usize, usize)| Cell::new(Column::from_index(column - 1)?, row - 1);
        self.lit.iter().filter_map(cell).collect()
    }
}

const FALL: Diagram = Diagram { moves: "4453", lit: &[(4, 3)], caption: "diagram-fall" };
const FOUR: Diagram = Diagram { moves: "23344545575", lit: &[], caption: "diagram-four" };
const CENTRE: Diagram =
    Diagram { moves: "4", lit: &[(4, 2), (4, 3), (4, 4)], caption: "diagram-centre" };
const DOUBLE: Diagram =
    Diagram { moves: "44553", lit: &[(2, 1), (6, 1)], caption: "diagram-double" };
const STACKED: Diagram =
    Diagram { moves: "34423464666", lit: &[(5, 2), (5, 3)], caption: "diagram-stacked" };
const UNDER: Diagram = Diagram { moves: "63442336", lit: &[(5, 2)], caption: "diagram-under" };
const PARITY: Diagram = Diagram { moves: "6436466", lit: &[(5, 3)], caption: "diagram-parity" };
const OPEN_TWO: Diagram =
    Diagram { moves: "445", lit: &[(3, 1), (6, 1)], caption: "diagram-open-two" };
const DIAGONAL: Diagram =
    Diagram { moves: "2334454557", lit: &[(5, 4)], caption: "diagram-diagonal" };

pub const RULES: [Topic; 1] =
    [Topic { title: "rules", text: "rules-text", diagrams: &[FALL, FOUR] }];

pub const TIPS: [Topic; 5] = [
    Topic { title: "tip-centre", text: "tip-centre-text", diagrams: &[CENTRE] },
    Topic { title: "tip-two-threats", text: "tip-two-threats-text", diagrams: &[DOUBLE, STACKED] },
    Topic { title: "tip-under", text: "tip-under-text", diagrams: &[UNDER] },
    Topic { title: "tip-parity", text: "tip-parity-text", diagrams: &[PARITY] },
    Topic { title: "tip-block", text: "tip-block-text", diagrams: &[OPEN_TWO, DIAGONAL] },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Disc;

    #[test]
    fn every_diagram_is_a_legal_game() {
        for diagram in RULES.iter().chain(&TIPS).flat_map(|topic| topic.diagrams) {
            assert_eq!(diagram.game().to_string(), diagram.moves);
            assert_eq!(diagram.lit().len(), diagram.lit.len());
        }
    }

    #[test]
    fn the_cells_lit_as_threats_are_exactly_that_colours_threats() {
        let claims = [
            (DOUBLE, Disc::Black),
            (STACKED, Disc::Black),
            (UNDER, Disc::White),
            (PARITY, Disc::Black),
            (DIAGONAL, Disc::Black),
        ];
        for (diagram, disc) in claims {
            assert_eq!(diagram.game().position().threats(disc), diagram.lit(), "{}", diagram.moves);
        }
    }
}
