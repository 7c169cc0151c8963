//! Splits text into moves, move numbers and words.
//!
//! Results, dates, times, addresses and remarks in brackets make no token at all.

use super::characters::{is_punctuation, is_unspaced};

const RESULTS: [&str; 8] = ["1-0", "0-1", "1:0", "0:1", "1/2-1/2", "½-½", "0.5-0.5", "1/2"];
const LONGEST_REMARK: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// `4453`, or something like it with a slip: `4483`, `44x3`.
    Digits,
    /// `ddec`, which may also be a word such as `a` or `face`.
    Letters,
    /// `d1` or `d1d2`.
    Cells,
    /// The number of a move or a pair of moves.
    Number(usize),
    Word,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    pub line: usize,
    /// The punctuation on either side, as far as the next token or the line's end.
    pub before: &'a str,
    pub after: &'a str,
    pub starts_line: bool,
}

impl Token<'_> {
    pub fn is_moves(&self) -> bool {
        matches!(self.kind, Kind::Digits | Kind::Letters | Kind::Cells)
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    /// A word, other than a lone letter that is more likely a slip for a move: `h`, `h1`.
    pub fn is_prose(&self) -> bool {
        let is_slip = matches!(self.text.as_bytes(), [b'A'..=b'z'] | [b'A'..=b'z', b'0'..=b'9']);
        self.is_word() && (!is_slip || self.after.contains(':'))
    }

    pub fn may_be_word(&self) -> bool {
        matches!(self.text, "a" | "A" | "e" | "E") && self.after == " "
    }

    /// Whether it could be a score, or the number of a game.
    pub fn is_count(&self) -> bool {
        self.kind == Kind::Digits && self.text.len() <= 2
    }

    pub fn move_count(&self) -> usize {
        match self.kind {
            Kind::Digits | Kind::Letters => self.text.len(),
            Kind::Cells => self.text.len().div_ceil(2),
            Kind::Number(_) | Kind::Word => 0,
        }
    }

    /// Whether both could be items of one list.
    pub fn is_like(&self, other: &Self) -> bool {
        self.kind == other.kind && self.text.len() == other.text.len()
    }

    /// As in `4453 -2`, and unlike `4-2`, `4 - 2` or an item of a list.
    pub fn is_signed(&self) -> bool {
        let unsigned = self.before.strip_suffix(['-', '+']);
        let has_sign = unsigned.is_some_and(|gap| gap.ends_with([' ', '\t', ',', ';', '"', '|']));
        has_sign && self.kind == Kind::Digits && !self.starts_line
    }

    /// Whether it is written as a move number is: `2.`, `2)`, `2:`.
    pub fn is_marked(&self) -> bool {
        self.after.starts_with(['.', ')', ':', '…'])
    }
}

pub fn move_count(tokens: &[Token]) -> usize {
    tokens.iter().map(Token::move_count).sum()
}

pub fn same_line(a: &Token, b: &Token) -> bool {
    a.line == b.line
}

#[derive(Clone, Copy, PartialEq)]
pub enum Brackets {
    HoldRemarks,
    HoldTheGame,
}

pub fn split(text: &str, brackets: Brackets) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut line, mut start, mut gap_start) = (0, 0, 0);
    let is_gap = |c| c != '\n' && c != '(' && is_punctuation(c);
    while let Some(c) = text[start..].chars().next() {
        let (past, rest) = text.split_at(start);
        if let Some(skipped) = aside(past, rest, brackets).or((c == '\n').then_some("\n")) {
            line += usize::from(c == '\n');
            start += skipped.len();
            gap_start = start;
        } else if is_gap(c) || c == '(' {
            start += c.len_utf8();
        } else {
            let (word, rest) = rest.split_at(word_length(rest).max(c.len_utf8()));
            let after = &rest[..rest.find(|c| !is_gap(c)).unwrap_or(rest.len())];
            let before = &past[gap_start..];
            let starts_line = tokens.last().is_none_or(|last: &Token| last.line != line);
            let kind = kind(word, before, after);
            tokens.push(Token { kind, text: word, start, line, before, after, starts_line });
            start += word.len();
            gap_start = start;
        }
    }
    let mut last_number = 0;
    for line in tokens.chunk_by_mut(same_line) {
        find_short_words(line);
        find_numbers(line, &mut last_number);
    }
    tokens
}

/// What `rest` starts with, if that is never moves.
fn aside<'a>(past: &str, rest: &'a str, brackets: Brackets) -> Option<&'a str> {
    let within = |close: char| {
        let chars = rest.char_indices().take(LONGEST_REMARK);
        let (end, _) = chars.take_while(|&(_, c)| c != '\n').find(|&(_, c)| c == close)?;
        (brackets == Brackets::HoldRemarks).then(|| &rest[..=end])
    };
    match rest.chars().next()? {
        '(' => within(')'),
        '{' => within('}'),
        // A header, such as [Round "3"].
        '[' if rest[1..].starts_with(char::is_alphabetic) => {
            within(']').filter(|it| it.ends_with("\"]"))
        }
        'h' if rest.starts_with("http") => rest.split_whitespace().next(),
        '0'..='9' | '½' if !past.ends_with(is_figure) || past.ends_with(": ") => {
            let figure = &rest[..rest.find(|c| !is_figure(c)).unwrap_or(rest.len())];
            let figure = figure.trim_end_matches(['.', ':']);
            (RESULTS.contains(&figure) || is_clock(figure) || is_date(figure)).then_some(figure)
        }
        _ => None,
    }
}

