//! Finds the game among words.
//!
//! Words break the moves into runs. The runs that look most like a game are read, and must agree.

use std::{cmp::Reverse, iter, ops::Range};

use super::account::{Found, Note, ReadError, the_only};
use super::tokens::{Kind, Token, same_line};
use super::{labels, replay};
use crate::game::{NotationError, NotationFault};

/// Fewer moves than this, among words, are more likely a count, a score or a word.
const FEWEST_MOVES: usize = 3;
/// A number of up to this many digits may be a year or a rating.
const LONGEST_FIGURE: usize = 4;

/// How much a run looks like a game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// `won in 7`, `a bad`
    Stray,
    /// `Moves: 4`, `rated 1500`
    Faint,
    /// `Moves: ddec`, which could be `Place: cafe`
    Likely,
    Firm,
}

struct Run<'a> {
    /// Where it lies among all the tokens.
    range: Range<usize>,
    tokens: Vec<Token<'a>>,
    rank: Rank,
    /// Whether it may go on from one line to the next.
    wraps: bool,
}

pub fn read(tokens: &[Token]) -> Result<Found, ReadError> {
    let mut runs = runs(tokens);
    let list = labels::list(tokens);
    if let Some(list) = &list {
        runs.retain(|run| run.range.end <= list.range.start || list.range.end <= run.range.start);
    }
    let best = runs.iter().map(|run| run.rank).chain(list.as_ref().map(|_| Rank::Firm)).max();
    let is_rival = |&index: &usize| Some(runs[index].rank) == best && best > Some(Rank::Stray);
    let mut rivals: Vec<_> = (0..runs.len()).filter(is_rival).collect();
    // `Red: 4, Yellow: 4` is two moves, or a heading and one.
    let together = (best == Some(Rank::Faint) && rivals.len() > 1).then(|| {
        replay::play(&rivals.iter().flat_map(|&it| runs[it].tokens.clone()).collect::<Vec<_>>())
    });
    rivals.sort_by_key(|&index| Reverse(move_count(&runs[index].tokens)));

    let labelled = list.map(|list| {
        let mut found = the_only(list.readings.iter().map(|tokens| replay::play(tokens)))?;
        found.notes.retain(|note| !matches!(note, Note::Joined(_)));
        Ok(found)
    });
    let unlabelled = rivals.into_iter().map(|index| read_run(tokens, &runs, index));
    let mut games = labelled.into_iter().chain(unlabelled);
    // A slip in the longest is reported, not passed over for something shorter.
    let longest = games.next().ok_or(NotationFault::Empty)??;
    the_only(iter::once(Ok(longest)).chain(together).chain(games))
}

fn move_count(tokens: &[Token]) -> usize {
    tokens.iter().map(Token::move_count).sum()
}

fn is_numbered(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| pair[0].is_number() && pair[1].is_moves())
}

fn runs<'a>(tokens: &[Token<'a>]) -> Vec<Run<'a>> {
    let mut runs: Vec<Run> = Vec::new();
    let mut end = 0;
    for line in tokens.chunk_by(same_line) {
        let is_prose = line.iter().any(Token::is_prose) || line.iter().all(Token::is_word);
        let is_letters = |token: &Token| token.kind == Kind::Letters;
        let belong = |a: &Token, b: &Token| {
            let is_one_style = is_letters(a) == is_letters(b) || a.is_number() || b.is_number();
            !is_prose || (!a.is_word() && !b.is_word() && is_one_style)
        };
        for part in line.chunk_by(belong) {
            let range = end..end + part.len();
            end = range.end;
            if !is_prose {
                add(&mut runs, Run { range, tokens: part.to_vec(), rank: Rank::Firm, wraps: true });
            } else if !part[0].is_word() {
                let rank = rank_among_words(part);
                let is_long = part[0].move_count() > LONGEST_FIGURE
                    && (part[0].starts_line || part[0].before.contains(':'));
                let wraps = rank == Rank::Firm && (part.len() > 1 || is_long);
                add(&mut runs, Run { range, tokens: part.to_vec(), rank, wraps });
            }
        }
    }
    runs
}

/// A run goes on over the end of a line, and over any remark if its numbering does.
fn add<'a>(runs: &mut Vec<Run<'a>>, run: Run<'a>) {
    let counts_on = matches!(run.tokens[0].kind, Kind::Number(2..)) && is_numbered(&run.tokens);
    let earlier = match runs.last() {
        Some(last) if last.wraps && run.wraps && last.range.end == run.range.start => {
            Some(runs.len() - 1)
        }
        _ if counts_on => runs.iter().rposition(|run| run.wraps && run.tokens[0].is_number()),
        _ => None,
    };
    match earlier {
        Some(index) => {
            runs.truncate(index + 1);
            runs[index].range.end = run.range.end;
            runs[index].tokens.extend(run.tokens);
        }
        None => runs.push(run),
    }
}

