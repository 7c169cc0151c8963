//! `four-engine explain` and `four-engine review --moments`: the coach's facts.

use std::io::{self, Write};

use four_in_a_row::coach::explain::{Coach, Explanation};

use crate::{
    answer::answer_each,
    arguments::{Review, Source},
    engine_with_book,
    failure::Failure,
};

pub fn hints(source: &Source) -> Result<(), Failure> {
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

pub fn moments(request: &Review) -> Result<(), Failure> {
    let game = crate::review::game(request)?;
    let (mut engine, mut coach) = (engine_with_book()?, Coach::default());
    let (solver, positions) = (engine.solver(), Vec::from_iter(game.positions()));
    for index in coach.summary(solver, &game, None, None, &mut || false)?.moments {
        let column = game.moves()[index];
        if let Some(critique) = coach.critique(solver, positions[index], column, &mut || false)? {
            let (reason, line) = (critique.reason_name(), line(critique.proof()));
            writeln!(io::stdout(), "{} {column} {reason} {line}", index + 1)
                .map_err(Failure::Output)?;
        }
    }
    Ok(())
}

fn line(explanation: &Explanation) -> String {
    explanation.line.columns().map(|column| column.to_string()).collect()
}
