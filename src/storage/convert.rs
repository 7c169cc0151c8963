//! Between the state and the newest format.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;

use super::{json, v2};
use crate::state::{
    Aids, Analyses, Analysis, Bookmark, Card, Choices, Clock, CourseId, Forfeit, Language, Library,
    LinkGame, Name, Opponent, Progress, Round, Schedule, Scoreboard, Settings, Subject, Table,
};

pub fn course_key(((started, seed), course): CourseId) -> String {
    format!("{started}-{seed}-{course}")
}

fn course_of(key: &str) -> Option<CourseId> {
    let mut parts = key.split('-');
    let id = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    Some((id, parts.next()?.parse().ok()?))
}

fn text(name: &Name) -> String {
    name.as_str().into()
}

/// Inserting one by one keeps the sort behind `collect` out of the download.
fn map<T>(entries: impl IntoIterator<Item = (String, T)>) -> BTreeMap<String, T> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

pub fn set(members: impl IntoIterator<Item = String>) -> v2::Set {
    map(members.into_iter().map(|member| (member, true)))
}

fn members(set: v2::Set) -> Vec<String> {
    set.into_iter().filter_map(|(member, is_in)| is_in.then_some(member)).collect()
}

impl From<&Round> for v2::Round {
    fn from(round: &Round) -> Self {
        let Round { id: (started, seed), aids, .. } = *round;
        let (resigned, out_of_time) = match round.forfeit {
            Some(Forfeit::Resigned(disc)) => (Some(disc.into()), None),
            Some(Forfeit::OutOfTime(disc)) => (None, Some(disc.into())),
            None => (None, None),
        };
        let (clock, spent) =
            round.clock.clone().map(|clock| (clock.limit.into(), clock.spent)).unzip();
        Self {
            started,
            seed,
            opponent: match &round.opponent {
                Opponent::Computer { strength, is_matched: false } => {
                    v2::Opponent::Computer(*strength)
                }
                Opponent::Computer { strength, is_matched: true } => {
                    v2::Opponent::Matched(*strength)
                }
                Opponent::Friend(names) => v2::Opponent::Friend(names.each_ref().map(text)),
                Opponent::ByLink(name) => v2::Opponent::Link(text(name)),
            },
            first_seat: round.first_seat.into(),
            moves: round.moves.clone(),
            played: (round.played != started).then_some(round.played),
            day: round.day,
            preset: round.was_taken_up().then_some(round.preset as u8),
            resigned,
            out_of_time,
            hint: aids.hint.then_some(true),
            undo: aids.undo.then_some(true),
            warning: aids.warning.then_some(true),
            clock,
            spent,
            unknown: match json::parse(round.unknown.as_bytes()) {
                Some(Value::Object(fields)) => fields,
                _ => Default::default(),
            },
        }
    }
}

impl From<v2::Round> for Round {
    fn from(round: v2::Round) -> Self {
        let resigned = round.resigned.map(|disc| Forfeit::Resigned(disc.into()));
        let [hint, undo, warning] =
            [round.hint, round.undo, round.warning].map(Option::unwrap_or_default);
        Self {
            id: (round.started, round.seed),
            opponent: match round.opponent {
                v2::Opponent::Computer(strength) => {
                    Opponent::Computer { strength, is_matched: false }
                }
                v2::Opponent::Matched(strength) => {
                    Opponent::Computer { strength, is_matched: true }
                }
                v2::Opponent::Friend(names) => Opponent::Friend(names.map(Name::from)),
                v2::Opponent::Link(name) => Opponent::ByLink(name.into()),
            },
            first_seat: round.first_seat.into(),
            clock: round
                .clock
                .map(|limit| Clock { limit: limit.into(), spent: round.spent.unwrap_or_default() }),
            moves: round.moves,
            preset: round.preset.unwrap_or(0).into(),
            forfeit: resigned.or(round.out_of_time.map(|disc| Forfeit::OutOfTime(disc.into()))),
            aids: Aids { hint, undo, warning },
            played: round.played.unwrap_or(round.started),
            day: round.day,
            unknown: match round.unknown.is_empty() {
                true => String::new(),
                false => Value::Object(round.unknown).to_string(),
            },
        }
    }
}

