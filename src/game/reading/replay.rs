//! Plays the tokens that are taken to be a game, and checks its numbering, style and rows.

use super::account::{Found, Note, ReadError};
use super::tokens::{Kind, Token, move_count, same_line};
use crate::game::{Column, Game, NotationError, NotationFault};

/// A number of up to this many digits may be a year or a rating.
pub const LONGEST_FIGURE: usize = 4;

pub type Play = fn(&[Token]) -> Result<Found, ReadError>;

pub fn play(tokens: &[Token]) -> Result<Found, ReadError> {
    play_with(Replay::default(), tokens)
}

/// As programs count columns. In a few moves that are no array, a 0 is more likely a slip.
pub fn play_from_zero(tokens: &[Token]) -> Result<Found, ReadError> {
    let is_array = tokens.first().is_some_and(|first| first.before.contains('['));
    let has_zero = tokens.iter().any(|token| token.is_moves() && token.text.contains('0'));
    if !has_zero || (!is_array && move_count(tokens) <= LONGEST_FIGURE) {
        return play(tokens);
    }
    let mut found = play_with(Replay { is_from_zero: true, ..Replay::default() }, tokens)?;
    found.notes.push(Note::FromZero);
    Ok(found)
}

fn play_with(mut replay: Replay, tokens: &[Token]) -> Result<Found, ReadError> {
    // A figure with a sign is no move, unless the dash is what separates them all.
    let is_dashed =
        tokens.len() > 2 && tokens[1..].iter().all(|it| it.is_signed() && it.is_like(&tokens[0]));
    for (index, token) in tokens.iter().enumerate() {
        let is_last = index + 1 == tokens.len();
        let result = match token.kind {
            Kind::Number(number) if tokens.len() > 1 && replay.count(number) => Ok(()),
            // The full stop ends the sentence.
            Kind::Number(_) if is_last && (!token.starts_line || replay.number == 0) => {
                replay.read(token.text)
            }
            Kind::Number(_) => Err(NotationFault::Numbering),
            _ if index > 0 && token.is_signed() && !is_dashed => {
                Err(NotationFault::NotAColumn('-'))
            }
            _ => replay.read(token.text),
        };
        result.map_err(|fault| replay.error(fault))?;
    }
    if replay.game.moves().is_empty() {
        return Err(NotationFault::Empty.into());
    }
    let lines = tokens.chunk_by(same_line).count();
    let note = match tokens.iter().find(|token| token.is_number()) {
        Some(number) => (!number.is_marked()).then_some(Note::RowNumbers),
        None => (lines > 1).then_some(Note::Joined(lines)),
    };
    let spans = tokens.iter().map(|it| it.start..it.start + it.text.len()).collect();
    Ok(Found { game: replay.game, notes: Vec::from_iter(note), spans })
}

/// The game that these words make, each of which is nothing but moves.
pub fn play_words(words: &[&str]) -> Result<Game, NotationError> {
    let mut replay = Replay::default();
    let read = words.iter().try_for_each(|word| replay.read(word));
    read.map_err(|fault| replay.error(fault)).map(|()| replay.game)
}

#[derive(Default)]
struct Replay {
    game: Game,
    style: Option<Kind>,
    is_from_zero: bool,
    /// The last move number in the text, such as the 2 of `2. e1`.
    number: usize,
    /// How many moves share a number, once the second has shown it.
    stride: Option<usize>,
}

impl Replay {
    fn error(&self, fault: NotationFault) -> NotationError {
        fault.at(self.game.moves().len() + 1)
    }

    /// Takes a move number if it is in place. Numbers count single moves, or pairs as in chess,
    /// where the second move may repeat its number: `1. d1 1... d2`.
    fn count(&mut self, number: usize) -> bool {
        let played = self.game.moves().len();
        let fits = |stride: &usize| {
            self.stride.is_none_or(|known| known == *stride)
                && number == played / stride + 1
                && number == self.number + usize::from(played.is_multiple_of(*stride))
        };
        let Some(stride) = [1, 2].into_iter().find(fits) else { return false };
        self.stride = (played > 0).then_some(stride);
        self.number = number;
        true
    }

    fn read(&mut self, word: &str) -> Result<(), NotationFault> {
        let mut chars = word.chars().peekable();
        while let Some(c) = chars.next() {
            let lettered = ('a'..='g').position(|letter| letter == c.to_ascii_lowercase());
            let digit = c.to_digit(10).and_then(|it| it.checked_sub((!self.is_from_zero).into()));
            let column = lettered.or(digit.map(|it| it as usize)).and_then(Column::from_index);
            let column = column.ok_or(NotationFault::NotAColumn(c))?;
            let row = lettered.and_then(|_| chars.next_if(char::is_ascii_digit)?.to_digit(10));
            let style = match (lettered, row) {
                (None, _) => Kind::Digits,
                (Some(_), None) => Kind::Letters,
                (Some(_), Some(_)) => Kind::Cells,
            };
            if *self.style.get_or_insert(style) != style {
                return Err(NotationFault::MixedStyles);
            }
            let landing = self.game.position().landing_cell(column).map(|cell| cell.row() + 1);
            self.game.position().play(column)?;
            match (row.map(|row| row as usize), landing) {
                (Some(written), Some(landing)) if written != landing => {
                    return Err(NotationFault::WrongRow { written, landing });
                }
                _ => self.game.play(column)?,
            }
        }
        Ok(())
    }
}
