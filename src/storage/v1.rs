//! Format version 1, frozen, and the step from it to version 2.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::fields::{Fields, Json, parse};
use super::keys;
use super::record::Unreadable;
use super::store::Contents;
use super::{v2, v3};
use crate::coach::Puzzle;
use crate::game::{Disc, Game};
use crate::state::{Part, fingerprint};

pub const VERSION: u64 = 1;
const FIRST_SKILL: u8 = 15;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldLevel {
    Easy = 3,
    Medium = 11,
    Hard = 16,
    Perfect = 20,
}

/// `[started, seed, level, first_seat, moves, preset, flags]`. Two people have no level, and the
/// flags add up 1 for resigned, 2 for a hint and 4 for an undo.
type OldRound = (u64, u32, Option<OldLevel>, Disc, Game, u8, u8);
type Names = [String; 2];

/// The records that a backup holds side by side, or the one that is missing.
pub fn records_of_backup(mut backup: Fields) -> Result<Contents, Part> {
    let chunks =
        (0..backup.take("chunks").unwrap_or(u64::MAX)).map(|chunk| format!("games-{chunk}"));
    let mut records = Contents::new();
    for key in ["round", "settings", "progress"].map(String::from).into_iter().chain(chunks) {
        let json = backup.take::<Json>(&key).ok_or(subject(&key).unwrap_or(Part::Play))?;
        records.insert(key, json.get().into());
    }
    Ok(records)
}

/// Whatever is sound in these records, as version 2 holds it.
pub fn upgrade(old: &Contents, faults: &mut Vec<(Part, Unreadable)>) -> Contents {
    let (mut records, mut games) = (Vec::new(), Vec::new());
    for (part, bytes) in old.iter().filter_map(|(key, bytes)| Some((subject(key)?, bytes))) {
        let mut fields = Fields::from_bytes(bytes).unwrap_or_default();
        match fields.take("version") {
            Some(VERSION) => {}
            version => {
                let is_newer = version > Some(v3::VERSION);
                faults.push((part, if is_newer { Unreadable::Newer } else { Unreadable::Damaged }));
                continue;
            }
        }
        games.extend(
            fields.take_items(if part == Part::Play { "unfiled" } else { "games" }, &past_game),
        );
        match part {
            Part::Play => records.extend(play(&mut fields)),
            Part::Progress => records.push((part, progress(&mut fields))),
            // Version 2 only added to them.
            Part::Settings => records.push((part, std::mem::take(&mut fields))),
            _ => {}
        }
        faults.extend(fields.is_damaged.then_some((part, Unreadable::Damaged)));
    }
    games.sort_by_key(|(round, _)| round.0);
    for week in games.chunk_by(|(a, _), (b, _)| Part::holding((a.0, 0)) == Part::holding((b.0, 0)))
    {
        let entries = week.iter().map(|(round, names)| (trace(round), upgrade_round(round, names)));
        records.push((
            Part::holding((week[0].0.0, 0)),
            Fields::default().with_entries("games", entries),
        ));
    }
    let mut upgraded = Contents::new();
    for (part, fields) in records {
        upgraded.insert(keys::of(part), fields.with("version", v2::VERSION).text().into());
    }
    upgraded
}

fn subject(key: &str) -> Option<Part> {
    match (key, keys::part_under(key)) {
        ("round", _) => Some(Part::Play),
        (_, part @ Some(Part::Settings | Part::Progress | Part::Games(_))) => part,
        _ => None,
    }
}

fn past_game(json: &str) -> Option<(OldRound, Names)> {
    parse(json).filter(|(round, _): &(OldRound, _)| {
        resigner(round).is_some() || round.4.position().outcome().is_some()
    })
}

fn live_round(json: &str) -> Option<OldRound> {
    let mut round = Fields::parse(json)?;
    let mut help = round.take_with("help", Fields::parse)?;
    let flags = [round.take("resigned")?, help.take("hint")?, help.take::<bool>("undo")?];
    let flags = flags.into_iter().rev().fold(0, |flags, flag| 2 * flags + u8::from(flag));
    let (started, seed, level) = (round.take("started")?, round.take("seed")?, round.take("level"));
    let read = (
        started,
        seed,
        level,
        round.take("first_seat")?,
        round.take("moves")?,
        round.take("preset")?,
        flags,
    );
    (!round.is_damaged).then_some(read)
}

fn resigner((_, _, level, first_seat, moves, _, flags): &OldRound) -> Option<Disc> {
    (flags & 1 != 0).then(|| if level.is_some() { *first_seat } else { moves.position().turn() })
}

fn trace(round @ (started, seed, _, _, moves, ..): &OldRound) -> String {
    let steps = moves.moves().iter().map(|column| column.number() as u8);
    let steps: Vec<_> = steps.chain(resigner(round).map(|disc| 8 + disc as u8)).collect();
    format!("{started}-{seed}-{}", fingerprint(&steps))
}

fn upgrade_round(
    round @ (started, seed, level, first_seat, moves, preset, flags): &OldRound,
    names: &Names,
) -> Value {
    let opponent =
        level.map_or_else(|| json!({ "friend": names }), |it| json!({ "computer": it as u8 }));
    json!({
        "started": started, "seed": seed, "opponent": opponent, "first_seat": first_seat,
        "moves": moves, "preset": preset, "resigned": resigner(round),
        "hint": flags & 2 != 0, "undo": flags & 4 != 0,
    })
}

fn play(old: &mut Fields) -> Vec<(Part, Fields)> {
    let (round, names) =
        (old.take_with("round", live_round), old.take::<Names>("names").unwrap_or_default());
    let mut choices = old.take_with("choices", Fields::parse).unwrap_or_default();
    let level = choices.take("level").unwrap_or(OldLevel::Medium);
    old.is_damaged |= choices.is_damaged;
    let play = choices
        .with("level", level as u8)
        .with("matched", false)
        .with("round", round.as_ref().map(|round| upgrade_round(round, &names)))
        .with("names", names)
        .with("earlier_wins", old.take::<[u32; 2]>("earlier_wins"))
        .with("skips_live_round", old.take("count_live_round") == Some(false));
    let deleted = round.filter(|_| old.take("list_live_round") == Some(false));
    let dismissed =
        deleted.map(|round| Fields::default().with_entries("games", [(trace(&round), true)]));
    [(Part::Play, play)].into_iter().chain(dismissed.map(|it| (Part::Dismissed, it))).collect()
}

fn progress(old: &mut Fields) -> Fields {
    let [finished, lessons] =
        ["finished", "lessons"].map(|name| old.take_items(name, &parse::<String>));
    let skill = old.take("skill").unwrap_or(FIRST_SKILL);
    let mut daily = Map::new();
    let mut streak = old.take_with("daily", Fields::parse).unwrap_or_default();
    if let (Some(last), Some(days @ 1..)) =
        (streak.take::<u32>("last_day"), streak.take::<u32>("days"))
    {
        daily.insert(last.saturating_sub(days - 1).to_string(), last.into());
    }
    let own = old.take_items("own", &parse::<Puzzle>);
    Fields::default()
        .with("skill", skill)
        // Even with no puzzle finished, a stored skill prevails over the default.
        .with("skill_basis", finished.len().max((skill != FIRST_SKILL).into()))
        .with_entries("finished", finished.iter().map(|moves| (moves, true)))
        .with_entries("lessons", lessons.iter().map(|lesson| (lesson, true)))
        .with_entries("own", own.iter().map(|puzzle| (puzzle.game().to_string(), puzzle)))
        .with("daily", daily)
}