fn rank_among_words(part: &[Token]) -> Rank {
    let (first, moves) = (part[0], move_count(part));
    let is_labelled = !first.starts_line && first.before.contains([':', '=']);
    let is_spaced = part.iter().filter(|token| token.text.len() == 1).count() >= FEWEST_MOVES;
    let is_set_off = first.starts_line && !first.text.starts_with(char::is_uppercase);
    let is_figure = part.len() == 1 && moves <= LONGEST_FIGURE && !first.is_all_columns();
    match first.kind {
        _ if is_numbered(part) || is_spaced => Rank::Firm,
        Kind::Letters if first.move_count() > LONGEST_FIGURE && is_labelled => Rank::Firm,
        Kind::Letters if moves >= FEWEST_MOVES && is_labelled => Rank::Likely,
        Kind::Letters if moves > FEWEST_MOVES && part.len() == 1 && is_set_off => Rank::Likely,
        Kind::Letters if is_labelled && !(part.len() == 1 && first.may_be_word()) => Rank::Faint,
        Kind::Letters => Rank::Stray,
        _ if moves >= FEWEST_MOVES && !is_figure => Rank::Firm,
        _ if moves >= FEWEST_MOVES || is_labelled => Rank::Faint,
        Kind::Cells if moves > 1 => Rank::Faint,
        _ => Rank::Stray,
    }
}

/// Reads a run as it stands, without an odd end that may belong to the words beside it, and with a
/// neighbour that may belong to it.
fn read_run(all: &[Token], runs: &[Run], index: usize) -> Result<Found, ReadError> {
    let Run { range, tokens, .. } = &runs[index];
    let whole = replay::play(tokens);
    // A figure with a sign is no move, unless the dash is what separates them all.
    let signed = tokens[1..].iter().position(Token::is_signed);
    if let Some(before) = signed.filter(|_| !tokens[1..].iter().all(Token::is_signed)) {
        let move_number = move_count(&tokens[..=before]) + 1;
        return Err(NotationError { move_number, fault: NotationFault::NotAColumn('-') }.into());
    }

    let follows_word = !tokens[0].starts_line && !tokens[0].before.contains(':');
    let leads_word = all.get(range.end).is_some_and(|next| !next.starts_line);
    let mut others = Vec::new();
    if let [first, second, rest @ ..] = &tokens[..] {
        let gaps = rest.first().map(|third| [second.before, third.before]);
        let is_index = first.text == "1" && rest.is_empty() && second.move_count() >= FEWEST_MOVES;
        if (follows_word && is_odd(first, second, gaps)) || (is_index && !first.is_number()) {
            others.push(tokens[1..].to_vec());
        }
    }
    if let [rest @ .., second, last] = &tokens[..] {
        let gaps = rest.last().filter(|it| it.is_moves()).map(|_| [last.before, second.before]);
        if leads_word && is_odd(last, second, gaps) {
            others.push(tokens[..tokens.len() - 1].to_vec());
        }
        let is_match_score = last.before == "-" && last.is_like(second) && rest.len() > 1;
        if is_match_score && !tokens[1..=rest.len()].iter().any(|it| it.before.contains('-')) {
            others.push(rest.to_vec());
        }
    }
    for pair in runs[index.saturating_sub(1)..runs.len().min(index + 2)].windows(2) {
        if may_go_on(&pair[0], &pair[1]) {
            others.push([&pair[0].tokens[..], &pair[1].tokens].concat());
        }
    }
    the_only(iter::once(whole).chain(others.iter().map(|tokens| replay::play(tokens))))
}

/// Whether the end of a run differs from what is next to it: `Game 3 - 4 4 5 3`, `d d e c a win`.
fn is_odd(end: &Token, next: &Token, gaps: Option<[&str; 2]>) -> bool {
    let is_set_apart = gaps.is_some_and(|[outer, inner]| outer.trim() != inner.trim());
    let is_short = end.move_count() < FEWEST_MOVES || end.kind == Kind::Letters;
    let is_odd = !end.is_like(next) || is_set_apart || end.may_be_word();
    is_odd && is_short && end.is_moves() && next.is_moves() && same_line(end, next)
}

/// Whether two runs may be one list: `4, 4, 5 and 3`, or a label before the first of its lines.
fn may_go_on(earlier: &Run, later: &Run) -> bool {
    let (last, first) = (&earlier.tokens[earlier.tokens.len() - 1], &later.tokens[0]);
    let is_close = match later.range.start - earlier.range.end {
        0 => earlier.wraps || earlier.rank > Rank::Stray,
        1 => same_line(last, first),
        _ => false,
    };
    is_close && last.is_like(first) && (later.wraps || !first.may_be_word())
}
