//! Everything in one JSON file: the same records, side by side under their keys.

use serde_json::json;

use super::fields::{Fields, Unreadable, VERSION};
use super::records;
use crate::state::{Occasion, Record, State};

pub const MAX_BYTES: u64 = 20_000_000;
const FORMAT: &str = "four-in-a-row-backup";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    TooLarge,
    /// Not JSON, or cut short.
    Malformed,
    NotABackup,
    Newer,
    Damaged(Record),
}

pub fn export(state: &State) -> String {
    let chunks = state.library.chunks.len();
    let mut backup = json!({ "format": FORMAT, "version": VERSION, "chunks": chunks });
    for record in all_records(chunks) {
        backup[records::key(record)] = records::fields(record, state);
    }
    backup.to_string()
}

/// The state in a backup. Unlike the app's own store, it is taken whole or not at all.
pub fn read(bytes: &[u8]) -> Result<State, Refusal> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Refusal::TooLarge);
    }
    let json = Fields::json(bytes).ok_or(Refusal::Malformed)?;
    if json.get("format").is_none_or(|format| format != FORMAT) {
        return Err(Refusal::NotABackup);
    }
    let refusal = |otherwise| {
        move |fault| if fault == Unreadable::Newer { Refusal::Newer } else { otherwise }
    };
    let mut backup = Fields::of(json).map_err(refusal(Refusal::NotABackup))?;
    let mut chunks = usize::MAX;
    backup.read("chunks", &mut chunks);

    let mut state = State::new(Occasion { seed: 0, time: 0 });
    for record in all_records(chunks) {
        let mut fields = Fields::of(backup.take(&records::key(record)))
            .map_err(refusal(Refusal::Damaged(record)))?;
        records::read(record, &mut fields, &mut state);
        if !fields.all_sound() {
            return Err(Refusal::Damaged(record));
        }
    }
    Ok(state)
}

fn all_records(chunks: usize) -> impl Iterator<Item = Record> {
    records::SINGLE.into_iter().chain((0..chunks).map(Record::Games))
}
