//! Finds the game among words.
//!
//! Words break the moves into runs. Every run that could be a game is read, and all must agree.

use std::{cmp::Reverse, ops::Range};

use super::account::{Found, Note, ReadError, the_only};
use super::labels;
use super::replay::{LONGEST_FIGURE, Play};
use super::tokens::{Kind, Token, move_count, same_line};
use crate::game::CELLS;

/// Fewer moves than this, among words, are more likely a count, a score or a word.
const FEWEST_MOVES: usize = 3;

struct Run<'a> {
    /// Where it lies among all the tokens.
    range: Range<usize>,
    tokens: Vec<Token<'a>>,
    is_game: bool,
    /// Whether it may go on from one line to the next.
    wraps: bool,
}

pub fn read(tokens: &[Token], play: Play) -> Result<Found, ReadError> {
    let mut runs = runs(tokens);
    let mut games = Vec::new();
    if let Some((range, lists)) = labels::list(tokens) {
        runs.retain(|run| run.range.end <= range.start || range.end <= run.range.start);
        games.push(the_only(lists.iter().map(|list| play(list))).map(|mut found| {
            found.notes.retain(|note| !matches!(note, Note::Joined(_)));
            found
        }));
    }
    let mut rivals: Vec<_> = (0..runs.len()).filter(|&index| runs[index].is_game).collect();
    rivals.sort_by_key(|&index| Reverse(move_count(&runs[index].tokens)));
    games.extend(rivals.into_iter().map(|index| read_run(&runs, index, play)));
    if games.is_empty() {
        // `Red: 4, Yellow: 4` is two moves, or a heading and one.
        let few: Vec<_> =
            runs.iter().map(|run| &run.tokens[..]).filter(|it| is_named(it)).collect();
        let together = few.concat();
        games.extend(few.iter().take(1).chain([&&together[..]]).chain(&few).map(|it| play(it)));
    }
    // A slip in the longest is reported, not passed over for something shorter.
    games[0].as_ref().map_err(Clone::clone)?;
    the_only(games)
}

fn is_numbered(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| pair[0].is_number() && pair[1].is_moves())
}

/// Whether a colon leads up to these moves, or they are cells, which no word or count looks like.
fn is_named(part: &[Token]) -> bool {
    let has_colon = !part[0].starts_line && part[0].before.contains([':', '=']);
    let is_article = part.len() == 1 && part[0].may_be_word();
    (has_colon && !is_article) || (part[0].kind == Kind::Cells && move_count(part) > 1)
}

/// Among words, `face` is a word and `1500` a rating.
fn is_game(part: &[Token]) -> bool {
    let is_spaced = part.iter().filter(|token| token.text.len() == 1).count() >= FEWEST_MOVES;
    let is_other = match part[0].kind {
        Kind::Letters => !is_spaced && !is_named(part),
        _ => {
            part.len() == 1
                && move_count(part) <= LONGEST_FIGURE
                && part[0].text.contains(['0', '8', '9'])
        }
    };
    is_numbered(part) || (move_count(part) >= FEWEST_MOVES && !is_other)
}

fn runs<'a>(tokens: &[Token<'a>]) -> Vec<Run<'a>> {
    let (mut runs, mut end) = (Vec::new(), 0);
    for line in tokens.chunk_by(same_line) {
        let is_bare = !line.iter().any(Token::is_prose) && !line.iter().all(Token::is_word);
        let is_letters = |token: &Token| token.kind == Kind::Letters;
        let belong = |a: &Token, b: &Token| {
            let is_one_style = is_letters(a) == is_letters(b) || a.is_number() || b.is_number();
            is_bare || (!a.is_word() && !b.is_word() && is_one_style)
        };
        for part in line.chunk_by(belong) {
            let range = end..end + part.len();
            end = range.end;
            let is_game = is_bare || is_game(part);
            let is_set_off = part[0].starts_line || is_named(part);
            let is_long = part.len() > 1 || (is_set_off && move_count(part) > LONGEST_FIGURE);
            let wraps = is_bare || (is_game && is_long);
            if is_bare || !part[0].is_word() {
                add(&mut runs, Run { range, tokens: part.to_vec(), is_game, wraps });
            }
        }
    }
    runs
}

