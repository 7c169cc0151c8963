//! `four-engine rate`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::Path;

use four_in_a_row::game::{Disc, Game, NotationError, Outcome, Reading};
use four_in_a_row::rating::{RatedGame, Rating};
use four_in_a_row::solver::Strength;

use crate::arguments::{self, Rate};
use crate::failure::{Failure, report};
use crate::input::{Lines, characters};

/// Why a line holds no game.
#[derive(Debug, thiserror::Error)]
enum ResultFault {
    #[error("the line is longer than 64 KiB")]
    TooLong,
    #[error("a game is `moves colour opponent`, such as `4141474 black 2`")]
    Fields,
    #[error(transparent)]
    Moves(#[from] NotationError),
    #[error("the second field is the player's colour, black or white")]
    Colour,
    #[error("the third field is the opponent: {0}")]
    Opponent(&'static str),
}

pub fn print(request: &Rate) -> Result<(), Failure> {
    let path = request.file.as_deref().filter(|&path| path != Path::new("-"));
    let unreadable = Failure::reading(path.unwrap_or(Path::new("standard input")));
    let reader: Box<dyn BufRead> = match path {
        Some(path) => Box::new(BufReader::new(File::open(path).map_err(&unreadable)?)),
        None => Box::new(io::stdin().lock()),
    };
    if io::stdout().is_terminal() {
        let _ = writeln!(io::stderr(), "level next");
    }
    let mut lines = Lines::new(characters(reader));
    let (mut rating, mut number, mut bad_lines) = (Rating::default(), 0, 0);
    while let Some(line) = lines.read_line().map_err(&unreadable)? {
        number += 1;
        match parse(&line) {
            Ok(None) => {}
            Ok(Some((moves, colour, opponent))) => {
                record(&mut rating, &moves, colour, opponent);
                let level = rating.level().map_or("-".into(), |it| it.number().to_string());
                writeln!(io::stdout(), "{level} {}", rating.next_opponent(colour))
                    .map_err(Failure::Output)?;
            }
            Err(fault) => {
                bad_lines += 1;
                report(&format_args!("line {number}: {fault}"));
            }
        }
    }
    if bad_lines == 0 { Ok(()) } else { Err(Failure::BadLines(bad_lines)) }
}

/// The computer never resigns, so the player gave up an unfinished game, if they had begun it.
fn record(rating: &mut Rating, moves: &Game, colour: Disc, opponent: Strength) {
    if moves.moves().len() > colour as usize {
        let outcome = moves.position().outcome().unwrap_or(Outcome::Win(colour.other()));
        rating.record(RatedGame { opponent, colour, moves, outcome });
    }
}

/// `None` if the line is blank.
fn parse(line: &str) -> Result<Option<(Game, Disc, Strength)>, ResultFault> {
    if line.len() > Reading::MAX_BYTES {
        return Err(ResultFault::TooLong);
    }
    // Joined files have byte-order marks in the middle.
    let separates = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
    let fields: Vec<_> = line.split(separates).filter(|field| !field.is_empty()).collect();
    let [moves, colour, opponent, ..] = fields[..] else {
        return if fields.is_empty() { Ok(None) } else { Err(ResultFault::Fields) };
    };
    let colour = arguments::colour(colour).map_err(|_| ResultFault::Colour)?;
    Ok(Some((moves.parse()?, colour, arguments::level(opponent).map_err(ResultFault::Opponent)?)))
}
