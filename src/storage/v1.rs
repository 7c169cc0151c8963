//! Format version 1, frozen, and the way from it to version 2.

use serde::Deserialize;
use serde_json::Value;

use super::record::{self, Record, Unreadable};
use super::{convert, json, v2};
use crate::coach::Puzzle;
use crate::game::Game;
use crate::solver::Strength;

pub const VERSION: u64 = 1;
/// The keys beside `games-0`, `games-1` and so on.
pub const SINGLE_KEYS: [&str; 3] = ["round", "settings", "progress"];

// Version 2 kept these words as they were.
use v2::{Colour, Disc, Mode, Speed, TextSize, Theme};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Level {
    Easy = 3,
    Medium = 11,
    Hard = 16,
    Perfect = 20,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RoundRecord {
    round: Option<Round>,
    choices: Option<Choices>,
    names: [String; 2],
    earlier_wins: [u32; 2],
    count_live_round: Option<bool>,
    list_live_round: Option<bool>,
    unfiled: Vec<PastGame>,
}

#[derive(Deserialize)]
struct Round {
    /// `None` between two people.
    level: Option<Level>,
    first_seat: Disc,
    seed: u32,
    started: u64,
    moves: Game,
    resigned: bool,
    preset: u8,
    help: Help,
}

#[derive(Deserialize)]
struct Help {
    hint: bool,
    undo: bool,
}

#[derive(Clone, Copy, Deserialize)]
struct Choices {
    mode: Mode,
    colour: Colour,
    level: Level,
}

/// `[started, seed, level, first_seat, moves, preset, flags]`, and then the names. The flags add up
/// 1 for resigned, 2 for a hint and 4 for an undo.
type Packed = ((u64, u32, Option<Level>, Disc, Game, u8, u8), [String; 2]);

#[derive(Deserialize)]
#[serde(try_from = "Packed")]
struct PastGame(Round, [String; 2]);

impl TryFrom<Packed> for PastGame {
    type Error = &'static str;

    fn try_from((packed, names): Packed) -> Result<Self, Self::Error> {
        let (started, seed, level, first_seat, moves, preset, flags) = packed;
        let (resigned, help) =
            (flags & 1 != 0, Help { hint: flags & 2 != 0, undo: flags & 4 != 0 });
        let is_over = resigned || moves.position().outcome().is_some();
        let round = Round { level, first_seat, seed, started, moves, resigned, preset, help };
        is_over.then_some(Self(round, names)).ok_or("a stored game is unfinished")
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    text_size: Option<TextSize>,
    high_contrast: Option<bool>,
    speed: Option<Speed>,
    theme: Option<Theme>,
    landing_marks: Option<bool>,
    sound: Option<bool>,
    vibration: Option<bool>,
    shortcuts: Option<bool>,
    language: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Progress {
    skill: Option<u8>,
    finished: Vec<String>,
    daily: Option<Streak>,
    own: Vec<Puzzle>,
    lessons: Vec<String>,
}

#[derive(Deserialize)]
struct Streak {
    last_day: u32,
    days: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Chunk {
    games: Vec<PastGame>,
}

/// Records of version 1, as version 2 holds them.
#[derive(Default)]
pub struct Upgraded {
    pub play: Option<v2::Play>,
    /// The live round is finished, and was deleted from the list of games.
    pub is_live_round_deleted: bool,
    pub settings: Option<v2::Settings>,
    pub progress: Option<v2::Progress>,
    pub games: Vec<v2::Round>,
}

/// What the value under a key is about.
pub fn subject(key: &str) -> Option<Record> {
    match (key, Record::under(key)) {
        ("round", _) => Some(Record::Play),
        (_, found @ Some(Record::Settings | Record::Progress | Record::Games(_))) => found,
        _ => None,
    }
}

/// Adds what is sound in one record to `upgraded`, and returns an error unless all of it was.
pub fn upgrade(
    subject: Record,
    stored: Option<Value>,
    upgraded: &mut Upgraded,
) -> Result<(), Unreadable> {
    let (fields, is_damaged) = (&mut record::of_version(stored, VERSION)?, &mut false);
    let mut games = Vec::new();
    match subject {
        Record::Play => {
            let mut record: RoundRecord = json::salvage(fields, is_damaged);
            games.append(&mut record.unfiled);
            upgraded.is_live_round_deleted = record.list_live_round == Some(false);
            upgraded.play = Some(record.upgrade());
        }
        Record::Settings => {
            upgraded.settings = Some(json::salvage::<Settings>(fields, is_damaged).upgrade())
        }
        Record::Progress => {
            upgraded.progress = Some(json::salvage::<Progress>(fields, is_damaged).upgrade())
        }
        _ => games = json::salvage::<Chunk>(fields, is_damaged).games,
    }
    upgraded.games.extend(games.into_iter().map(|PastGame(round, names)| round.upgrade(names)));
    if *is_damaged { Err(Unreadable::Malformed) } else { Ok(()) }
}

impl Level {
    fn upgrade(self) -> Strength {
        Strength::new(self as u8).unwrap_or(Strength::HIGHEST)
    }
}

impl RoundRecord {
    fn upgrade(self) -> v2::Play {
        let unchosen =
            Choices { mode: Mode::Computer, colour: Colour::Black, level: Level::Medium };
        let Choices { mode, colour, level } = self.choices.unwrap_or(unchosen);
        v2::Play {
            round: self.round.map(|round| round.upgrade(self.names.clone())),
            mode,
            colour,
            level: level.upgrade(),
            matched: false,
            names: self.names,
            earlier_wins: self.earlier_wins,
            skips_live_round: self.count_live_round == Some(false),
            ..v2::Play::default()
        }
    }
}

impl Round {
    fn upgrade(self, names: [String; 2]) -> v2::Round {
        let (opponent, resigner) = match self.level {
            Some(level) => (v2::Opponent::Computer(level.upgrade()), self.first_seat),
            None => (v2::Opponent::Friend(names), self.moves.position().turn().into()),
        };
        v2::Round {
            started: self.started,
            seed: self.seed,
            opponent,
            first_seat: self.first_seat,
            moves: self.moves,
            played: None,
            day: None,
            preset: Some(self.preset),
            resigned: self.resigned.then_some(resigner),
            out_of_time: None,
            hint: Some(self.help.hint),
            undo: Some(self.help.undo),
            warning: None,
            clock: None,
            spent: None,
            unknown: Default::default(),
        }
    }
}

impl Settings {
    fn upgrade(self) -> v2::Settings {
        let default = v2::Settings::default();
        v2::Settings {
            text_size: self.text_size.unwrap_or(default.text_size),
            high_contrast: self.high_contrast,
            speed: self.speed.unwrap_or(default.speed),
            theme: self.theme.unwrap_or(default.theme),
            landing_marks: self.landing_marks.unwrap_or(default.landing_marks),
            sound: self.sound.unwrap_or(default.sound),
            vibration: self.vibration.unwrap_or(default.vibration),
            shortcuts: self.shortcuts.unwrap_or(default.shortcuts),
            language: self.language,
            ..default
        }
    }
}

impl Progress {
    fn upgrade(self) -> v2::Progress {
        let mut progress = v2::Progress::default();
        progress.skill = self.skill.unwrap_or(progress.skill);
        // Even with no puzzle finished, a stored skill prevails over the default.
        progress.skill_basis =
            self.finished.len().max(usize::from(progress.skill != v2::Progress::default().skill));
        (progress.finished, progress.lessons) =
            (convert::set(self.finished), convert::set(self.lessons));
        progress.own.extend(self.own.into_iter().map(|puzzle| (puzzle.game().to_string(), puzzle)));
        if let Some(Streak { last_day, days: days @ 1.. }) = self.daily {
            progress.daily.insert(last_day.saturating_sub(days - 1).to_string(), last_day);
        }
        progress
    }
}
