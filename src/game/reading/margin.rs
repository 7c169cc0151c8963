//! What chats, logs and programs put before a line: `[25/12, 19:10] Ann: `, `<bob> `, `# `.

use std::ops::Range;

use super::characters::{blanked, is_punctuation, span_in};
use super::tokens::{self, Brackets, Kind, Token, is_clock, is_date, is_figure, may_be_date};

/// The stamps and names before moves, with the messages that hold none. In case that leaves nothing,
/// as it does of `Red 4 19:10`, the second list has only the stamps.
pub fn stamps(text: &str) -> (Vec<Range<usize>>, Vec<Range<usize>>) {
    // A stamp of any other make is known by being on every line, before two names.
    let heads: Vec<_> = text.lines().filter_map(split_at_name).map(|(head, _)| head).collect();
    let has_figures = |head: &&str| head.bytes().filter(u8::is_ascii_digit).count() >= 2;
    let names = heads.iter().map(|head| head.split_whitespace().last());
    let is_chat = heads.iter().all(has_figures) && names.clone().min() != names.max();

    let margin = |line| {
        let named = split_at_name(line);
        let head = named.map_or(line, |(head, _)| head);
        let stamp = stamp(head, named.is_some()).or(named.filter(|_| is_chat).map(|_| 0..0))?;
        // A telephone number may stand for the name, and moves may not.
        let name = head[stamp.end..].trim_start_matches(|c| c != '+' && is_punctuation(c));
        let is_moves =
            name.starts_with(char::is_numeric) && head[..head.len() - name.len()].ends_with(' ');
        let named = named.filter(|_| stamp.is_empty() || !is_moves);
        let message = named.map_or(&line[stamp.end..], |(_, message)| message);
        let said = tokens::split(message, Brackets::HoldRemarks);
        let end = match said[..] {
            _ if said.iter().any(Token::is_prose) && said.iter().all(is_spelt) => line.len(),
            [only] if only.move_count() == 1 => line.len() - message.len(),
            _ if name.starts_with('+') => line.len() - message.len(),
            _ => stamp.end,
        };
        Some((span_in(text, &line[..end]), span_in(text, &line[stamp])))
    };
    text.lines().filter_map(margin).unzip()
}

/// `text` without whatever stands before the rows of a picture, which have no colon and no time.
pub fn without_prefixes(text: &str) -> String {
    let margin = |line: &str| {
        let field = line.split_whitespace().next()?;
        let mark = match field.trim_start_matches(['#', '*', '%', '!']) {
            rest if rest.is_empty() || matches!(field.len(), 2..=5) => field,
            rest => &field[..field.len() - rest.len()],
        };
        let name = split_at_name(line).filter(|(_, row)| !row.contains(':'));
        let named = line.rfind(": ").max(name.map(|(head, _)| head.len())).map(|at| at + 1);
        let tagged = line.find("] ").filter(|&end| end > 2 && !line[..end].contains(','));
        named.max(tagged).max(stamp(line, false).map(|it| it.end)).or(Some(span_in(line, mark).end))
    };
    let margins = text.lines().filter_map(|line| Some(span_in(text, &line[..margin(line)?])));
    blanked(text, &margins.collect::<Vec<_>>())
}

fn is_spelt(token: &Token) -> bool {
    token.is_word() || (token.kind == Kind::Letters && token.text.len() > 1)
}

/// What stands before and after the first colon or bracket that could end a name.
fn split_at_name(line: &str) -> Option<(&str, &str)> {
    let name = line.find(char::is_alphanumeric)?;
    let is_in_figure = |at: usize| line.get(at - 1..at + 3).is_some_and(is_clock);
    let (at, _) = line.match_indices([':', '>']).find(|&(at, _)| at > name && !is_in_figure(at))?;
    Some((&line[..at], &line[at + 1..]))
}

/// The times and dates in `head`, unless moves come first. With no time or name, `4/4` is moves.
fn stamp(head: &str, is_named: bool) -> Option<Range<usize>> {
    let figures = head.split(|c| !is_figure(c)).map(|it| it.trim_matches(['.', '-', ':']));
    let is_stamp = is_named || figures.clone().any(is_clock);
    let mut parts =
        figures.filter(|it| is_stamp && (is_clock(it) || is_date(it) || may_be_date(it)));
    let first = span_in(head, parts.next()?);
    let end = parts.next_back().map_or(first.end, |last| span_in(head, last).end);
    // A day may stand beside its month.
    let before = tokens::split(&head[..first.start], Brackets::HoldTheGame);
    let is_day = |token: &Token| token.is_count() && before.iter().any(is_spelt);
    let mut others = before.iter().filter(|it| !it.is_word() && it.kind != Kind::Letters);
    (others.clone().count() <= 2 && others.all(is_day)).then_some(first.start..end)
}
