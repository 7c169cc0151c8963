//! What a line is heading for, as marks on the board.

use crate::coach::explain::{Aim, Attack, Plan, Reason};
use crate::coach::opening::Variation;
use crate::game::{Cell, Disc};
use crate::study::Mark;
use crate::study::evidence::{numbered, own, plan_marks, threats};

/// A four with which the plan at the end of a line wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimedFour {
    pub ends: [Cell; 2],
    /// Whether the disc that was asked about is one of the four.
    pub is_built: bool,
}

impl AimedFour {
    /// One that a disc on `cell` builds, or else any. `None` if the line reaches no plan.
    pub fn of(line: &Variation, cell: Cell) -> Option<Self> {
        let (gained, winning) = match line.plan()? {
            Reason::Attack(attack) | Reason::Threatens(attack) => {
                (own(&attack.drops), attack.finish.cells)
            }
            Reason::Plan(Plan { aim: Aim::Threats(cells), .. }) => (Vec::new(), cells),
            _ => return None,
        };
        let end = line.game.position();
        let fours = winning.iter().flat_map(|&at| end.lines_through(Disc::Black, &gained, at));
        let four = fours.max_by_key(|four| four.cells().contains(&cell))?;
        let cells = four.cells();
        Some(Self { ends: [*cells.first()?, *cells.last()?], is_built: cells.contains(&cell) })
    }
}

/// The plan, on the board after the line's last move.
pub fn ending_marks(line: &Variation) -> Option<Vec<Mark>> {
    let run = |first, to_come: &[_], Attack { drops, finish }: &Attack| {
        let goal = threats(line.game.position(), Disc::Black, &own(drops), &finish.cells);
        [numbered(first, 1, to_come), goal].concat()
    };
    match line.plan()? {
        Reason::Attack(attack) => Some(run(Disc::White, attack.drops.get(1..)?, &attack)),
        Reason::Threatens(attack) => Some(run(Disc::Black, &attack.drops, &attack)),
        Reason::Plan(plan) => {
            Some(plan_marks(line.turns().last()?.0, line.game.last_cell()?, &plan))
        }
        _ => None,
    }
}