impl v2::Play {
    pub fn new(round: Option<&Round>, choices: &Choices, scoreboard: Scoreboard) -> Self {
        let table = &choices.table;
        Self {
            round: round.map(Into::into),
            mode: choices.mode.into(),
            colour: choices.colour.into(),
            level: choices.strength,
            matched: choices.is_matched,
            names: table.names.each_ref().map(text),
            help: table.help.map(Into::into),
            goal: table.goal,
            clock: table.time_limit.map(Into::into),
            face_to_face: table.is_face_to_face,
            earlier_wins: scoreboard.earlier_wins,
            skips_live_round: scoreboard.skips_live_round,
            match_goal: scoreboard.goal,
        }
    }

    pub fn into_parts(self) -> (Option<Round>, Choices, Scoreboard) {
        let Self { earlier_wins, skips_live_round, .. } = self;
        let table = Table {
            names: self.names.map(Name::from),
            help: self.help.map(Into::into),
            goal: self.goal.filter(|goal| Table::GOALS.contains(goal)),
            time_limit: self.clock.map(Into::into),
            is_face_to_face: self.face_to_face,
        };
        let (mode, colour) = (self.mode.into(), self.colour.into());
        let goal = self.match_goal.filter(|goal| Table::GOALS.contains(goal));
        (
            self.round.map(Into::into),
            Choices { mode, colour, strength: self.level, is_matched: self.matched, table },
            Scoreboard { earlier_wins, skips_live_round, goal },
        )
    }
}

impl Default for v2::Play {
    fn default() -> Self {
        Self::new(None, &Choices::default(), Scoreboard::default())
    }
}

impl From<Settings> for v2::Settings {
    fn from(settings: Settings) -> Self {
        Self {
            text_size: settings.text_size.into(),
            high_contrast: settings.high_contrast,
            speed: settings.speed.into(),
            theme: settings.theme.into(),
            board: settings.board.into(),
            landing_marks: settings.landing_marks,
            warnings: settings.warnings,
            hides_answers: settings.hides_answers,
            sound: settings.sound,
            vibration: settings.vibration,
            shortcuts: settings.shortcuts,
            language: settings.language.map(|language| language.code.into()),
        }
    }
}

impl From<v2::Settings> for Settings {
    fn from(settings: v2::Settings) -> Self {
        Self {
            text_size: settings.text_size.into(),
            high_contrast: settings.high_contrast,
            speed: settings.speed.into(),
            theme: settings.theme.into(),
            board: settings.board.into(),
            landing_marks: settings.landing_marks,
            warnings: settings.warnings,
            hides_answers: settings.hides_answers,
            sound: settings.sound,
            vibration: settings.vibration,
            shortcuts: settings.shortcuts,
            language: settings.language.as_deref().and_then(Language::matching),
        }
    }
}

impl Default for v2::Settings {
    fn default() -> Self {
        Settings::default().into()
    }
}

impl From<&Progress> for v2::Progress {
    fn from(progress: &Progress) -> Self {
        Self {
            skill: progress.skill,
            skill_basis: progress.skill_basis,
            finished: set(progress.finished.clone()),
            stumbled: set(progress.stumbled.clone()),
            daily: map(progress
                .daily
                .runs()
                .iter()
                .map(|&(first, last)| (first.to_string(), last))),
            own: map(progress.own.iter().map(|puzzle| (puzzle.game().to_string(), puzzle.clone()))),
            lessons: set(progress.lessons.clone()),
            drills: progress.drills.clone(),
            bookmarks: map(progress.bookmarks.iter().map(|(name, place)| {
                (name.clone(), (place.stage, place.moves.clone(), place.was_helped))
            })),
            openings: (&progress.openings).into(),
            mistakes: (&progress.mistakes).into(),
            missed: (&progress.missed).into(),
        }
    }
}

