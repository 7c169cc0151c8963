//! Format version 2, as `docs/storage.md` describes it.
//!
//! Once released these types only ever gain optional fields. A missing field has its default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::coach::Puzzle;
use crate::game::Game;
use crate::solver::Strength;

pub const VERSION: u64 = 2;

/// An object whose keys are the members, so that two windows can each add one.
pub type Set = BTreeMap<String, bool>;

/// An enum that is stored as a word, and stands for the app's enum with the same variants.
macro_rules! words {
    ($($name:ident for $($app:ident)::+ { $($variant:ident),+ })+) => {$(
        #[derive(Clone, Copy, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($variant),+ }

        const _: () = {
            type App = crate::$($app)::+;

            impl From<$name> for App {
                fn from(word: $name) -> Self {
                    match word { $($name::$variant => Self::$variant),+ }
                }
            }

            impl From<App> for $name {
                fn from(value: App) -> Self {
                    match value { $(App::$variant => Self::$variant),+ }
                }
            }
        };
    )+};
}

words! {
    Disc for game::Disc { Black, White }
    Mode for state::Mode { Computer, Friend, ByLink }
    Colour for state::Colour { Black, White, Random }
    Help for study::Help { None, Threats, Traps }
    TimeLimit for state::TimeLimit { TenSecondsAMove, OneMinute, ThreeMinutes }
    TextSize for state::TextSize { Normal, Large, Larger, Largest }
    Speed for state::Speed { Fast, Normal, Slow }
    Theme for state::Theme { System, Light, Dark }
    BoardColour for state::BoardColour { Teal, Wood, Blue }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    pub started: u64,
    pub seed: u32,
    pub opponent: Opponent,
    pub first_seat: Disc,
    pub moves: Game,
    pub played: Option<u64>,
    pub day: Option<u32>,
    pub preset: Option<u8>,
    pub resigned: Option<Disc>,
    pub out_of_time: Option<Disc>,
    pub hint: Option<bool>,
    pub undo: Option<bool>,
    pub warning: Option<bool>,
    pub clock: Option<TimeLimit>,
    pub spent: Option<Vec<u32>>,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Computer(Strength),
    Matched(Strength),
    Friend([String; 2]),
    Link(String),
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Play {
    pub round: Option<Round>,
    pub mode: Mode,
    pub colour: Colour,
    pub level: Strength,
    pub matched: bool,
    pub names: [String; 2],
    pub help: [Help; 2],
    pub goal: Option<u8>,
    pub clock: Option<TimeLimit>,
    pub face_to_face: bool,
    pub earlier_wins: [u32; 2],
    pub skips_live_round: bool,
    pub match_goal: Option<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub text_size: TextSize,
    pub high_contrast: Option<bool>,
    pub speed: Speed,
    pub theme: Theme,
    pub board: BoardColour,
    pub landing_marks: bool,
    pub warnings: bool,
    pub hides_answers: bool,
    pub sound: bool,
    pub vibration: bool,
    pub shortcuts: bool,
    pub language: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub skill: u8,
    pub skill_basis: usize,
    pub finished: Set,
    pub stumbled: Set,
    /// The last day of each run, under its first.
    pub daily: BTreeMap<String, u32>,
    pub own: BTreeMap<String, Puzzle>,
    pub lessons: Set,
    pub drills: BTreeMap<String, u32>,
    /// The stage, the moves, and whether there was help.
    pub bookmarks: BTreeMap<String, (u32, String, bool)>,
    pub openings: Schedule,
    pub mistakes: Schedule,
    pub missed: Schedule,
}

/// Under a position's moves: how often it was answered, the day of the last answer, and its step.
pub type Schedule = BTreeMap<String, (u32, u32, u8)>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Games {
    pub games: BTreeMap<String, Round>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Dismissed {
    pub games: Set,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Links {
    pub games: BTreeMap<String, Round>,
    pub unsent: Set,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Analyses {
    pub trees: BTreeMap<String, Analysis>,
}

#[derive(Serialize, Deserialize)]
pub struct Analysis {
    pub game: Option<Game>,
    pub name: Option<String>,
    #[serde(with = "tree_text")]
    pub tree: crate::game::tree::Tree,
    pub touched: u64,
}

mod tree_text {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::game::tree::Tree;

    pub fn serialize<S: Serializer>(tree: &Tree, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(tree)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Tree, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