/// A run goes on over the end of a line, and over any remark if its numbering does.
fn add<'a>(runs: &mut Vec<Run<'a>>, run: Run<'a>) {
    let counts_on = matches!(run.tokens[0].kind, Kind::Number(2..)) && is_numbered(&run.tokens);
    let leads_to_it = |earlier: &Run| {
        let touches = run.wraps && earlier.range.end == run.range.start;
        earlier.wraps && (touches || (counts_on && earlier.tokens[0].is_number()))
    };
    let mut earlier = runs.iter().enumerate().rev().take(if counts_on { CELLS } else { 1 });
    let Some((index, _)) = earlier.find(|(_, it)| leads_to_it(it)) else { return runs.push(run) };
    runs.truncate(index + 1);
    runs[index].range.end = run.range.end;
    runs[index].tokens.extend(run.tokens);
}

/// Reads a run as it stands, without an end that differs from the rest, and with a neighbour that
/// may belong to it.
fn read_run(runs: &[Run], index: usize, play: Play) -> Result<Found, ReadError> {
    let tokens = &runs[index].tokens[..];
    let mut ways = vec![tokens.to_vec()];
    // `Game 3 - 4 4 5 3`
    if let [first, second, rest @ ..] = tokens {
        let follows_word = !first.starts_line && !first.before.contains(':');
        let usual = rest.first().filter(|_| follows_word).map(|third| third.before);
        let is_odd = (first.is_count() || first.may_be_word()) && changes(first, second, usual);
        ways.extend(
            (is_odd && move_count(&tokens[1..]) >= FEWEST_MOVES).then(|| tokens[1..].to_vec()),
        );
    }
    // `4453 -2`, `4 4 5 3 2-1`, `d d e c a win`
    let is_tail = |&at: &usize| {
        let (last, next) = (&tokens[at - 1], &tokens[at]);
        let gap = (at > 1 && tokens[at - 2].is_moves() && !last.starts_line).then_some(last.before);
        let is_score = tokens.get(at + 1).is_some_and(|it| it.before == "-") && gap != Some("-");
        let is_odd = next.is_count() && (is_score || changes(last, next, gap));
        let is_article = at + 1 == tokens.len() && next.may_be_word();
        is_odd || is_article
    };
    let last_line = tokens.iter().rposition(|it| it.starts_line || it.is_number()).unwrap_or(0);
    let tail = (last_line + 1..tokens.len()).find(is_tail);
    let is_short =
        |at: usize| at == 1 || (tokens.len() - at <= 3 && tokens[at - 1].move_count() == 1);
    let ends_game = |&at: &usize| is_short(at) && move_count(&tokens[..at]) >= FEWEST_MOVES;
    if let Some(at) = tail.filter(|at| ends_game(at) || (*at == 1 && tokens[1].is_signed())) {
        ways.insert(usize::from(at > 1), tokens[..at].to_vec());
    }
    let pairs = runs[index.saturating_sub(1)..runs.len().min(index + 2)].windows(2);
    let pairs = pairs.filter(|pair| may_go_on(&pair[0], &pair[1]));
    ways.extend(pairs.map(|pair| [&pair[0].tokens[..], &pair[1].tokens].concat()));
    the_only(ways.iter().map(|way| play(way)))
}

/// Whether two moves of a line are written differently, or have another gap than the `usual`.
fn changes(one: &Token, next: &Token, usual: Option<&str>) -> bool {
    let differs = !one.is_like(next) || usual.is_some_and(|it| it.trim() != next.before.trim());
    differs && one.is_moves() && next.is_moves() && same_line(one, next)
}

/// Whether two runs may be one list: `4, 4, 5 and 3`, or a label before the first of its lines.
fn may_go_on(earlier: &Run, later: &Run) -> bool {
    let (last, first) = (&earlier.tokens[earlier.tokens.len() - 1], &later.tokens[0]);
    let is_close = match later.range.start - earlier.range.end {
        0 => earlier.is_game || is_named(&earlier.tokens),
        1 => same_line(last, first),
        _ => false,
    };
    is_close && last.is_like(first) && (later.wraps || !first.may_be_word())
}
