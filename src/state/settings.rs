use std::time::Duration;

use super::language::Language;

/// Declares each setting once: its field, its variant of [`Setting`], its type and its default.
macro_rules! settings {
    ($($(#[$doc:meta])* $field:ident, $variant:ident: $type:ty = $default:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Settings {
            $($(#[$doc])* pub $field: $type,)+
        }

        /// One of the [`Settings`], so that changing it leaves the others as they are stored.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Setting {
            $($variant($type),)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        impl Settings {
            pub fn each(self) -> impl Iterator<Item = Setting> {
                [$(Setting::$variant(self.$field),)+].into_iter()
            }

            pub(super) fn set(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$variant(value) => self.$field = value,)+
                }
            }
        }
    };
}

settings! {
    text_size, TextSize: TextSize = TextSize::Normal;
    /// `None` follows the system.
    high_contrast, HighContrast: Option<bool> = None;
    speed, Speed: Speed = Speed::Normal;
    theme, Theme: Theme = Theme::System;
    board, Board: BoardColour = BoardColour::Teal;
    landing_marks, LandingMarks: bool = true;
    /// Whether a visible error against the computer is held back with a warning.
    warnings, Warnings: bool = false;
    /// Whether the analysis board keeps its answers to itself.
    hides_answers, HidesAnswers: bool = false;
    sound, Sound: bool = true;
    vibration, Vibration: bool = true;
    /// Whether letters and digits act as keys. They get in the way of speech input.
    shortcuts, Shortcuts: bool = true;
    /// `None` follows the system.
    language, Language: Option<Language> = None;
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
