//! Which part of the state goes under which key and field.

use serde_json::{Value, json};

use super::fields::{Fields, VERSION};
use crate::state::{Record, State};

/// The records of which there is one.
pub const SINGLE: [Record; 3] = [Record::Round, Record::Settings, Record::Progress];

/// The round is padded to this, so that it has room to grow after all else has filled the store.
const ROUND_BYTES: usize = 1024;

pub fn key(record: Record) -> String {
    match record {
        Record::Round => "round".into(),
        Record::Settings => "settings".into(),
        Record::Progress => "progress".into(),
        Record::Games(chunk) => format!("games-{chunk}"),
    }
}

pub fn write(record: Record, state: &State) -> String {
    let width = if record == Record::Round { ROUND_BYTES } else { 0 };
    format!("{:width$}", fields(record, state).to_string())
}

pub fn fields(record: Record, state: &State) -> Value {
    let State { players, progress, library, .. } = state;
    let mut fields = match record {
        Record::Round => json!({
            "round": state.round,
            "choices": state.choices,
            "names": players.names,
            "earlier_wins": players.earlier_wins,
            "count_live_round": players.count_live_round,
            "list_live_round": state.list_live_round,
            "unfiled": library.unfiled,
        }),
        Record::Settings => json!(state.settings),
        Record::Progress => json!({
            "skill": progress.skill,
            "finished": progress.finished,
            "daily": progress.daily,
            "own": progress.own,
            "lessons": progress.lessons,
        }),
        Record::Games(chunk) => {
            json!({ "games": library.chunks.get(chunk).unwrap_or(&Vec::new()) })
        }
    };
    fields["version"] = VERSION.into();
    fields
}

pub fn read(record: Record, fields: &mut Fields, state: &mut State) {
    let State { players, settings, progress, library, .. } = state;
    match record {
        Record::Round => {
            fields.read("round", &mut state.round);
            fields.read("choices", &mut state.choices);
            fields.read("names", &mut players.names);
            fields.read("earlier_wins", &mut players.earlier_wins);
            fields.read("count_live_round", &mut players.count_live_round);
            fields.read("list_live_round", &mut state.list_live_round);
            for game in fields.read_each("unfiled") {
                if !library.unfiled.contains(&game) {
                    library.unfiled.push(game);
                }
            }
        }
        Record::Settings => {
            fields.read("text_size", &mut settings.text_size);
            fields.read("high_contrast", &mut settings.high_contrast);
            fields.read("speed", &mut settings.speed);
            fields.read("theme", &mut settings.theme);
            fields.read("landing_marks", &mut settings.landing_marks);
            fields.read("sound", &mut settings.sound);
            fields.read("vibration", &mut settings.vibration);
            fields.read("shortcuts", &mut settings.shortcuts);
            fields.read("language", &mut settings.language);
        }
        Record::Progress => {
            fields.read("skill", &mut progress.skill);
            fields.read("daily", &mut progress.daily);
            progress.finished = fields.read_each("finished");
            progress.own = fields.read_each("own");
            progress.lessons = fields.read_each("lessons");
            progress.tidy();
        }
        Record::Games(chunk) => {
            library.chunks.resize(library.chunks.len().max(chunk + 1), Vec::new());
            library.chunks[chunk] = fields.read_each("games");
        }
    }
}

/// For a record that another window has erased.
pub fn reset(record: Record, state: &mut State, first_launch: &State) {
    let State { round, choices, players, list_live_round, settings, progress, .. } =
        first_launch.clone();
    match record {
        Record::Round => {
            (state.round, state.choices, state.players, state.list_live_round) =
                (round, choices, players, list_live_round)
        }
        Record::Settings => state.settings = settings,
        Record::Progress => state.progress = progress,
        Record::Games(chunk) => {
            let chunks = &mut state.library.chunks;
            if let Some(games) = chunks.get_mut(chunk) {
                games.clear();
            }
            while chunks.pop_if(|last| last.is_empty()).is_some() {}
        }
    }
}
