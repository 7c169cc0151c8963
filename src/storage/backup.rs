//! Everything in one piece: a JSON file, or text that survives being sent through a chat.

use std::rc::Rc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::{Map, Value, json};

use super::record::{self, Record, Unreadable};
use super::v1::{self, Upgraded};
use super::{json, v2};
use crate::state::{Occasion, State};

pub const MAX_BYTES: u64 = 20_000_000;
const FORMAT: &str = "four-in-a-row-backup";
const TEXT_START: &str = "Four in a Row backup";
const TEXT_END: &str = "End of backup";
const LINE_LENGTH: usize = 64;
const NEVER: Occasion = Occasion { seed: 0, time: 0, day: 0 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    TooLarge,
    /// Cut short, altered on its way, or neither of the two forms.
    Malformed,
    NotABackup,
    Newer,
    Damaged(Record),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub state: Rc<State>,
    /// The fields that only a later release knows.
    pub(super) unknown: Vec<(Record, String, Value)>,
}

pub(super) fn write(records: Map<String, Value>) -> String {
    json!({ "format": FORMAT, "version": v2::VERSION, "records": records }).to_string()
}

/// Letters and digits between two lines of words. Anything else can be changed or added on the way.
pub fn as_text(json: &str) -> String {
    let code = BASE64.encode(compress_to_vec_zlib(json.as_bytes(), 9));
    let lines = code.as_bytes().chunks(LINE_LENGTH).map(String::from_utf8_lossy);
    format!("{TEXT_START}\n{}\n{TEXT_END}", lines.collect::<Vec<_>>().join("\n"))
}

/// Unlike the app's own store, a backup is taken whole or not at all.
pub fn read(bytes: &[u8]) -> Result<Backup, Refusal> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Refusal::TooLarge);
    }
    let json = json::parse(bytes).map_or_else(|| from_text(bytes), Ok)?;
    if json["format"] != FORMAT {
        return Err(Refusal::NotABackup);
    }
    match json["version"].as_u64() {
        Some(v1::VERSION) => from_version_1(json),
        Some(v2::VERSION) => from_version_2(json),
        Some(3..) => Err(Refusal::Newer),
        _ => Err(Refusal::NotABackup),
    }
}

fn from_text(bytes: &[u8]) -> Result<Value, Refusal> {
    let code_in = |text: &[u8]| -> String {
        let kept = text.iter().filter(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(byte));
        kept.copied().map(char::from).collect()
    };
    let (text, start, end) =
        (code_in(bytes), code_in(TEXT_START.as_bytes()), code_in(TEXT_END.as_bytes()));
    let code = text.split_once(&end).and_then(|(before, _)| before.rsplit_once(&start));
    let packed = code.and_then(|(_, code)| BASE64.decode(code).ok()).ok_or(Refusal::Malformed)?;
    match decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES as usize) {
        Ok(bytes) => json::parse(&bytes).ok_or(Refusal::Malformed),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Refusal::TooLarge),
        Err(_) => Err(Refusal::Malformed),
    }
}

fn from_version_2(mut json: Value) -> Result<Backup, Refusal> {
    let Value::Object(records) = json["records"].take() else { return Err(Refusal::NotABackup) };
    let (mut state, mut unknown) = (State::new(NEVER), Vec::new());
    for (key, fields) in records {
        let Some(record) = Record::under(&key) else { continue };
        let mut fields = record::of_version(Some(fields), v2::VERSION).map_err(refusal(record))?;
        if !record.read(&mut fields, &mut state, NEVER) {
            return Err(Refusal::Damaged(record));
        }
        let known = record.fields(&State::new(NEVER));
        let fields = fields.as_object().into_iter().flatten();
        let others = fields.filter(|(name, _)| *name != "version" && known.get(name).is_none());
        unknown.extend(others.map(|(name, value)| (record, name.clone(), value.clone())));
    }
    Ok(Backup { state: state.into(), unknown })
}

fn from_version_1(mut json: Value) -> Result<Backup, Refusal> {
    let chunks =
        (0..json["chunks"].as_u64().unwrap_or(u64::MAX)).map(|chunk| format!("games-{chunk}"));
    let mut upgraded = Upgraded::default();
    for key in v1::SINGLE_KEYS.map(String::from).into_iter().chain(chunks) {
        let subject = v1::subject(&key).ok_or(Refusal::NotABackup)?;
        v1::upgrade(subject, Some(json[key].take()), &mut upgraded).map_err(refusal(subject))?;
    }

    let (mut state, round);
    state = State::new(NEVER);
    (round, state.choices, state.scoreboard) = upgraded.play.unwrap_or_default().into_parts();
    state.round = round.ok_or(Refusal::Damaged(Record::Play))?;
    state.settings = upgraded.settings.unwrap_or_default().into();
    state.progress = Rc::new(upgraded.progress.unwrap_or_default().into());
    upgraded.games.into_iter().for_each(|round| state.file(round.into()));
    if upgraded.is_live_round_deleted {
        state.library.dismiss(state.round.course());
    }
    Ok(Backup { state: state.into(), unknown: Vec::new() })
}

fn refusal(record: Record) -> impl Fn(Unreadable) -> Refusal {
    move |fault| match fault {
        Unreadable::Newer => Refusal::Newer,
        Unreadable::Malformed => Refusal::Damaged(record),
    }
}
