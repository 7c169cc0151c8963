//! The moves in a link, wherever it stands and whatever follows it.

use super::account::{Form, Found, ReadError, Reading, the_only};
use super::characters::{is_unspaced, unescaped};
use super::{replay, tokens};
use crate::game::{Game, NotationError};

/// What the moves follow, in this app's links and in solvers'.
const MARKS: [&str; 5] = ["#/game/", "#/analysis/", "#/puzzle/", "?pos=", "&pos="];
/// More links than this are not compared.
const MOST_LINKS: usize = 16;

impl Game {
    /// The moves at the end of an address, to which a chat may have added its sentence's full stop.
    pub(crate) fn from_address(moves: &str) -> Result<Self, NotationError> {
        let moves = unescaped(&moves.replace(' ', ","));
        if word(&moves).is_empty() && !moves.starts_with('-') {
            return moves.parse();
        }
        Ok(moves_at(&moves, 0)?.0)
    }
}

/// `None` if the text has no link to a game.
pub fn read(text: &str) -> Option<Result<Reading, ReadError>> {
    let text = &unescaped(text);
    let is_in_address = |c: char| c.is_ascii_graphic();
    let (mut games, mut spans, mut form) = (Vec::new(), Vec::new(), None);
    for (at, mark) in MARKS.iter().flat_map(|it| text.match_indices(it)).take(MOST_LINKS) {
        let (game, end) = match moves_at(text, at + mark.len()) {
            Ok(read) => read,
            Err(error) => return Some(Err(error.into())),
        };
        let has_query = text[end..].starts_with(['?', '&', '/', '#']);
        let rest = text[end..].trim_start_matches(|c| has_query && is_in_address(c));
        spans.push(text[..at].trim_end_matches(is_in_address).len()..text.len() - rest.len());
        let is_in_query = |c: &char| c.is_ascii_alphanumeric() || "?&=-_".contains(*c);
        let query: String =
            text[end..].chars().take_while(|c| has_query && is_in_query(c)).collect();
        form = form.or(mark.strip_prefix('#').map(|it| Form::Link(format!("{it}{game}{query}"))));
        // A mail program may have broken the link in two.
        let next_line = text[end..].strip_prefix('\n').and_then(|rest| rest.lines().next());
        let joined = next_line.and_then(|line| format!("{game}{line}").parse().ok());
        games.extend([game].into_iter().chain(joined));
    }
    let found =
        games.into_iter().map(|game| Ok(Found { game, notes: Vec::new(), spans: spans.clone() }));
    (!spans.is_empty()).then(|| Ok(the_only(found)?.into_reading(text, form.unwrap_or_default())))
}

/// The game that starts at `start`, and where it ends.
fn moves_at(text: &str, start: usize) -> Result<(Game, usize), NotationError> {
    let first = word(&text[start..]);
    let (mut words, mut end) = (vec![first], start + first.len());
    // `4-4-5-3` goes on after its first dash, and `4453-a fine game` does not.
    let goes_on = |next: &&str| {
        let is_even = next.len() == first.len() || (next.len() == 1 && first.len() == 2);
        is_even && tokens::kind(next, "", "") == tokens::kind(first, "", "")
    };
    while let Some(next) = text[end..].strip_prefix([',', ';', '-']).map(word).filter(goes_on) {
        words.push(next);
        end += 1 + next.len();
    }
    Ok((replay::play_words(&words)?, end))
}

fn word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() || is_unspaced(c)).next().unwrap_or_default()
}
