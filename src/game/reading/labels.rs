//! Moves that each have a label: `Red: 4, Yellow: 4, Red: 5`.
//!
//! Labels are known by coming round every second move, so they may be in any language.

use std::ops::Range;

use super::tokens::{Kind, Token};

/// A list of labelled moves.
pub struct List<'a> {
    /// The tokens that it stretches over.
    pub range: Range<usize>,
    /// Its moves and their numbers, in each way that it can be read.
    pub readings: Vec<Vec<Token<'a>>>,
}

/// A move, and the words that lead up to it on its line.
struct Item<'a> {
    index: usize,
    label: Vec<&'a str>,
}

pub fn list<'a>(tokens: &[Token<'a>]) -> Option<List<'a>> {
    [Kind::Digits, Kind::Cells, Kind::Letters].into_iter().find_map(|kind| list_of(kind, tokens))
}

fn list_of<'a>(kind: Kind, tokens: &[Token<'a>]) -> Option<List<'a>> {
    let items = items(kind, tokens);
    let longest = longest_round(&items, tokens);
    let (first, last) = (items[longest.clone()].first()?, items[longest.clone()].last()?);
    let moves = |items: &[Item]| -> (Range<usize>, Vec<Token<'a>>) {
        let (first, last) = (items[0].index, items[items.len() - 1].index);
        let leads_up = |token: &&Token| token.line == tokens[first].line && token.kind != kind;
        let start = first - tokens[..first].iter().rev().take_while(leads_up).count();
        let is_read = |token: &&Token| token.kind == kind || token.is_number();
        (start..last + 1, tokens[start..=last].iter().filter(is_read).copied().collect())
    };
    let (range, list) = moves(&items[longest.clone()]);
    let is_commentary =
        kind != Kind::Cells && tokens[range.clone()].iter().any(|it| it.kind == Kind::Cells);
    // Two labels have not come round, so unless they are numbered the first may be a heading.
    let fewest = if list[0].is_number() { 2 } else { 3 };
    if longest.len() < fewest || is_commentary {
        return None;
    }

    // A label that is misspelt or out of turn must not cut the game short.
    let known = [&last.label, &items[longest.end - 2].label];
    let is_earlier = |item: &Item| known.iter().any(|label| item.label.ends_with(label));
    let start = items.iter().position(is_earlier).unwrap_or(longest.start).min(longest.start);
    let is_later = |item: &&Item| item.label.len() <= last.label.len().max(first.label.len()) + 1;
    let end = longest.end + items[longest.end..].iter().take_while(is_later).count();
    Some(List { range, readings: vec![list, moves(&items[start..end]).1] })
}

fn items<'a>(kind: Kind, tokens: &[Token<'a>]) -> Vec<Item<'a>> {
    let (mut items, mut label) = (Vec::new(), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        if token.starts_line {
            label.clear();
        }
        if token.kind == kind {
            items.push(Item { index, label: std::mem::take(&mut label) });
        } else if !token.text.starts_with(|c: char| c.is_ascii_digit()) {
            label.push(token.text);
        }
    }
    items
}

/// The longest stretch of single moves whose labels repeat those of two moves before.
fn longest_round(items: &[Item], tokens: &[Token]) -> Range<usize> {
    let (mut longest, mut start) = (0..0, 0);
    for (index, item) in items.iter().enumerate() {
        if item.label.is_empty() || tokens[item.index].move_count() != 1 {
            start = index + 1;
        } else if index >= start + 2 {
            let earlier = &items[index - 2].label;
            // A title may run on into the first label.
            let repeats =
                *earlier == item.label || (index == start + 2 && earlier.ends_with(&item.label));
            start = if repeats { start } else { index - 1 };
        }
        if index + 1 - start >= longest.len() {
            longest = start..index + 1;
        }
    }
    longest
}
