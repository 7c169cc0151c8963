//! `four-engine review`.

use std::io::{self, Write};
use std::path::Path;

use four_in_a_row::coach::explain::{Blame, Coach};
use four_in_a_row::coach::{Circumstances, Verdict};
use four_in_a_row::game::{Note, Position, Reading};

use crate::{
    answer::progress_bar,
    arguments::Review,
    engine_with_book, explain,
    failure::{Failure, report},
    input::characters,
};

pub fn print(request: &Review) -> Result<(), Failure> {
    let Reading { game, .. } = read(request)?;
    let positions: Vec<Position> = game.positions().collect();
    let mut engine = engine_with_book()?;
    let progress = progress_bar(Some(positions.len() as u64), "positions");
    // From the end, where each answer shortens the search before it.
    let backwards = progress.wrap_iter(positions.iter().rev());
    let scores = backwards.map(|&position| engine.solver().solve(position, &mut || false));
    let mut scores = scores.collect::<Result<Vec<_>, _>>()?;
    scores.reverse();

    for (index, column) in game.moves().iter().enumerate() {
        let (best, played) = (scores[index], -scores[index + 1]);
        let verdict = Verdict::of(positions[index], best, played).name();
        writeln!(io::stdout(), "{} {column} {best} {played} {verdict}", index + 1)
            .map_err(Failure::Output)?;
    }
    Ok(())
}

pub fn moments(request: &Review) -> Result<(), Failure> {
    let Reading { game, notes, .. } = read(request)?;
    if notes.contains(&Note::OrderWorkedOut) {
        report(&"a picture has no moves to judge");
        return Ok(());
    }
    let &Review { learner, level, against: computer, .. } = request;
    let known = Circumstances { learner, level, computer, ..Circumstances::default() };
    let (mut engine, mut coach) = (engine_with_book()?, Coach::default());
    let (solver, positions) = (engine.solver(), Vec::from_iter(game.positions()));
    let summary = coach.summary(solver, &game, known, &mut || false)?;
    if summary.decider.is_some_and(|decider| decider.blame == Some(Blame::Nothing)) {
        report(&"no move could have saved this game");
    }
    for moment in summary.moments {
        let (before, column) = (positions[moment.index], game.moves()[moment.index]);
        let Some(critique) = coach.critique(solver, before, column, &mut || false)? else {
            continue;
        };
        let (reason, proof) = match moment.is_find() {
            true => (critique.played.reason.name().into(), &critique.played),
            false => (critique.reason_name(), critique.proof()),
        };
        let better = moment.better.first().map_or(column, |&(better, _)| better);
        let better = learner.map(|_| format!(" {better}")).unwrap_or_default();
        let (number, line) = (moment.index + 1, explain::line(proof));
        writeln!(io::stdout(), "{number} {column} {reason} {line}{better}")
            .map_err(Failure::Output)?;
    }
    Ok(())
}

/// The game that was asked about. Standard error hears whatever was taken for granted.
fn read(request: &Review) -> Result<Reading, Failure> {
    let reading = Reading::of(&text(request)?)?;
    let Reading { game, notes, .. } = &reading;
    if !notes.is_empty() {
        let notes: Vec<_> = notes.iter().map(ToString::to_string).collect();
        report(&format_args!("read as {game}: {}", notes.join("; ")));
    }
    Ok(reading)
}

fn text(request: &Review) -> Result<String, Failure> {
    if !request.game.is_empty() {
        return Ok(request.game.join(" "));
    }
    let text = characters(io::stdin().lock()).take(Reading::MAX_BYTES + 1);
    text.collect::<io::Result<_>>().map_err(Failure::reading(Path::new("standard input")))
}
