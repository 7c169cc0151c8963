//! Reads one position a line, from text as any system saves it.

use std::io::{self, BufRead, BufReader, Bytes, Read};

use encoding_rs_io::DecodeReaderBytes;
use four_in_a_row::{
    game::{Disc, Game, NotationError, Outcome},
    solver::Score,
};

const MAX_LINE_BYTES: usize = 64 * 1024;
const BYTE_ORDER_MARK: char = '\u{feff}';
/// Two digits are a position and its score.
const MIN_LISTED_MOVES: usize = 3;

/// `source` as UTF-8, whichever encoding its byte-order mark names.
pub fn decoded(source: impl Read + 'static) -> io::Result<Box<dyn BufRead>> {
    let mut source = BufReader::new(source);
    // The decoder waits for three bytes, and a program that has sent `4\n` waits for its answer.
    if source.fill_buf()?.first().is_none_or(u8::is_ascii) {
        return Ok(Box::new(source));
    }
    Ok(Box::new(BufReader::new(DecodeReaderBytes::new(source))))
}

/// Why a line cannot be answered.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the line is longer than 64 KiB")]
    TooLong,
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("the game is already over: {}", match .0 {
        Outcome::Win(Disc::Black) => "Black has won",
        Outcome::Win(Disc::White) => "White has won",
        Outcome::Draw => "the board is full",
    })]
    Finished(Outcome),
}

/// A line is answered, but perhaps not as its writer meant.
#[derive(Debug, thiserror::Error)]
#[error("only {read} is read, but the rest of the line looks like a position")]
pub struct Doubt {
    read: String,
}

/// A line that is not blank.
pub struct Line {
    /// Counted from 1, blank lines included.
    pub number: usize,
    pub game: Result<Game, Fault>,
    pub doubt: Option<Doubt>,
}

pub struct Lines<R> {
    bytes: Bytes<R>,
    number: usize,
    after_carriage_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { bytes: reader.bytes(), number: 0, after_carriage_return: false }
    }

    /// The next line without its LF, CRLF or CR. Of one that is too long, only one byte too many
    /// is kept, so memory stays bounded.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in &mut self.bytes {
            let byte = byte?;
            let ends_crlf = byte == b'\n' && self.after_carriage_return;
            self.after_carriage_return = byte == b'\r';
            match byte {
                _ if ends_crlf => {}
                b'\n' | b'\r' => return Ok(Some(line)),
                _ if line.len() <= MAX_LINE_BYTES => line.push(byte),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }

    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        while let Some(bytes) = self.read_line()? {
            self.number += 1;
            if let Some((game, doubt)) = parse(&bytes) {
                return Ok(Some(Line { number: self.number, game, doubt }));
            }
        }
        Ok(None)
    }
}

/// The game that a line starts with; `None` if the line is blank.
fn parse(line: &[u8]) -> Option<(Result<Game, Fault>, Option<Doubt>)> {
    if line.len() > MAX_LINE_BYTES {
        return Some((Err(Fault::TooLong), None));
    }
    // What follows the position may be in any encoding. Joined files have marks in the middle.
    let text = String::from_utf8_lossy(line);
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let first = text.split_whitespace().next()?;
    let separates = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let fields: Vec<_> = text.split(separates).filter(|field| !field.is_empty()).collect();
    let listed =
        fields.iter().take_while(|field| matches!(field.as_bytes(), [b'1'..=b'7'])).count();
    if listed >= MIN_LISTED_MOVES && listed == fields.len() {
        return Some((unfinished(&fields.concat()), None));
    }
    let game = unfinished(first);
    let is_doubtful = listed >= MIN_LISTED_MOVES || fields.get(1).is_some_and(|it| is_position(it));
    let doubt = (game.is_ok() && is_doubtful).then(|| Doubt { read: first.to_owned() });
    Some((game, doubt))
}

/// Whether a field is a position that could not be a score.
fn is_position(field: &str) -> bool {
    field.parse::<Game>().is_ok_and(|game| !game.moves().is_empty())
        && field.parse().ok().and_then(Score::new).is_none()
}

fn unfinished(moves: &str) -> Result<Game, Fault> {
    let game: Game = moves.parse()?;
    match game.position().outcome() {
        Some(outcome) => Err(Fault::Finished(outcome)),
        None => Ok(game),
    }
}
