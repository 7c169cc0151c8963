//! A board whose cells are words: `Some(Red)`, `Cell.EMPTY`, `:blue_square:`, `"jaune"`.

use super::characters::span_in;
use super::rows::{BLANKS, Drawing, by_rows};
use crate::game::{CELLS, ROWS};

/// The 42 fields in a row that have no more than three names between them.
pub fn find(text: &str) -> Option<Drawing> {
    let fields = text.split(|c: char| c.is_whitespace() || ",;|[]{}<>".contains(c));
    // `:red::blue:` is two cells, and `Cell::Red` is one.
    let fields = fields.flat_map(|it| it.split(if it.starts_with(':') { "::" } else { " " }));
    let is_cell = |field: &&str| matches!(field.len(), 1 | 2) || !last_word(field).is_empty();
    let (fields, words): (Vec<_>, Vec<_>) =
        fields.filter(is_cell).map(|it| (it, last_word(it))).unzip();
    let boards = words.windows(CELLS).enumerate().filter_map(|(at, it)| Some((at, names(it)?)));
    let (at, names) = boards.min_by_key(|(_, names)| names.len())?;

    let mut symbols = Vec::new();
    for name in names.iter().map(|name| name.to_uppercase()) {
        let blank = (name.is_empty() || BLANKS.contains(&&*name)).then_some('.');
        let number = name.chars().last().filter(char::is_ascii_digit);
        symbols.push(
            blank.or(number).into_iter().chain(name.chars()).find(|it| !symbols.contains(it))?,
        );
    }
    let cells =
        words[at..].iter().map_while(|word| Some(symbols[names.iter().position(|it| it == word)?]));
    let cells: Vec<_> = cells.collect();
    let [first, sixth, last] = [0, ROWS - 1, CELLS - 1].map(|it| span_in(text, fields[at + it]));
    let is_by_column = text[sixth.end..].trim_start().starts_with(']');
    let spans = Vec::from_iter(Some(first.start..last.end));
    (cells.len() == CELLS).then(|| Drawing { cells: by_rows(cells, is_by_column), spans })
}

fn last_word(field: &str) -> &str {
    field.rsplit(|c: char| !c.is_alphanumeric() && c != '_').find(|it| !it.is_empty()).unwrap_or("")
}

fn names<'a>(words: &[&'a str]) -> Option<Vec<&'a str>> {
    let mut names = Vec::new();
    let mut count = |&word| {
        names.extend((!names.contains(&word)).then_some(word));
        names.len()
    };
    let is_word = |name: &&str| name.chars().count() > 1 && name.contains(char::is_alphabetic);
    (words.iter().all(|word| count(word) <= 3) && names.iter().any(is_word)).then_some(names)
}
