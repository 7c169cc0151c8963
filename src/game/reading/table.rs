//! Sets aside the fields of a table that hold no moves: row numbers, players, rows and scores.

use super::characters::span_in;
use super::replay;
use super::tokens::{Kind, Token, same_line};

/// How the heading over the moves starts, in the app's languages.
const HEADINGS: [&str; 14] = [
    "col",
    "Col",
    "COL",
    "spalte",
    "Spalte",
    "kol",
    "Kol",
    "столб",
    "Столб",
    "колон",
    "Колон",
    "列",
    "عمود",
    "العمود",
];
const HIGHEST_SCORE: u8 = 18;

type Tokens<'a> = Vec<Token<'a>>;

/// The tokens that remain, in each way that the text can be read. The likeliest comes first.
pub fn readings<'a>(text: &str, tokens: Tokens<'a>) -> Vec<Tokens<'a>> {
    under_heading(text, &tokens)
        .map(|column| vec![column])
        .or_else(|| numbered_rows(&tokens))
        .or_else(|| numbered_later(&tokens))
        .or_else(|| numbered_across(&tokens))
        .or_else(|| scored_positions(&tokens))
        .unwrap_or_else(|| vec![tokens])
}

/// Where one of several headings says "column", the field under it in each row.
fn under_heading<'a>(text: &str, tokens: &[Token<'a>]) -> Option<Tokens<'a>> {
    let is_heading = |token: &Token| {
        let is_colour = ["olo", "OLO"].iter().any(|it| token.text.get(1..4) == Some(it))
            && token.text.get(4..5).is_some_and(|next| "rRuU".contains(next));
        HEADINGS.iter().any(|start| token.text.starts_with(start)) && !is_colour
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

/// A line that may be a row: any words, a number that may count it, and its other fields.
struct Row<'t, 'a> {
    words: &'t [Token<'a>],
    counter: Token<'a>,
    fields: Tokens<'a>,
    has_prose: bool,
}

impl<'t, 'a> Row<'t, 'a> {
    fn of(line: &'t [Token<'a>]) -> Option<Self> {
        let (words, rest) = line.split_at(line.iter().position(|token| !token.is_word())?);
        let fields: Tokens = rest[1..].iter().filter(|token| !token.is_word()).copied().collect();
        let has_prose = line.iter().any(Token::is_word);
        let is_row = rest[0].kind == Kind::Digits && !(fields.is_empty() && has_prose);
        is_row.then_some(Self { words, counter: rest[0], fields, has_prose })
    }

    fn is_like(&self, other: &Self) -> bool {
        self.words.iter().map(|word| word.text).eq(other.words.iter().map(|word| word.text))
    }
}

/// Lines that start with 1, 2, 3 and so on, or with 0, 1, 2.
fn numbered_rows<'a>(tokens: &[Token<'a>]) -> Option<Vec<Tokens<'a>>> {
    let rows: Vec<_> = tokens.chunk_by(same_line).filter_map(Row::of).collect();
    let rows = rows.chunk_by(Row::is_like).max_by_key(|rows| rows.len())?;
    let counters = rows.iter().map(|row| row.counter.text.parse().ok());
    let counters: Vec<u8> = counters.collect::<Option<_>>()?;
    let above = tokens.iter().filter(|token| token.line + 1 == rows[0].counter.line);
    let is_spaced = rows[0].counter.after.trim().is_empty();
    let is_headed = above.count() > rows[0].fields.len() && rows[0].words.is_empty();
    let is_narrow = rows.iter().all(|row| row.fields.len() <= 2);
    let is_surely_table = rows[0].has_prose
        || (rows[0].counter.after.contains(['\t', '|']) && is_narrow)
        || rows[0].fields.iter().any(|field| field.kind != Kind::Digits);
    // A table that skips a number is refused for it, not read as something else.
    let steps = |pair: &[u8]| pair[0] < pair[1] && (pair[1] - pair[0] == 1 || is_surely_table);
    if counters[0] > 1 || !counters.windows(2).all(steps) || rows[0].fields.is_empty() {
        return None;
    }
    let is_long = rows.get(1).is_some_and(|row| !row.fields.is_empty());
    let is_table = match rows {
        [_] => is_headed && is_narrow,
        _ => is_surely_table || (is_narrow && is_long),
    };
    if !is_table || rows[0].fields[0].move_count() > 2 {
        return None;
    }

    let mut numbered = tokens.to_vec();
    for (row, &counter) in rows.iter().zip(&counters) {
        let index = tokens.partition_point(|token| token.start < row.counter.start);
        numbered[index].kind = Kind::Number(usize::from(counter - counters[0]) + 1);
    }
    let mut readings = Vec::from_iter(spare_field(rows).map(|spare| without(&numbered, &spare)));
    readings.insert(0, numbered);
    // A few short rows are as likely to be pairs of moves, of which Black's are 1, 2 and 3.
    let is_few = rows.len() <= 3 || rows.iter().any(|row| row.fields.is_empty());
    let is_pairs = is_few && rows[0].fields.len() == 1 && (is_spaced || !is_headed);
    if (is_pairs && !is_surely_table) || rows.len() == 1 {
        readings.push(tokens.to_vec());
    }
    Some(readings)
}

