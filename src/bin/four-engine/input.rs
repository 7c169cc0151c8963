//! Reads one position a line, from text as any system saves it.

use std::io::{self, BufRead};

use encoding_rs::UTF_8;
use four_in_a_row::{
    game::{Disc, Game, NotationError, Outcome, Reading},
    solver::Score,
};

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Two digits are a position and its score.
const MIN_LISTED_MOVES: usize = 3;

/// The characters of `source`, each as soon as it has come, so that a pipe is never kept waiting.
/// It is UTF-8 unless a byte-order mark says otherwise.
pub fn characters(mut source: impl BufRead) -> impl Iterator<Item = io::Result<char>> {
    let mut decoder = Some(UTF_8.new_decoder());
    let pieces = std::iter::from_fn(move || {
        let active = decoder.as_mut()?;
        let bytes = match source.fill_buf() {
            Ok(bytes) => bytes,
            Err(error) => return Some(vec![Err(error)]),
        };
        let mut text = String::with_capacity(active.max_utf8_buffer_length(bytes.len())?);
        let (_, read, _) = active.decode_to_string(bytes, &mut text, bytes.is_empty());
        decoder.take_if(|_| bytes.is_empty());
        source.consume(read);
        Some(text.chars().map(Ok).collect())
    });
    pieces.flatten()
}

/// Why a line cannot be answered.
#[derive(Debug, thiserror::Error)]
pub enum InputFault {
    #[error("the line is longer than 64 KiB")]
    TooLong,
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("the position could be {0} or {1}; give the one that you mean by itself")]
    Ambiguous(String, String),
    #[error("the game is already over: {}", match .0 {
        Outcome::Win(Disc::Black) => "Black has won",
        Outcome::Win(Disc::White) => "White has won",
        Outcome::Draw => "the board is full",
    })]
    Finished(Outcome),
}

/// A line that is not blank.
pub struct InputLine {
    /// Counted from 1, blank lines included.
    pub number: usize,
    pub game: Result<Game, InputFault>,
}

pub struct Lines<C> {
    characters: C,
    number: usize,
    after_carriage_return: bool,
}

impl<C: Iterator<Item = io::Result<char>>> Lines<C> {
    pub fn new(characters: C) -> Self {
        Self { characters, number: 0, after_carriage_return: false }
    }

    /// The next line without its LF, CRLF or CR. Of one that is too long, only one character too
    /// many is kept, so memory stays bounded.
    pub fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut line = String::new();
        for character in &mut self.characters {
            let character = character?;
            let ends_crlf = character == '\n' && self.after_carriage_return;
            self.after_carriage_return = character == '\r';
            match character {
                _ if ends_crlf => {}
                '\n' | '\r' => return Ok(Some(line)),
                _ if line.len() <= Reading::MAX_BYTES => line.push(character),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }

    pub fn next_line(&mut self) -> io::Result<Option<InputLine>> {
        while let Some(line) = self.read_line()? {
            self.number += 1;
            if let Some(game) = parse(&line) {
                return Ok(Some(InputLine { number: self.number, game }));
            }
        }
        Ok(None)
    }
}

/// The game that a line starts with; `None` if the line is blank.
fn parse(line: &str) -> Option<Result<Game, InputFault>> {
    if line.len() > Reading::MAX_BYTES {
        return Some(Err(InputFault::TooLong));
    }
    // Joined files have marks in the middle.
    let line = line.trim_start_matches(BYTE_ORDER_MARK);
    let first = line.split_whitespace().next()?;
    let separates = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let fields: Vec<_> = line.split(separates).filter(|field| !field.is_empty()).collect();
    let listed = fields.iter().take_while(|field| field.len() == 1 && is_columns(field)).count();
    let rival = match listed {
        ..MIN_LISTED_MOVES => {
            position_after(first, fields.get(1..).unwrap_or_default()).map(str::to_owned)
        }
        _ if listed == fields.len() => return Some(unfinished(&fields.concat())),
        _ => Some(fields[..listed].concat()),
    };
    Some(unfinished(first).and_then(|game| match rival {
        Some(rival) => Err(InputFault::Ambiguous(first.to_owned(), rival)),
        None => Ok(game),
    }))
}

/// A field that makes `first` look like the number of the line. After a score, none does.
fn position_after<'a>(first: &str, rest: &[&'a str]) -> Option<&'a str> {
    let is_score = |field: &&str| field.parse().ok().and_then(Score::new).is_some();
    let is_figure = |field: &str| field.len() > 1 && field.bytes().all(|it| it.is_ascii_digit());
    let second = rest.first().copied().filter(|it| !is_score(it))?;
    match first.len() {
        _ if is_columns(second) => Some(second),
        // `analyze` prints a dash for a full column, and that takes six moves.
        ..=2 if second == "-" => Some(second),
        ..=2 => rest.iter().copied().find(|field| is_figure(field)),
        _ => None,
    }
}

fn is_columns(field: &str) -> bool {
    field.bytes().all(|byte| matches!(byte, b'1'..=b'7'))
}

fn unfinished(moves: &str) -> Result<Game, InputFault> {
    let game: Game = moves.parse()?;
    match game.position().outcome() {
        Some(outcome) => Err(InputFault::Finished(outcome)),
        None => Ok(game),
    }
}
