//! The loop that `solve`, `analyze` and `move` share: read a position, print its answer.

use std::{
    fs::File,
    io::{self, BufReader, IsTerminal, Read, Write},
    path::Path,
    time::Duration,
};

use four_in_a_row::game::Position;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    arguments::InputArgs,
    failure::{Failure, report},
    input::{Lines, characters},
};

/// Prints `moves answer` for each position, and reports the lines that hold none.
pub fn answer_each(
    source: &InputArgs,
    heading: &str,
    mut answer: impl FnMut(Position) -> Result<String, Failure>,
) -> Result<(), Failure> {
    let path = source.file.as_deref().filter(|&path| path != Path::new("-"));
    let unreadable = Failure::reading(path.unwrap_or(Path::new("standard input")));
    let (reader, line_count): (Box<dyn Read>, _) = match path {
        Some(path) => (Box::new(File::open(path).map_err(&unreadable)?), count_lines(path)),
        None => (Box::new(io::stdin()), None),
    };
    if io::stdout().is_terminal() {
        let _ = writeln!(io::stderr(), "{heading}");
    }
    // A bar would draw over what someone is typing.
    let is_typed = path.is_none() && io::stdin().is_terminal();
    let progress = if is_typed { ProgressBar::hidden() } else { progress_bar(line_count, "lines") };

    let mut lines = Lines::new(characters(BufReader::new(reader)));
    let mut bad_lines = 0;
    while let Some(line) = lines.next_line().map_err(&unreadable)? {
        match line.game {
            Ok(game) => {
                let answer = answer(game.position())?;
                let print = || writeln!(io::stdout(), "{game} {answer}");
                progress.suspend(print).map_err(Failure::Output)?;
            }
            Err(fault) => {
                bad_lines += 1;
                progress.suspend(|| report(&format_args!("line {}: {fault}", line.number)));
            }
        }
        progress.set_position(line.number as u64);
    }
    if bad_lines == 0 { Ok(()) } else { Err(Failure::BadLines(bad_lines)) }
}

/// A bar on standard error, or a spinner if `length` is unknown. Only a terminal shows either.
pub fn progress_bar(length: Option<u64>, unit: &str) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "{wide_bar} {pos}/{len} {msg}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {pos} {msg} in {elapsed}"),
    };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar.with_message(unit.to_owned()).with_finish(ProgressFinish::AndClear)
}

/// Only for a regular file, as a pipe can be read just once, and only if someone is watching.
fn count_lines(path: &Path) -> Option<u64> {
    if !io::stderr().is_terminal() || !path.is_file() {
        return None;
    }
    let bytes = BufReader::new(File::open(path).ok()?).bytes().map_while(Result::ok);
    Some(bytes.filter(|&byte| byte == b'\n').count() as u64)
}