impl From<v2::Progress> for Progress {
    fn from(stored: v2::Progress) -> Self {
        let mut progress = Self {
            skill: stored.skill,
            skill_basis: stored.skill_basis,
            finished: members(stored.finished),
            stumbled: members(stored.stumbled),
            lessons: members(stored.lessons),
            drills: stored.drills,
            openings: stored.openings.into(),
            mistakes: stored.mistakes.into(),
            missed: stored.missed.into(),
            ..Self::default()
        };
        for (first, last) in stored.daily {
            progress.daily.add(first.parse().unwrap_or(last), last);
        }
        for (name, (stage, moves, was_helped)) in stored.bookmarks {
            progress.bookmarks.insert(name, Bookmark { stage, moves, was_helped });
        }
        stored.own.into_values().for_each(|puzzle| progress.add_own(puzzle));
        progress
    }
}

impl Default for v2::Progress {
    fn default() -> Self {
        (&Progress::default()).into()
    }
}

impl From<&Schedule> for v2::Schedule {
    fn from(schedule: &Schedule) -> Self {
        map(schedule.cards().map(|(key, card)| (key.into(), (card.answers, card.day, card.step))))
    }
}

impl From<v2::Schedule> for Schedule {
    fn from(stored: v2::Schedule) -> Self {
        let mut schedule = Self::default();
        for (key, (answers, day, step)) in stored {
            schedule.offer(&key, Card { answers, day, step });
        }
        schedule
    }
}

impl From<&Library> for v2::Dismissed {
    fn from(library: &Library) -> Self {
        Self { games: set(library.dismissed.iter().copied().map(course_key)) }
    }
}

impl From<v2::Dismissed> for Rc<Vec<CourseId>> {
    fn from(stored: v2::Dismissed) -> Self {
        let mut library = Library::default();
        members(stored.games)
            .iter()
            .filter_map(|key| course_of(key))
            .for_each(|course| library.dismiss(course));
        library.dismissed
    }
}

impl From<&[LinkGame]> for v2::Links {
    fn from(links: &[LinkGame]) -> Self {
        let key = |game: &LinkGame| game.number().to_string();
        Self {
            games: map(links.iter().map(|game| (key(game), (&game.round).into()))),
            unsent: set(links.iter().filter(|game| game.is_unsent).map(key)),
        }
    }
}

impl From<v2::Links> for Vec<LinkGame> {
    fn from(stored: v2::Links) -> Self {
        let mut links = Self::new();
        for (key, round) in stored.games {
            let game =
                LinkGame { round: round.into(), is_unsent: stored.unsent.get(&key) == Some(&true) };
            links.insert(links.partition_point(|other| other.number() < game.number()), game);
        }
        links
    }
}

impl From<&Analyses> for v2::Analyses {
    fn from(analyses: &Analyses) -> Self {
        let entry = |analysis: &Analysis| {
            let (key, game, name) = match &analysis.subject {
                Subject::Board => ("board".into(), None, None),
                Subject::Game(game) => (format!("game {game}"), Some(game.clone()), None),
                Subject::Named(name) => (format!("name {}", name.as_str()), None, Some(text(name))),
            };
            (
                key,
                v2::Analysis { game, name, tree: analysis.tree.clone(), touched: analysis.touched },
            )
        };
        Self { trees: map(analyses.iter().map(entry)) }
    }
}

impl From<v2::Analyses> for Analyses {
    fn from(stored: v2::Analyses) -> Self {
        let mut analyses = Self::default();
        for v2::Analysis { game, name, tree, touched } in stored.trees.into_values() {
            let named = name.map(|name| Subject::Named(name.into()));
            let subject = named.or(game.map(Subject::Game)).unwrap_or(Subject::Board);
            analyses.merge(Analysis { subject, tree, touched });
        }
        analyses
    }
}
