//! Reads one position a line, from text as any system saves it.

use std::io::{self, BufRead, Bytes};

use four_in_a_row::game::{Disc, Game, NotationError, Outcome};

const MAX_LINE_BYTES: usize = 64 * 1024;
const BYTE_ORDER_MARK: char = '\u{feff}';
const UTF16_MARKS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];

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

/// A line that is not blank.
pub struct Line {
    /// Counted from 1, blank lines included.
    pub number: usize,
    pub game: Result<Game, Fault>,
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
            if self.number == 1 && UTF16_MARKS.iter().any(|mark| bytes.starts_with(mark)) {
                return Err(io::Error::other("it is UTF-16 text; save it as UTF-8"));
            }
            if let Some(game) = parse(&bytes).transpose() {
                return Ok(Some(Line { number: self.number, game }));
            }
        }
        Ok(None)
    }
}

/// The game that a line starts with; `None` if the line is blank.
fn parse(line: &[u8]) -> Result<Option<Game>, Fault> {
    if line.len() > MAX_LINE_BYTES {
        return Err(Fault::TooLong);
    }
    // What follows the position may be in any encoding. Joined files have marks in the middle.
    let text = String::from_utf8_lossy(line);
    let Some(moves) = text.trim_start_matches(BYTE_ORDER_MARK).split_whitespace().next() else {
        return Ok(None);
    };
    let game: Game = moves.parse()?;
    match game.position().outcome() {
        Some(outcome) => Err(Fault::Finished(outcome)),
        None => Ok(Some(game)),
    }
}
