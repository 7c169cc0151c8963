use std::ops::{Index, IndexMut};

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
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// "ada" typed in a hurry is still Ada.
    pub fn is_like(&self, other: &Self) -> bool {
        self == other || self.0.to_lowercase() == other.0.to_lowercase()
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        // These would turn the sentence round the name backwards.
        let steers_text = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let spaced = typed.chars().map(|c| if c.is_control() { ' ' } else { c });
        let visible = spaced.filter(|c| !steers_text(c)).skip_while(|c| c.is_whitespace());
        Self(visible.take(Self::MAX_CHARS).collect::<String>().trim_end().to_owned())
    }
}