pub fn is_figure(c: char) -> bool {
    c.is_ascii_digit() || "-/.:½".contains(c)
}

fn is_year(text: &str) -> bool {
    text.len() == 4 && matches!(text.parse(), Ok(1900..2100))
}

pub fn is_clock(figure: &str) -> bool {
    let (hours, rest) = figure.split_once(':').unwrap_or_default();
    let minutes = rest.bytes().take_while(u8::is_ascii_digit).count();
    hours.ends_with(|c: char| c.is_ascii_digit()) && minutes == 2
}

/// Two or three numbers that could be a date, or a time with a full stop, but could also be moves.
pub fn may_be_date(figure: &str) -> bool {
    let parts = figure.split(['-', '/', '.']).map(|it| it.parse().unwrap_or(u16::MAX));
    matches!(parts.take(4).collect::<Vec<_>>()[..], [..=31, ..60] | [..=31, ..60, ..100])
}

/// Nobody writes moves as `25/12`. With dashes and no year, 12-11-25 is three pairs of them.
pub fn is_date(figure: &str) -> bool {
    match figure.splitn(4, ['-', '/', '.']).collect::<Vec<_>>()[..] {
        [first, _, last] if is_year(first) || is_year(last) => true,
        [_, _, year] => may_be_date(figure) && year.len() == 2 && !figure.contains('-'),
        _ => may_be_date(figure) && figure.len() + usize::from(figure.contains('/')) > 4,
    }
}

fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    // A side and its move, as in `R4 Y4`.
    if matches!(bytes, [b'i'..=b'z' | b'I'..=b'Z', b'0'..=b'9', ..]) {
        return 1;
    }
    let unspaced = text.starts_with(is_unspaced);
    let is_between = |at: usize, is_kind: fn(&u8) -> bool| {
        at > 0 && is_kind(&bytes[at - 1]) && bytes.get(at + 1).is_some_and(is_kind)
    };
    let continues = |at, c: char| match c {
        '\'' => is_between(at, u8::is_ascii_alphabetic),
        '?' | '*' => is_between(at, u8::is_ascii_digit),
        char::REPLACEMENT_CHARACTER | '\u{300}'..='\u{36f}' => true,
        _ => c.is_alphanumeric() && is_unspaced(c) == unspaced,
    };
    text.char_indices().find(|&(at, c)| !continues(at, c)).map_or(text.len(), |(at, _)| at)
}

pub fn kind(word: &str, before: &str, after: &str) -> Kind {
    let count = |is_kind: fn(u8) -> bool| word.bytes().filter(|&byte| is_kind(byte)).count();
    let digits = count(|byte| byte.is_ascii_digit());
    let letters = count(|byte| matches!(byte, b'a'..=b'g' | b'A'..=b'G'));
    let is_label = digits == 0 && after.trim_start_matches([' ', '"']).starts_with(':');
    if is_label || is_year(word) || (before.ends_with('#') && before != "#") {
        Kind::Word
    } else if letters == word.len() {
        Kind::Letters
    } else if letters + digits == word.len() && word.starts_with(char::is_alphabetic) {
        Kind::Cells
    } else if 2 * digits > word.chars().count() {
        Kind::Digits
    } else {
        Kind::Word
    }
}

/// In the middle of a phrase, `a` and `e` are words: `a good game`, `Noir a joué`.
fn find_short_words(line: &mut [Token]) {
    for index in 1..line.len() {
        let (token, next) = (line[index - 1], line[index]);
        let is_led_in = token.starts_line || (line[index - 2].is_word() && token.before == " ");
        let leads_on = next.is_word() && next.text.starts_with(char::is_lowercase);
        if token.may_be_word() && is_led_in && leads_on {
            line[index - 1].kind = Kind::Word;
        }
    }
}

/// Tells move numbers from the end of a label (`Game 3:`) or of a sentence (`4453.`).
fn find_numbers(line: &mut [Token], last: &mut usize) {
    let is_prose = line.iter().any(Token::is_prose);
    for index in 0..line.len() {
        let token = line[index];
        if token.kind != Kind::Digits || !token.is_marked() {
            continue;
        }
        let number = token.text.parse().unwrap_or(usize::MAX);
        let ends_phrase = index > 0 && line[index - 1].is_word();
        let leads_moves = line.get(index + 1).is_some_and(|next| {
            next.is_moves() && (next.kind != Kind::Letters || !is_prose || number <= *last + 1)
        });
        let is_expected = number == *last + 1 || number == 1;
        let is_label = ends_phrase
            && !token.before.contains(':')
            && match token.after.starts_with(':') {
                true => leads_moves || token.text.len() <= 2,
                false => leads_moves && !is_expected && token.text.len() <= 2,
            };
        if is_label {
            line[index].kind = Kind::Word;
        } else if leads_moves || (is_expected && !ends_phrase) || (index == 0 && *last > 0) {
            line[index].kind = Kind::Number(number);
            *last = number.min(crate::game::CELLS);
        }
    }
}
