//! A game as people type or paste it.

use super::{Column, Game, NotationError, NotationFault};

const OWN_LINK: &str = "#/game/";
const SOLVER_LINKS: [&str; 2] = ["?pos=", "&pos="];

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Digits,
    Letters,
    Cells,
}

impl Game {
    /// The longest text that [`from_pasted`](Self::from_pasted) reads.
    pub const MAX_PASTED_BYTES: usize = 64 * 1024;

    /// Reads columns as digits (`4453`), letters (`d d e c`) or cells (`1. d1 d2 2. e1`), with or
    /// without separators, or finds them in a link (`#/game/4453`, `?pos=4453`).
    ///
    /// # Errors
    ///
    /// With the first move that is illegal, unknown or could mean two things.
    pub fn from_pasted(text: &str) -> Result<Self, NotationError> {
        let mut reader = Reader::default();
        let result = if text.len() > Self::MAX_PASTED_BYTES {
            Err(NotationFault::TooLong)
        } else {
            let text: String = text.chars().filter_map(plain).collect();
            reader.read(linked_moves(&text).unwrap_or(&text).trim())
        };
        match result {
            Ok(()) => Ok(reader.game),
            Err(fault) => Err(NotationError { move_number: reader.game.moves().len() + 1, fault }),
        }
    }
}

/// The ASCII that a character stands for, or `None` if it is invisible.
fn plain(c: char) -> Option<char> {
    let shifted = |from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32);
    match c {
        '\u{feff}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}' => None,
        '！'..='～' => shifted('！', '!'),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '、' | '،' => Some(','),
        '‘' | '’' | '“' | '”' | '«' | '»' => Some('"'),
        _ => Some(c),
    }
}

fn linked_moves(text: &str) -> Option<&str> {
    let (_, rest) =
        [OWN_LINK].iter().chain(&SOLVER_LINKS).find_map(|mark| text.split_once(mark))?;
    let link_ends = |c: char| c.is_whitespace() || "&#?/)>\"'".contains(c);
    match rest.split(link_ends).next()?.trim_end_matches(['.', ',', '!']) {
        "" => Some("-"),
        moves => Some(moves),
    }
}

#[derive(Default)]
struct Reader {
    game: Game,
    style: Option<Style>,
    /// The last move number in the text, such as the 2 of `2. e1`.
    number: usize,
}

impl Reader {
    fn read(&mut self, text: &str) -> Result<(), NotationFault> {
        let separates = |c: char| c.is_whitespace() || ",;-\"'[]".contains(c);
        for word in text.split(separates) {
            let word = self.skip_move_number(word)?;
            self.read_moves(word)?;
        }
        match self.game.moves().len() {
            0 if text != "-" => Err(NotationFault::Empty),
            _ => Ok(()),
        }
    }

    /// Numbers count either pairs of moves, as in chess, or single moves.
    fn skip_move_number<'a>(&mut self, word: &'a str) -> Result<&'a str, NotationFault> {
        let Some((number, rest)) = word.split_once(['.', ')']) else { return Ok(word) };
        if number.is_empty() || !number.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(word);
        }
        let is_in_place = [self.number, 2 * self.number].contains(&self.game.moves().len());
        self.number += 1;
        if number.parse() == Ok(self.number) && is_in_place && !rest.contains('.') {
            Ok(rest)
        } else {
            Err(NotationFault::Numbering)
        }
    }

    fn read_moves(&mut self, word: &str) -> Result<(), NotationFault> {
        let mut chars = word.chars().peekable();
        while let Some(c) = chars.next() {
            let lettered = ('a'..='g').position(|letter| letter == c.to_ascii_lowercase());
            let column = lettered.and_then(Column::from_index).or(Column::from_digit(c));
            let column = column.ok_or(NotationFault::NotAColumn(c))?;
            let row = lettered.and_then(|_| chars.next_if(char::is_ascii_digit)?.to_digit(10));
            let style = match (lettered, row) {
                (None, _) => Style::Digits,
                (Some(_), None) => Style::Letters,
                (Some(_), Some(_)) => Style::Cells,
            };
            if *self.style.get_or_insert(style) != style {
                return Err(NotationFault::MixedStyles);
            }
            self.play(column, row.map(|row| row as usize))?;
        }
        Ok(())
    }

    fn play(&mut self, column: Column, row: Option<usize>) -> Result<(), NotationFault> {
        let position = self.game.position();
        position.play(column)?;
        match (row, position.landing_cell(column).map(|cell| cell.row() + 1)) {
            (Some(written), Some(landing)) if written != landing => {
                Err(NotationFault::WrongRow { written, landing })
            }
            _ => Ok(self.game.play(column)?),
        }
    }
}
