//! Sets aside the fields of a table that hold no moves: row numbers, players and rows.

use super::characters::span_in;
use super::tokens::{Kind, Token, same_line};

/// How the heading over the moves starts, in the app's languages.
const HEADINGS: [&str; 8] = ["col", "spalte", "kol", "столб", "колон", "列", "عمود", "العمود"];

type Tokens<'a> = Vec<Token<'a>>;

/// The tokens that remain, in each way that the text can be read. The likeliest comes first.
pub fn readings<'a>(text: &str, tokens: Tokens<'a>) -> Vec<Tokens<'a>> {
    let headed = under_heading(text, &tokens).map(|column| vec![column]);
    headed.or_else(|| numbered_rows(&tokens)).unwrap_or_else(|| vec![tokens])
}

/// Where one of several headings says "column", the field under it in each row.
fn under_heading<'a>(text: &str, tokens: &[Token<'a>]) -> Option<Tokens<'a>> {
    let is_heading = |token: &Token| {
        let word = token.text.to_lowercase();
        let is_colour = word.starts_with("color") || word.starts_with("colou") || word == "kolor";
        HEADINGS.iter().any(|start| word.starts_with(start)) && !is_colour
    };
    let lines: Vec<_> = text.split('\n').collect();
    let mut rows = tokens.chunk_by(same_line);
    let header = rows.find(|row| row.iter().any(is_heading))?;
    let mut headings = header.iter().filter(|token| is_heading(token));
    let heading = headings.next()?;
    if headings.next().is_some() || header.iter().any(|token| token.kind == Kind::Digits) {
        return None;
    }
    let separator = "\t;|,".chars().find(|&c| lines[heading.line].contains(c)).unwrap_or(' ');
    let fields = |line: usize| -> Vec<_> {
        let fields = lines[line].split(separator).filter(|it| separator != ' ' || !it.is_empty());
        fields.map(|field| span_in(text, field)).collect()
    };
    let headed = fields(heading.line);
    let index = headed.iter().position(|field| field.contains(&heading.start))?;

    let (mut moves, mut numbers) = (Vec::new(), Vec::new());
    for row in rows {
        let fields = fields(row[0].line);
        let field = fields.get(index).filter(|_| fields.len() == headed.len());
        let is_inside = |token: &&Token| field.is_some_and(|field| field.contains(&token.start));
        match row.iter().filter(is_inside).collect::<Vec<_>>()[..] {
            [&token] if token.move_count() == 1 => moves.push(token),
            // A remark or a result may close the table.
            [] | [Token { kind: Kind::Word, .. }, ..]
                if row[0].is_word() || (field.is_some() && separator != ' ') =>
            {
                continue;
            }
            _ => return None,
        }
        numbers.extend(row[0].text.parse::<u8>().ok().filter(|_| index > 0));
    }
    // A first field that is not the side counts the rows, so one is missing or out of order.
    let counts = numbers.iter().any(|&number| number > 2);
    let skips = numbers.windows(2).any(|pair| !matches!(pair[1].checked_sub(pair[0]), Some(0 | 1)));
    (headed.len() > 1 && !moves.is_empty() && !(counts && skips)).then_some(moves)
}

/// Lines that start with 1, 2, 3 and so on, or with 0, 1, 2, before one or two fields of moves.
fn numbered_rows<'a>(tokens: &[Token<'a>]) -> Option<Vec<Tokens<'a>>> {
    let has_more = |line: &[Token]| line.len() == 1 || line[1..].iter().any(Token::is_moves);
    let lines = tokens.chunk_by(same_line).filter(|it| it[0].kind == Kind::Digits && has_more(it));
    let rows: Vec<Tokens> = lines
        .clone()
        .map(|line| line.iter().filter(|it| !it.is_word()).copied().collect())
        .collect();
    let counters = rows.iter().map(|row| row[0].text.parse().ok()).collect::<Option<Vec<u8>>>()?;
    let (counter, field) = (rows.first()?[0], *rows[0].get(1)?);
    let is_headed = tokens.iter().filter(|it| it.line + 1 == counter.line).count() >= rows[0].len();
    let is_narrow = rows.iter().all(|row| row.len() <= 3);
    let is_surely_table = lines.flatten().any(|it| it.is_prose() || it.kind == Kind::Cells)
        || field.kind == Kind::Letters
        || (counter.after.contains(['\t', '|']) && is_narrow);
    // A table that skips a number is refused for it, not read as something else.
    let steps = |pair: &[u8]| pair[0] < pair[1] && (pair[1] - pair[0] == 1 || is_surely_table);
    let is_table = match &rows[..] {
        [_, second, ..] => is_surely_table || (is_narrow && second.len() > 1),
        _ => is_headed && is_narrow,
    };
    if !is_table || counters[0] > 1 || !counters.windows(2).all(steps) || field.move_count() > 2 {
        return None;
    }

    let mut numbered = tokens.to_vec();
    for (row, &counter) in rows.iter().zip(&counters) {
        let index = tokens.partition_point(|token| token.start < row[0].start);
        numbered[index].kind = Kind::Number(usize::from(counter - counters[0]) + 1);
    }
    let narrower = spare_field(&rows).map(|spare| {
        let is_kept = |token: &&Token| spare.iter().all(|it| it.start != token.start);
        numbered.iter().filter(is_kept).copied().collect()
    });
    // A few short rows are as likely to be pairs of moves, of which Black's are 1, 2 and 3.
    let is_few = rows.len() <= 3 || rows.iter().any(|row| row.len() == 1);
    let is_pairs = is_few && rows[0].len() == 2 && (counter.after.trim().is_empty() || !is_headed);
    let plain = ((is_pairs && !is_surely_table) || rows.len() == 1).then(|| tokens.to_vec());
    Some([Some(numbered), narrower, plain].into_iter().flatten().collect())
}

/// One of two fields, if it could name the side, 1 or 2, or the row that the other's disc lands in.
fn spare_field<'a>(rows: &[Tokens<'a>]) -> Option<Tokens<'a>> {
    let pairs = rows.iter().map(|row| Some((*row.get(1)?, *row.get(2)?)));
    let (left, right): (Tokens, Tokens) = pairs.collect::<Option<_>>()?;
    let is_sides = |field: &Tokens| {
        field.iter().zip(["1", "2"].iter().cycle()).all(|(token, side)| token.text == *side)
    };
    let row = |index: usize| left[..=index].iter().filter(|it| it.text == left[index].text).count();
    let is_rows = right.iter().enumerate().all(|(index, it)| it.text.parse() == Ok(row(index)));
    if is_rows || is_sides(&right) { Some(right) } else { is_sides(&left).then_some(left) }
}
