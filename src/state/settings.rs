use std::time::Duration;

use super::language::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub text_size: TextSize,
    /// `None` follows the system.
    pub high_contrast: Option<bool>,
    pub speed: Speed,
    pub theme: Theme,
    pub board: BoardColour,
    pub landing_marks: bool,
    /// Whether a visible error against the computer is held back with a warning.
    pub warnings: bool,
    /// Whether the analysis board keeps its answers to itself.
    pub hides_answers: bool,
    pub sound: bool,
    pub vibration: bool,
    /// Whether letters and digits act as keys. They get in the way of speech input.
    pub shortcuts: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            text_size: TextSize::Normal,
            high_contrast: None,
            speed: Speed::Normal,
            theme: Theme::System,
            board: BoardColour::Teal,
            landing_marks: true,
            warnings: false,
            hides_answers: false,
            sound: true,
            vibration: true,
            shortcuts: true,
            language: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextSize {
    Normal,
    Large,
    Larger,
    Largest,
}

impl TextSize {
    pub const ALL: [Self; 4] = [Self::Normal, Self::Large, Self::Larger, Self::Largest];

    pub fn percent(self) -> u32 {
        match self {
            Self::Normal => 100,
            Self::Large => 125,
            Self::Larger => 150,
            Self::Largest => 200,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    Fast,
    Normal,
    Slow,
}

impl Speed {
    /// The least time between the player's disc landing and the computer's reply.
    pub fn pause(self) -> Duration {
        Duration::from_millis(match self {
            Self::Fast => 150,
            Self::Normal => 600,
            Self::Slow => 1500,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardColour {
    Teal,
    Wood,
    Blue,
}
