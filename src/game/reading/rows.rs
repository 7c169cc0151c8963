//! Finds the cells of a picture in a text, whatever frames them.

use std::ops::Range;

use super::account::ReadError;
use super::characters::span_in;
use crate::game::{CELLS, COLUMNS, ROWS};

/// What a cell may be drawn with: those that move first, those that move second, the empty ones.
pub const SYMBOLS: &str = "X❌R🔴🟥B⚫●⬛■1Y🟡🟨🔵🟦🟢🟩🟠🟧🟣🟪2−WO⭕○◯⚪⬜□🔲🔳◻◼▫▪#@*E0-_•・·. ";
/// The cells of arrays and chats that take more than a character.
pub const BLANKS: [&str; 5] = ["NULL", "NIL", "NONE", "EMPTY", "UNDEFINED"];
const COLOURS: [&str; 4] = ["RED", "YELLOW", "BLACK", "WHITE"];
const QUOTED_BLANKS: [&str; 4] = ["\"\"", "\" \"", "''", "' '"];
/// So many lines of nothing but cells are a picture, if perhaps a faulty one.
const FEWEST_ROWS: usize = 3;

pub struct Drawing {
    /// Row by row, in the order of the text.
    pub cells: Vec<char>,
    pub spans: Vec<Range<usize>>,
}

/// `None` if the text has no picture.
pub fn find(text: &str) -> Option<Result<Drawing, ReadError>> {
    let bracketed = text.find('[').and_then(|start| text.get(start..=text.rfind(']')?));
    let values = text.lines().filter_map(|line| line.rsplit([':', '=']).next());
    let mut arrays = values.filter_map(|part| array(text, part));
    match (arrays.next(), arrays.next()) {
        (Some(_), Some(_)) => Some(Err(ReadError::NotABoard)),
        (first, _) => first.or_else(|| array(text, bracketed?)).map(Ok).or_else(|| drawn(text)),
    }
}

/// `part` with one character for each cell, in capitals.
fn spelt(part: &str) -> String {
    let fold = |c: char| match c {
        '×' | '✕' | 'х' | 'Х' => 'X',
        'о' | 'О' | '〇' => 'O',
        _ => c.to_ascii_uppercase(),
    };
    let part: String = part.chars().map(fold).collect();
    let part = COLOURS.iter().fold(part, |part, name| part.replace(name, &name[..1]));
    let blanks = QUOTED_BLANKS.iter().filter(|_| part.contains(',')).chain(&BLANKS);
    let part = blanks.fold(part.clone(), |part, blank| part.replace(blank, "."));
    // The sides may be 1 and -1, but in `--12---` the dashes are empty cells.
    let has_dashes = ["--", "2"].iter().any(|it| part.contains(it));
    if has_dashes { part } else { part.replace("-1", "−") }
}

fn is_frame(c: char) -> bool {
    matches!(c, '─'..='╿') || " \t\n|[](){},;:\"'`/+=>".contains(c)
}

fn symbols(part: &str) -> Vec<char> {
    part.chars().filter(|&c| !is_frame(c)).collect()
}

fn are_cells(symbols: &[char]) -> bool {
    symbols.iter().all(|&c| SYMBOLS.contains(c))
}

/// Lines, and lists of moves, are not pictures however long they are.
fn has_discs_and_more(cells: &[char]) -> bool {
    cells.iter().any(|&c| c != cells[0]) && cells.iter().any(|&c| !"12BE-".contains(c))
}

/// All the cells in one piece of text: flat, as six rows or as seven columns.
fn array(text: &str, part: &str) -> Option<Drawing> {
    let spelt = spelt(part);
    let whole_numbers = spelt.replace(".0", "").replace('.', "");
    let (spelt, cells) = [spelt, whole_numbers].into_iter().find_map(|spelt| {
        let cells = symbols(&spelt);
        (cells.len() == CELLS && are_cells(&cells)).then_some((spelt, cells))
    })?;
    let is_rule = cells.iter().all(|&c| c == cells[0]) && cells[0] != '0' && !part.contains(',');
    let is_by_column = spelt.split([']', '/']).next().is_some_and(|it| symbols(it).len() == ROWS);
    let cells = by_rows(cells, is_by_column);
    (!is_rule).then(|| Drawing { cells, spans: Vec::from_iter(Some(span_in(text, part))) })
}

