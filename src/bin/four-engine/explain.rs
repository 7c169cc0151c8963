//! `four-engine explain` and `four-engine review --moments`: the coach's facts.

use std::io::{self, Read, Write};
use std::path::Path;

use four_in_a_row::game::Game;

use four_in_a_row::coach::explain::{Coach, Explanation};

use crate::{
    answer::answer_each,
    arguments::{Review, Source},
    engine_with_book,
    failure::Failure,
    input::decoded,
};

pub fn hints(source: &Source) -> Result<(), Failure> {
    let (mut engine, mut coach) = (engine_with_book()?, Coach::default());
    answer_each(source, "moves column score reason line", |position| {
        let hint = coach.hint(engine.solver(), position, &mut || false)?;
        Ok(hint.map_or("-".into(), |hint| {
            format!("{} {} {} {}", hint.column(), hint.score, hint.reason.name(), line(&hint))
        }))
    })
}

pub fn moments(request: &Review) -> Result<(), Failure> {
    let game = Game::from_pasted(&text(request)?)?;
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

fn text(request: &Review) -> Result<String, Failure> {
    if !request.game.is_empty() {
        return Ok(request.game.join(" "));
    }
    let mut bytes = Vec::new();
    decoded(io::stdin())
        .and_then(|input| input.take(Game::MAX_PASTED_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(Failure::reading(Path::new("standard input")))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
