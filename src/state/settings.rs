use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Language;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Settings {
    pub text_size: TextSize,
    /// `None` follows the system.
    pub high_contrast: Option<bool>,
    pub speed: Speed,
    pub theme: Theme,
    pub landing_marks: bool,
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
            landing_marks: true,
            sound: true,
            vibration: true,
            shortcuts: true,
            language: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}