/// One of two fields, if it could name the side, 1 or 2, or the row that the other's disc lands in.
fn spare_field<'a>(rows: &[Row<'_, 'a>]) -> Option<Tokens<'a>> {
    let pairs = rows.iter().map(|row| Some((*row.fields.first()?, *row.fields.get(1)?)));
    let (left, right): (Tokens, Tokens) = pairs.collect::<Option<_>>()?;
    let is_sides = |field: &Tokens| {
        field.iter().zip(["1", "2"].iter().cycle()).all(|(token, side)| token.text == *side)
    };
    let is_rows = replay::play(&left).is_ok_and(|found| {
        let landings = found.game.positions().zip(found.game.moves());
        let rows =
            landings.map(|(position, &column)| Some(position.landing_cell(column)?.row() + 1));
        rows.eq(right.iter().map(|token| token.text.parse().ok()))
    });
    if is_rows || is_sides(&right) { Some(right) } else { is_sides(&left).then_some(left) }
}

/// Rows in which some later field counts 1, 2, 3, as moves may also do.
fn numbered_later<'a>(tokens: &[Token<'a>]) -> Option<Vec<Tokens<'a>>> {
    let is_row = |row: &&[Token]| row.iter().all(|token| token.kind == Kind::Digits);
    let rows: Vec<_> = tokens.chunk_by(same_line).filter(is_row).collect();
    let counters = |field: usize| -> Option<Tokens> {
        let counts = |(row, number): (&&[Token<'a>], usize)| {
            row.get(field).copied().filter(|it| row.len() <= 3 && it.text.parse() == Ok(number))
        };
        rows.iter().zip(1..).map(counts).collect()
    };
    let counters = (1..3).find_map(counters).filter(|counters| counters.len() >= 3)?;
    Some(vec![without(tokens, &counters), tokens.to_vec()])
}

/// A line of 1, 2, 3 and so on, over a line of as many moves.
fn numbered_across<'a>(tokens: &[Token<'a>]) -> Option<Vec<Tokens<'a>>> {
    let fields: Tokens = tokens.iter().filter(|token| !token.is_word()).copied().collect();
    let (upper, lower) = fields.split_at(fields.len() / 2);
    let counts = upper.iter().zip(1..).all(|(token, number)| token.text.parse() == Ok(number));
    let is_table =
        upper.len() >= 3 && fields.chunk_by(same_line).map(<[_]>::len).eq([lower.len(); 2]);
    let is_headed = is_table && tokens.iter().any(|it| it.is_word() && same_line(it, &upper[0]));
    let plain = (!is_headed).then(|| tokens.to_vec());
    (is_table && counts).then(|| [without(tokens, upper)].into_iter().chain(plain).collect())
}

/// Lines as solvers print them: a position, its score and perhaps more figures.
fn scored_positions<'a>(tokens: &[Token<'a>]) -> Option<Vec<Tokens<'a>>> {
    let is_score = |token: &Token| token.text.parse().is_ok_and(|it: u8| it <= HIGHEST_SCORE);
    let mut figures = Vec::new();
    for line in tokens.chunk_by(same_line) {
        let last = line.len() - 1;
        match line {
            [moves, score, ..]
                if moves.kind == Kind::Digits && moves.move_count() >= 3 && is_score(score) =>
            {
                figures.extend(line[1..].iter().take_while(|token| token.kind == Kind::Digits));
            }
            _ if line.iter().position(Token::is_signed) == Some(last)
                && tokens.len() == line.len() =>
            {
                figures.push(line[last]);
            }
            _ => {}
        }
    }
    let mut readings = vec![without(tokens, &figures)];
    if !figures.iter().any(Token::is_signed) {
        readings.push(tokens.to_vec());
    }
    (!figures.is_empty()).then_some(readings)
}

/// Both are in the order of the text.
fn without<'a>(tokens: &[Token<'a>], spare: &[Token]) -> Tokens<'a> {
    let is_kept = |token: &&Token| spare.binary_search_by_key(&token.start, |it| it.start).is_err();
    tokens.iter().filter(is_kept).copied().collect()
}
