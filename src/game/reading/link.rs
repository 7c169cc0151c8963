//! The moves in a link, wherever it stands and whatever follows it.

use super::account::{Found, ReadError, the_only};
use super::characters::is_unspaced;
use super::{replay, tokens};

/// What the moves follow: in this app's links, also inside a redirect, and in solvers' links.
const MARKS: [&str; 8] = [
    "#/game/",
    "#/analysis/",
    "#/puzzle/",
    "%23/game/",
    "%23%2Fgame%2F",
    "?pos=",
    "&pos=",
    "&amp;pos=",
];
const SEPARATORS: [&str; 5] = [",", ";", "-", "%20", "%2C"];
/// More links than this are not compared.
const MOST_LINKS: usize = 16;

/// `None` if the text has no link to a game.
pub fn read(text: &str) -> Option<Result<Found, ReadError>> {
    let marks = MARKS.iter().flat_map(|&mark| text.match_indices(mark)).take(MOST_LINKS);
    let links: Vec<_> = marks.map(|(at, mark)| read_one(text, at, at + mark.len())).collect();
    (!links.is_empty()).then(|| {
        let links = links.into_iter().collect::<Result<Vec<_>, _>>()?;
        let spans = links.iter().flat_map(|link| link.spans.clone()).collect();
        Ok(Found { spans, ..the_only(links.into_iter().map(Ok))? })
    })
}

fn read_one(text: &str, mark: usize, moves: usize) -> Result<Found, ReadError> {
    let first = word(&text[moves..]);
    let (mut words, mut end) = (vec![first], moves + first.len());
    // `4-4-5-3` goes on after its first dash, and `4453-a fine game` does not.
    let goes_on = |next: &&str| {
        let is_even = next.len() == first.len() || (next.len() == 1 && first.len() == 2);
        is_even && tokens::kind(next, "", "") == tokens::kind(first, "", "")
    };
    while let Some(rest) = SEPARATORS.iter().find_map(|it| text[end..].strip_prefix(it))
        && let Some(next) = Some(word(rest)).filter(goes_on)
    {
        words.push(next);
        end = text.len() - rest.len() + next.len();
    }
    let is_in_address = |c: char| c.is_ascii_graphic();
    let start = text[..mark].trim_end_matches(is_in_address).len();
    if text[end..].starts_with(['?', '&', '/', '#', '%']) {
        end = text.len() - text[end..].trim_start_matches(is_in_address).len();
    }
    let spans = Vec::from_iter(Some(start..end));
    Ok(Found { game: replay::play_words(words)?, notes: Vec::new(), spans })
}

fn word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() || is_unspaced(c)).next().unwrap_or_default()
}
