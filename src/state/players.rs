use std::ops::{Index, IndexMut};

/// A place at the board, whatever its colour this round. The computer, or a friend who is far
/// away, takes the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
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
