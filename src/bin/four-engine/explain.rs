//! `four-engine explain`: the coach's hint.

use four_in_a_row::coach::explain::{Coach, Explanation};

use crate::{answer::answer_each, arguments::InputArgs, engine_with_book, failure::Failure};

pub fn hints(source: &InputArgs) -> Result<(), Failure> {
    let (mut engine, mut coach) = (engine_with_book()?, Coach::default());
    answer_each(source, "moves column score reason line", |position| {
        let (solver, stop) = (engine.solver(), &mut || false);
        let Some(hint) = coach.hint(solver, position, stop)? else { return Ok("-".into()) };
        let reason = match hint.awaits_reason() {
            true => coach.deepen(solver, position, &hint, &[], stop)?.reason.name(),
            false => hint.reason.name(),
        };
        Ok(format!("{} {} {reason} {}", hint.column(), hint.score, line(&hint)))
    })
}

pub fn line(explanation: &Explanation) -> String {
    explanation.line.columns().map(|column| column.to_string()).collect()
}
