//! Format version 3. It only ever gains optional fields, and a missing one has its default.
//!
//! What a field means is said on the struct in `state` that it fills. A *set* is an object whose
//! values are `true`. `games-WEEK` has its `games` by trace, and `dismissed` has a set of traces.

/// Says once under which name each field of a struct is stored. It makes a function that reads them
/// into a value, and one that writes them.
macro_rules! layout {
    ($read:ident, $write:ident, $type:ty { $($name:literal: $($field:ident).+,)+ }) => {
        fn $read(fields: &mut Fields, mut value: $type) -> $type {
            $(fields.fill($name, &mut value.$($field).+);)+
            value
        }

        fn $write(fields: Fields, value: &$type) -> Fields {
            fields$(.with($name, &value.$($field).+))+
        }
    };
}

mod links;
mod play;
mod progress;
mod round;
mod words;

use std::rc::Rc;

pub use self::round::{read as read_round, trace_key};
use super::fields::{Fields, parse};
use crate::game::tree::Tree;
use crate::state::{
    Analyses, Analysis, Language, Library, Occasion, Part, Round, Settings, State, Subject,
};

pub const VERSION: u64 = 3;

/// Takes the fields that it knows. One that is missing has its default.
pub fn read(part: Part, fields: &mut Fields, state: &mut State, opened: Occasion) {
    match part {
        Part::Play => play::read(fields, state, opened),
        Part::Settings => {
            let language =
                fields.take::<String>("language").as_deref().and_then(Language::matching);
            state.settings = read_settings(fields, Settings { language, ..Settings::default() });
        }
        Part::Progress => state.progress = Rc::new(progress::read(fields)),
        Part::Analyses => state.analyses = Rc::new(read_analyses(fields)),
        Part::Links => state.links = Rc::new(links::read(fields)),
        Part::Dismissed => {
            let mut library = Library::default();
            let traces = read_set(fields, "games");
            traces.iter().filter_map(|key| round::trace_of(key)).for_each(|it| library.dismiss(it));
            state.library.dismissed = library.dismissed;
        }
        Part::Games(week) => {
            let is_sound = |round: &Round| round.is_over() && Part::holding(round.id) == part;
            let games = fields.take_entries("games", &|_, json| round::read(json).filter(is_sound));
            state.library.replace_week(week, games);
        }
    }
}

pub fn write(part: Part, fields: Fields, state: &State) -> Fields {
    match part {
        Part::Play => play::write(fields, state),
        Part::Settings => write_settings(fields, &state.settings)
            .with("language", state.settings.language.map(|language| language.code)),
        Part::Progress => progress::write(fields, &state.progress),
        Part::Analyses => write_analyses(fields, &state.analyses),
        Part::Links => links::write(fields, &state.links),
        Part::Dismissed => {
            write_set(fields, "games", &mut state.library.dismissed.iter().copied().map(trace_key))
        }
        Part::Games(week) => {
            let games = state.library.of_week(week);
            fields.with_entries("games", games.map(|it| (trace_key(it.trace()), round::write(it))))
        }
    }
}

/// An object whose keys are the members, in their order.
fn read_set(fields: &mut Fields, name: &str) -> Vec<String> {
    let members =
        fields.take_entries(name, &|member, json| Some(parse::<bool>(json)?.then_some(member)));
    members.into_iter().flatten().collect()
}

fn write_set(fields: Fields, name: &str, members: &mut dyn Iterator<Item = String>) -> Fields {
    fields.with_entries(name, members.map(|member| (member, true)))
}

layout!(read_settings, write_settings, Settings {
    "text_size": text_size,
    "high_contrast": high_contrast,
    "speed": speed,
    "theme": theme,
    "board": board,
    "landing_marks": landing_marks,
    "warnings": warnings,
    "hides_answers": hides_answers,
    "sound": sound,
    "vibration": vibration,
    "shortcuts": shortcuts,
});

/// Each is known by its `game`, `position` or `number`, and has a `tree` such as `44(35)5(2)3`.
fn read_analyses(fields: &mut Fields) -> Analyses {
    let read = |json: &str| {
        let mut entry = Fields::parse(json)?;
        let saved = entry.take("number").map(Subject::Saved);
        let other = saved.or_else(|| entry.take("position").map(Subject::Position));
        let analysis = Analysis {
            subject: other.or_else(|| entry.take("game").map(Subject::Game))?,
            name: entry.take("name").unwrap_or_default(),
            tree: entry.take::<String>("tree")?.parse().ok()?,
            preset: entry.take::<u8>("preset").unwrap_or(0).into(),
            shown: entry.take("shown").unwrap_or_default(),
        };
        (!entry.is_damaged).then_some(analysis)
    };
    Analyses {
        kept: fields.take_items("kept", &read),
        deleted: fields
            .take_items("deleted", &read)
            .into_iter()
            .map(|it| (it.subject, it.tree))
            .collect(),
        set_up: fields.take_with("set_up", |json| words::read_grid(&parse::<String>(json)?)),
    }
}

fn write_analyses(fields: Fields, analyses: &Analyses) -> Fields {
    let entry = |subject: &Subject, tree: &Tree| {
        let entry = Fields::default().with("tree", tree.to_string());
        match subject {
            Subject::Game(game) => entry.with("game", game),
            Subject::Position(game) => entry.with("position", game),
            Subject::Saved(number) => entry.with("number", number),
        }
    };
    let kept = analyses.kept.iter().map(|Analysis { subject, name, tree, preset, shown }| {
        entry(subject, tree)
            .with("name", name)
            .with("shown", shown)
            .with("preset", (*preset > 0).then_some(*preset as u32))
    });
    let deleted = analyses.deleted.iter().map(|(subject, tree)| entry(subject, tree));
    fields
        .with("kept", kept.collect::<Vec<_>>())
        .with("deleted", deleted.collect::<Vec<_>>())
        .with("set_up", analyses.set_up.map(words::write_grid))
}
