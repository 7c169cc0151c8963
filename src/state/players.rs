use serde::{Deserialize, Serialize};

/// A place at the board, whatever its colour this round. The computer takes the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
}

/// The two people who share the device, by seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Players {
    pub names: [Name; 2],
    /// Wins in rounds before the live one.
    pub earlier_wins: [u32; 2],
    /// False once the score was reset with the live round already finished.
    pub count_live_round: bool,
}

impl Default for Players {
    fn default() -> Self {
        Self { names: Default::default(), earlier_wins: [0, 0], count_live_round: true }
    }
}

/// One short line of text. Empty stands for "Player 1" or "Player 2" in the app's language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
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
