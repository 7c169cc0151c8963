//! `four-engine review`.

use std::io::{self, Write};
use std::path::Path;

use four_in_a_row::coach::Verdict;
use four_in_a_row::game::{Game, Position, Reading};

use crate::{
    answer::progress_bar,
    arguments::Review,
    engine_with_book,
    failure::{Failure, report},
    input::characters,
};

pub fn print(request: &Review) -> Result<(), Failure> {
    let game = game(request)?;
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

/// The game that was asked about. Standard error hears whatever was taken for granted.
pub fn game(request: &Review) -> Result<Game, Failure> {
    let Reading { game, notes, .. } = Reading::of(&text(request)?)?;
    if !notes.is_empty() {
        let notes: Vec<_> = notes.iter().map(ToString::to_string).collect();
        report(&format_args!("read as {game}: {}", notes.join("; ")));
    }
    Ok(game)
}

fn text(request: &Review) -> Result<String, Failure> {
    if !request.game.is_empty() {
        return Ok(request.game.join(" "));
    }
    let text = characters(io::stdin().lock()).take(Reading::MAX_BYTES + 1);
    text.collect::<io::Result<_>>().map_err(Failure::reading(Path::new("standard input")))
}