pub fn by_rows(cells: Vec<char>, is_by_column: bool) -> Vec<char> {
    let transposed = |index| cells[index % COLUMNS * ROWS + index / COLUMNS];
    if is_by_column { (0..CELLS).map(transposed).collect() } else { cells }
}

/// A picture with a line to each row.
fn drawn(text: &str) -> Option<Result<Drawing, ReadError>> {
    let (mut rows, mut spans) = (Vec::new(), Vec::new());
    for line in text.lines() {
        let spelt = spelt(line);
        let symbols = symbols(&spelt);
        let ruler: String = symbols.iter().filter(|c| c.is_alphanumeric()).take(8).collect();
        if !["1234567", "0123456", "ABCDEFG"].contains(&&*ruler) {
            let Some(row) = row(&spelt, symbols) else { continue };
            rows.push(row);
        }
        spans.push(span_in(text, line));
    }
    let is_rule = |row: &Vec<char>| row.iter().all(|c| "-_#*".contains(*c) && *c == row[0]);
    rows.retain(|row| row.len() == COLUMNS || !is_rule(row));
    let is_full_board = rows.len() == ROWS && rows.iter().all(|row| row.len() == COLUMNS);
    if !is_full_board && (rows.len() < FEWEST_ROWS || !has_discs_and_more(&rows.concat())) {
        return None;
    }
    // A rule of seven dashes looks like an empty row, until there are too many.
    let is_used = |c| rows.iter().any(|row| !is_rule(row) && row.contains(&c));
    let has_other_empty = ['.', '0', ' ', '·'].into_iter().any(is_used);
    if rows.len() > ROWS || has_other_empty {
        let used: Vec<_> = "-_#*".chars().filter(|&c| is_used(c)).collect();
        rows.retain(|row| !is_rule(row) || used.contains(&row[0]));
    }
    let is_board = rows.len() == ROWS && rows.iter().all(|row| row.len() == COLUMNS);
    Some(if is_board {
        Ok(Drawing { cells: rows.concat(), spans })
    } else {
        Err(ReadError::NotABoard)
    })
}

/// The cells of a line that has nothing else but a frame and perhaps the row's name.
fn row(line: &str, symbols: Vec<char>) -> Option<Vec<char>> {
    let is_name = |c: &char| matches!(c, '0'..='6' | 'A'..='F');
    // In a row of digits, only a bar or a colon tells the name from an eighth cell.
    let is_named = |name: &char, cells: &[char]| {
        let is_set_off = !cells.contains(&'0') || line.contains(['|', ':']);
        cells.len() == COLUMNS && is_name(name) && is_set_off
    };
    let unnamed = match &symbols[..] {
        [name, cells @ .., again] if name == again && is_named(name, cells) => cells,
        [name, cells @ ..] if is_named(name, cells) => cells,
        [cells @ .., name] if is_named(name, cells) => cells,
        cells => cells,
    };
    let row = with_blanks(line).filter(|row| are_cells(row)).unwrap_or_else(|| unnamed.to_vec());
    (row.len() >= COLUMNS - 1 && are_cells(&row)).then_some(row)
}

/// A row whose empty cells are blank: `| | |X|`, `,,X,`, `[ ][X]` or `|    X O      |`.
fn with_blanks(line: &str) -> Option<Vec<char>> {
    let between = |open: char, close: char| line.get(line.find(open)? + 1..line.rfind(close)?);
    let cell = |field: &str| match symbols(field)[..] {
        [] => Some(' '),
        [symbol] => Some(symbol),
        _ => None,
    };
    let barred = between('|', '|');
    let lists = [(barred, '|'), (between('[', ']'), ']')];
    let lists = lists.into_iter().chain("\t,;|".chars().map(|separator| (Some(line), separator)));
    let mut rows = lists.filter_map(|(list, separator)| list?.split(separator).map(cell).collect());
    rows.find(|row: &Vec<_>| row.len() == COLUMNS).or_else(|| {
        let inside: Vec<_> = barred?.chars().collect();
        let (margin, step) = match inside.len() {
            7 => (0, 1),
            13 => (0, 2),
            15 => (1, 2),
            21 => (1, 3),
            _ => return None,
        };
        let is_aligned = inside.iter().enumerate().all(|(at, &c)| c == ' ' || at % step == margin);
        is_aligned.then(|| inside[margin..].iter().step_by(step).copied().collect())
    })
}
