//! The record `progress`: puzzles, lessons, drills and what is due.

use super::{read_set, write_set};
use crate::state::{Bookmark, Card, Progress, Schedule};
use crate::storage::fields::{Fields, parse};

pub fn read(fields: &mut Fields) -> Progress {
    let default = Progress::default();
    let mut progress = Progress {
        skill: fields.take("skill").unwrap_or(default.skill),
        skill_basis: fields.take("skill_basis").unwrap_or(default.skill_basis),
        finished: read_set(fields, "finished"),
        stumbled: read_set(fields, "stumbled"),
        lessons: read_set(fields, "lessons"),
        openings: read_schedule(fields, "openings"),
        mistakes: read_schedule(fields, "mistakes"),
        missed: read_schedule(fields, "missed"),
        ..default
    };
    progress
        .drills
        .extend(fields.take_entries("drills", &|grade, json| Some((grade, parse::<u32>(json)?))));
    progress.bookmarks.extend(fields.take_entries("bookmarks", &|name, json| {
        let (stage, moves, was_helped) = parse(json)?;
        Some((name, Bookmark { stage, moves, was_helped }))
    }));
    for (first, last) in
        fields.take_entries("daily", &|first, json| Some((first.parse().ok()?, parse(json)?)))
    {
        progress.daily.add(first, last);
    }
    fields
        .take_entries("own", &|_, json| parse(json))
        .into_iter()
        .for_each(|it| progress.add_own(it));
    progress
}

pub fn write(mut fields: Fields, progress: &Progress) -> Fields {
    let Progress { finished, stumbled, lessons, openings, mistakes, missed, .. } = progress;
    for (name, members) in [("finished", finished), ("stumbled", stumbled), ("lessons", lessons)] {
        fields = write_set(fields, name, &mut members.iter().cloned());
    }
    for (name, schedule) in [("openings", openings), ("mistakes", mistakes), ("missed", missed)] {
        let cards =
            schedule.cards().map(|(moves, card)| (moves, (card.answers, card.day, card.step)));
        fields = fields.with_entries(name, cards);
    }
    let bookmarks =
        progress.bookmarks.iter().map(|(name, it)| (name, (it.stage, &it.moves, it.was_helped)));
    fields
        .with("skill", progress.skill)
        .with("skill_basis", progress.skill_basis)
        .with_entries("drills", &progress.drills)
        .with_entries("bookmarks", bookmarks)
        .with_entries(
            "daily",
            progress.daily.runs().iter().map(|(first, last)| (first.to_string(), last)),
        )
        .with_entries("own", progress.own.iter().map(|puzzle| (puzzle.game().to_string(), puzzle)))
}

fn read_schedule(fields: &mut Fields, name: &str) -> Schedule {
    let mut schedule = Schedule::default();
    for (moves, (answers, day, step)) in
        fields.take_entries(name, &|moves, json| Some((moves, parse(json)?)))
    {
        schedule.offer(&moves, Card { answers, day, step });
    }
    schedule
}
