//! Format version 2, frozen, and the step from it to version 3, which differs in three records.

use serde_json::{Value, json};

use super::fields::{Fields, Json, parse};
use super::store::{Contents, RECEIPTS};
use super::{keys, v3};
use crate::game::Game;
use crate::game::tree::Tree;
use crate::state::{Part, fingerprint};

pub const VERSION: u64 = 2;
/// The record in which it noted a hash of each record of version 1 that it had taken over.
pub const UPGRADE: &str = "upgrade";
const SCORE_FIELDS: [&str; 3] = ["earlier_wins", "skips_live_round", "match_goal"];

/// The records that format 3 cannot read as they are.
pub const DIFFERENT: [Part; 3] = [Part::Play, Part::Analyses, Part::Progress];

/// Whether there is anything to upgrade. Of this file, it is all that every start runs.
pub fn is_in(records: &Contents, journal: &Contents) -> bool {
    let is_old = |part| records.get(&keys::of(part)).and_then(|bytes| open(bytes)).is_some();
    DIFFERENT.into_iter().any(is_old) || journal.keys().any(|key| is_its_entry(key))
}

fn open(bytes: &[u8]) -> Option<Fields> {
    let mut fields = Fields::from_bytes(bytes)?;
    (fields.take("version") == Some(VERSION)).then_some(fields)
}

fn is_its_entry(key: &str) -> bool {
    key.bytes().filter(|&byte| byte == b'-').count() == 2
}

/// `None` if the record needs no upgrade.
pub fn upgrade(part: Part, bytes: &[u8]) -> Option<Fields> {
    let upgrade = match part {
        Part::Play => seat_people,
        Part::Analyses => list_analyses,
        Part::Progress => join_queues,
        _ => return None,
    };
    Some(upgrade(open(bytes)?).with("version", v3::VERSION))
}

fn seat_people(mut fields: Fields) -> Fields {
    let [names, help] = ["names", "help"].map(|name| fields.take::<[Json; 2]>(name));
    let people = [0, 1].map(|seat| {
        let [name, help] = [&names, &help].map(|pair| pair.as_ref().map(|pair| &pair[seat]));
        Fields::default().with("name", name).with("help", help)
    });
    fields.with("people", &people).with("seated", &people)
}

fn list_analyses(mut fields: Fields) -> Fields {
    let mut trees = fields.take_entries("trees", &|_, json| analysis(json));
    trees.sort_by_key(|(touched, _)| u64::MAX - touched);
    fields.with("kept", trees.into_iter().map(|(_, it)| it).collect::<Vec<_>>())
}

/// It had a list of puzzles from the player's games, and three schedules.
fn join_queues(mut fields: Fields) -> Fields {
    let own = fields.take_entries("own", &|moves, json| parse::<String>(json).map(|_| moves));
    let mut queue = Vec::from_iter(own.into_iter().map(|moves| (moves, (0, 0, 0, "game"))));
    for (name, origin) in [("mistakes", "game"), ("missed", "puzzle"), ("openings", "opening")] {
        queue.extend(fields.take_entries(name, &|moves, json| {
            let (answers, day, step): (u32, u32, u8) = parse(json)?;
            // One right answer was the end of a mistake, as step 4 now is.
            let step = if name == "mistakes" && step > 0 { 4 } else { step };
            Some((moves, (answers, day, step, origin)))
        }));
    }
    fields.with_entries("queue", queue)
}

/// A named one gets a number from its name and lines, which is the same wherever it is upgraded.
fn analysis(json: &str) -> Option<(u64, Fields)> {
    let mut old = Fields::parse(json)?;
    let (text, name) = (old.take::<String>("tree")?, old.take::<String>("name"));
    let (game, touched) = (old.take::<Game>("game").unwrap_or_default(), old.take("touched")?);
    let number = name.as_ref().map(|name| fingerprint(format!("{name} {text}").as_bytes()));
    let new =
        Fields::default().with("game", number.is_none().then_some(game)).with("number", number);
    let new = new.with("name", name).with("shown", text.parse::<Tree>().ok()?.main_line());
    (!old.is_damaged).then_some((touched, new.with("tree", text)))
}

pub fn drop_what_it_took(version_1: &mut Contents, records: &Contents) {
    let upgrade = value(records.get(UPGRADE));
    version_1.retain(|key, bytes| upgrade["seen"][key] != fingerprint(bytes));
}

/// The records that its journal entries change. Each entry is a numbered set of merge patches, and
/// perhaps a round with the trace of the one that it replaces.
pub fn replay_journal(journal: &Contents, records: &Contents) -> Contents {
    let mut changed = Contents::new();
    for mut entry in
        journal.keys().filter(|key| is_its_entry(key)).map(|key| value(journal.get(key)))
    {
        let read = |key: &str| {
            value(changed.get(key).or(records.get(key)).or(Some(&br#"{"version":2}"#.into())))
        };
        let (receipts, mut play) = (read(RECEIPTS), read("play"));
        let (Some(window), Some(number)) =
            (entry["serial"][0].as_str(), entry["serial"][1].as_u64())
        else {
            continue;
        };
        let is_next =
            number.checked_sub(1) == Some(receipts["windows"][window].as_u64().unwrap_or(0));
        if !is_next || receipts["version"] != VERSION || !entry["patches"].is_object() {
            continue;
        }
        entry["patches"][RECEIPTS] = json!({ "windows": { window: number } });
        if let Some(made_on) = entry["round"][0].as_str() {
            let live = v3::read_round(&play["round"].to_string());
            if live.is_none_or(|live| v3::trace_key(live.trace()) == made_on) {
                json_patch::merge(&mut play, &json!({ "round": null }));
                json_patch::merge(&mut play, &json!({ "round": entry["round"][1] }));
            } else if let Some(patch) = entry["patches"]["play"].as_object_mut() {
                patch.retain(|name, _| !SCORE_FIELDS.contains(&name.as_str()));
            }
        }
        let mut patched = Vec::new();
        for (key, patch) in entry["patches"].as_object().into_iter().flatten() {
            let mut fields = if key == "play" { play.clone() } else { read(key) };
            // A damaged record is left for the reader to set aside.
            if fields["version"] == VERSION
                && patch.is_object()
                && (key == RECEIPTS || keys::part_under(key).is_some())
            {
                json_patch::merge(&mut fields, patch);
                patched.push((key.clone(), fields.to_string().into()));
            }
        }
        patched.into_iter().for_each(|(key, bytes)| _ = changed.insert(key, bytes));
    }
    changed
}

fn value(bytes: Option<&Vec<u8>>) -> Value {
    bytes.and_then(|bytes| parse(&Fields::from_bytes(bytes)?.text())).unwrap_or_default()
}
