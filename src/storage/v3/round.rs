//! A round, wherever it is stored. Damage to any of its fields costs the whole round.
//!
//! `started` and `seed` are its id, and its trace is written `STARTED-SEED-HASH`. The `opponent` is
//! `{"computer": LEVEL}`, `{"matched": LEVEL}`, `{"friend": [NAME, NAME]}` or `{"link": NAME}`.
//! `resigned` or `out_of_time` is the colour that lost so.

use crate::game::Game;
use crate::state::{Aids, Clock, Forfeit, Opponent, Round, Trace};
use crate::storage::fields::{Fields, parse};

pub fn trace_key(((started, seed), hash): Trace) -> String {
    format!("{started}-{seed}-{hash}")
}

pub fn trace_of(key: &str) -> Option<Trace> {
    let mut parts = key.split('-');
    let id = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    Some((id, parts.next()?.parse().ok()?))
}

pub fn read(json: &str) -> Option<Round> {
    let mut fields = Fields::parse(json)?;
    let (started, (moves, forfeit)) = (fields.take("started")?, read_ending(&mut fields)?);
    let [hint, undo, warning] =
        ["hint", "undo", "warning"].map(|name| fields.take(name) == Some(true));
    let spent = fields.take("spent").unwrap_or_default();
    let round = Round {
        id: (started, fields.take("seed")?),
        opponent: fields.take_with("opponent", read_opponent)?,
        first_seat: fields.take("first_seat")?,
        emblems: fields.take("discs"),
        renames: fields.take("renames").unwrap_or(0),
        clock: fields.take("clock").map(|limit| Clock { limit, spent }),
        moves,
        preset: fields.take::<u8>("preset").unwrap_or(0).into(),
        forfeit,
        aids: Aids { hint, undo, warning },
        first_ending: fields
            .take_with("first_ending", |json| read_ending(&mut Fields::parse(json)?)),
        undone: fields.take("undone").unwrap_or_default(),
        played: fields.take("played").unwrap_or(started),
        day: fields.take("day"),
        unknown: if fields.rest().next().is_none() { String::new() } else { fields.text() },
    };
    (!fields.is_damaged).then_some(round)
}

pub fn write(round: &Round) -> Fields {
    let Round { id: (started, seed), aids, .. } = *round;
    let first_ending = round.first_ending.as_ref();
    write_ending(Fields::parse(&round.unknown).unwrap_or_default(), &round.moves, round.forfeit)
        .with("started", started)
        .with("seed", seed)
        .with("opponent", write_opponent(&round.opponent))
        .with("first_seat", round.first_seat)
        .with("discs", round.emblems)
        .with("renames", (round.renames > 0).then_some(round.renames))
        .with("clock", round.clock.as_ref().map(|clock| clock.limit))
        .with("spent", round.clock.as_ref().map(|clock| &clock.spent))
        .with("preset", round.was_taken_up().then_some(round.preset as u32))
        .with("hint", aids.hint.then_some(true))
        .with("undo", aids.undo.then_some(true))
        .with("warning", aids.warning.then_some(true))
        .with(
            "first_ending",
            first_ending.map(|(moves, end)| write_ending(Fields::default(), moves, *end)),
        )
        .with("undone", Some(&round.undone).filter(|undone| !undone.is_empty()))
        .with("played", round.played)
        .with("day", round.day)
}

fn read_ending(fields: &mut Fields) -> Option<(Game, Option<Forfeit>)> {
    let resigned = fields.take("resigned").map(Forfeit::Resigned);
    let out_of_time = fields.take("out_of_time").map(Forfeit::OutOfTime);
    Some((fields.take("moves")?, resigned.or(out_of_time)))
}

fn write_ending(fields: Fields, moves: &Game, forfeit: Option<Forfeit>) -> Fields {
    let fields = fields.with("moves", moves);
    match forfeit {
        Some(Forfeit::Resigned(disc)) => fields.with("resigned", disc),
        Some(Forfeit::OutOfTime(disc)) => fields.with("out_of_time", disc),
        None => fields,
    }
}

fn read_opponent(json: &str) -> Option<Opponent> {
    let fields = Fields::parse(json)?;
    let (kind, json) = fields.rest().next()?;
    Some(match kind {
        "computer" | "matched" => {
            Opponent::Computer { strength: parse(json)?, is_matched: kind == "matched" }
        }
        "friend" => Opponent::Friend(parse(json)?),
        "link" => Opponent::ByLink(parse(json)?),
        _ => return None,
    })
}

fn write_opponent(opponent: &Opponent) -> Fields {
    let fields = Fields::default();
    match opponent {
        Opponent::Computer { strength, is_matched } => {
            fields.with(if *is_matched { "matched" } else { "computer" }, strength)
        }
        Opponent::Friend(names) => fields.with("friend", names),
        Opponent::ByLink(name) => fields.with("link", name),
    }
}
