//! Which part of the state goes under which key and field.

use serde_json::json;

use super::fields::{Fields, VERSION};
use crate::state::{Record, State};

pub const ALL: [Record; 2] = [Record::Round, Record::Settings];

pub fn key(record: Record) -> String {
    match record {
        Record::Round => "round".into(),
        Record::Settings => "settings".into(),
    }
}

pub fn write(record: Record, state: &State) -> String {
    let mut fields = match record {
        Record::Round => json!({
            "round": state.round,
            "choices": state.choices,
            "names": state.players.names,
            "earlier_wins": state.players.earlier_wins,
            "count_live_round": state.players.count_live_round,
        }),
        Record::Settings => json!(state.settings),
    };
    fields["version"] = VERSION.into();
    fields.to_string()
}

pub fn read(record: Record, fields: &mut Fields, state: &mut State) {
    match record {
        Record::Round => {
            fields.read("round", &mut state.round);
            fields.read("choices", &mut state.choices);
            fields.read("names", &mut state.players.names);
            fields.read("earlier_wins", &mut state.players.earlier_wins);
            fields.read("count_live_round", &mut state.players.count_live_round);
        }
        Record::Settings => {
            let settings = &mut state.settings;
            fields.read("text_size", &mut settings.text_size);
            fields.read("high_contrast", &mut settings.high_contrast);
            fields.read("speed", &mut settings.speed);
            fields.read("theme", &mut settings.theme);
            fields.read("landing_marks", &mut settings.landing_marks);
            fields.read("sound", &mut settings.sound);
            fields.read("vibration", &mut settings.vibration);
        }
    }
}
