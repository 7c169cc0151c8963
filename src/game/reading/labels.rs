//! Moves that each have a label: `Red: 4, Yellow: 4, Red: 5`.
//!
//! Labels are known by coming round every second move, so they may be in any language.

use std::ops::Range;

use super::tokens::{Kind, Token};

/// The tokens that the list stretches over, if there is one, and each way to read it.
pub fn list<'a>(tokens: &[Token<'a>]) -> Option<(Range<usize>, [Vec<Token<'a>>; 2])> {
    [Kind::Digits, Kind::Cells, Kind::Letters].into_iter().find_map(|kind| {
        let (places, labels): (Vec<_>, Vec<_>) = items(kind, tokens).unzip();
        // A title may run on into the first label.
        let repeats = |three: &[Vec<&str>]| {
            three.iter().all(|label| !label.is_empty()) && three[0].ends_with(&three[2])
        };
        let first = labels.windows(3).position(repeats)?;
        let last = first + 1 + labels[first..].windows(3).take_while(|it| repeats(it)).count();
        let is_known =
            |label: &Vec<_>| labels[last - 1..=last].iter().any(|it| label.ends_with(it));
        let longest = labels[last - 1].len().max(labels[last].len());
        // A label that is misspelt or out of turn must not cut the game short.
        let later = labels[last + 1..].iter().take_while(|label| label.len() <= longest + 1);
        let latest = labels.iter().rposition(is_known)?.max(last + later.count());
        let earliest = labels.iter().position(is_known)?.min(first);

        let stretch = |first: usize, last: usize| {
            let line = tokens[places[first]].line;
            let before = tokens[..places[first]].iter().rev();
            let label = before.take_while(|it| it.line == line && it.kind != kind).count();
            places[first] - label..places[last] + 1
        };
        let moves = |range: Range<usize>| -> Vec<_> {
            tokens[range].iter().filter(|it| it.kind == kind || it.is_number()).copied().collect()
        };
        let range = stretch(first, last);
        let fits = |it: &Token| it.move_count() <= 1 && (it.kind != Kind::Cells || kind == it.kind);
        let is_list = tokens[range.clone()].iter().all(|it| fits(it) || it.kind == Kind::Letters);
        is_list.then(|| (range.clone(), [moves(range), moves(stretch(earliest, latest))]))
    })
}

/// Where each move is, and the words that lead up to it on its line.
fn items<'a>(kind: Kind, tokens: &[Token<'a>]) -> impl Iterator<Item = (usize, Vec<&'a str>)> {
    let mut label = Vec::new();
    tokens.iter().enumerate().filter_map(move |(index, token)| {
        if token.starts_line {
            label.clear();
        }
        if token.kind != kind && !token.text.starts_with(|c: char| c.is_ascii_digit()) {
            label.push(token.text);
        }
        (token.kind == kind).then(|| (index, std::mem::take(&mut label)))
    })
}
