//! `four-engine plan`: the fours that are enough to win.

use std::cmp::Ordering;

use four_in_a_row::coach::explain::Coach;
use four_in_a_row::game::Disc;
use four_in_a_row::solver::{Prover, Score};

use crate::{answer::answer_each, arguments::PlanOptions, engine_with_book, failure::Failure};

pub fn print(options: &PlanOptions) -> Result<(), Failure> {
    let (mut engine, mut coach) = (engine_with_book()?, Coach::default());
    answer_each(&options.source, "moves winner fours", |position| {
        let (solver, stop) = (engine.solver(), &mut || false);
        let winner = match solver.solve(position, stop)?.cmp(&Score::DRAW) {
            Ordering::Greater => position.turn(),
            Ordering::Less => position.turn().other(),
            Ordering::Equal => return Ok("draw".into()),
        };
        let enough = match options.nodes {
            Some(nodes) => Prover::default().enough(position, winner, &[], nodes, stop)?,
            None => coach.enough(solver, position, &[], stop)?,
        };
        let name = if winner == Disc::Black { "black" } else { "white" };
        let fours = enough.iter().flat_map(|enough| &enough.fours);
        Ok(fours.fold(name.into(), |line, four| format!("{line} {four}")))
    })
}
