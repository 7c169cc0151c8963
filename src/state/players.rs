use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::study::Help;

/// A place at the board, whatever its colour this round. The computer, or a friend who is far
/// away, takes the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

pub type BySeat<T> = [T; 2];

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub name: Name,
    /// Without one they play black or white.
    pub emblem: Option<Emblem>,
    pub help: Help,
}

/// A disc that a person can choose: a colour, with this on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emblem {
    Heart,
    Sun,
    Leaf,
    Moon,
    Bolt,
    Drop,
}

impl Emblem {
    pub const ALL: [Self; 6] =
        [Self::Heart, Self::Sun, Self::Leaf, Self::Moon, Self::Bolt, Self::Drop];

    /// The discs with which two people play. One who chose none, or the same, gets a contrast.
    pub fn pair(chosen: BySeat<Option<Self>>) -> Option<BySeat<Self>> {
        Some(match chosen {
            [None, None] => return None,
            [Some(first), Some(second)] if first != second => [first, second],
            [Some(first), _] => [first, first.contrast()],
            [None, Some(second)] => [second.contrast(), second],
        })
    }

    /// A light one for a dark one, and the other way round.
    fn contrast(self) -> Self {
        match self {
            Self::Heart | Self::Moon => Self::Sun,
            Self::Sun | Self::Drop => Self::Heart,
            Self::Leaf | Self::Bolt => Self::Moon,
        }
    }
}

/// One short line of text. Empty stands for a default, such as "Player 1", in the app's language.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn folded(&self) -> String {
        self.0.to_lowercase()
    }

    /// "ada" typed in a hurry is still Ada.
    pub fn is_like(&self, other: &Self) -> bool {
        self == other || self.folded() == other.folded()
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        // These would turn the sentence round the name backwards.
        let steers_text = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let spaced = typed.chars().map(|c| if c.is_control() { ' ' } else { c });
        let mut marks = 0;
        let is_low = |c: &char| {
            marks = if is_mark(*c) { marks + 1 } else { 0 };
            // A flag such as Scotland's is spelt out in a run of tags.
            marks <= MOST_MARKS || ('\u{e0020}'..='\u{e007f}').contains(c)
        };
        let shown = spaced.filter(|c| !steers_text(c)).skip_while(|&c| is_blank(c)).filter(is_low);
        Self(shown.take(Self::MAX_CHARS).collect::<String>().trim_end().to_owned())
    }
}

/// No script needs more on one letter, and a taller stack would leave its row.
const MOST_MARKS: usize = 3;

/// Accents, joiners and all else that takes no room of its own, which is what `escape_debug` spells out.
fn is_mark(c: char) -> bool {
    !c.is_ascii() && !c.is_whitespace() && c.escape_debug().len() > 1
}

/// Hangul's fillers and the empty Braille cell count as letters and signs, but show nothing.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_mark(c) || "\u{115f}\u{1160}\u{2800}\u{3164}\u{ffa0}".contains(c)
}

#[test]
fn a_name_shows_something_and_stays_in_its_row() {
    let name = |typed: &str| Name::from(typed.to_owned()).0;
    for invisible in ["\u{200b}\u{200d}", " \u{3164} ", "\u{2800}\u{fe0f}", "\u{ad}\u{301}\u{feff}"]
    {
        assert_eq!(name(invisible), "");
    }
    for mark in ["\u{301}", "\u{e49}"] {
        assert_eq!(name(&format!("A{}da", mark.repeat(30))), format!("A{}da", mark.repeat(3)));
    }
    let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    for whole in ["O'Neil", "Nguye\u{302}\u{303}n", "फ़ूँ", "👩\u{200d}🚀", "علی\u{200c}رضا", scotland]
    {
        assert_eq!(name(whole), whole);
    }
}
