//! The record `progress`: puzzles, lessons, drills, the queue and Today.
//!
//! | Field | Under | Is |
//! |---|---|---|
//! | `daily` | The first day of a run | Its last day |
//! | `bookmarks` | A lesson or a grade | `[stage, moves, was helped]` |
//! | `queue` | The moves of a position | `[answers, day, step, origin]` |
//! | `findings` | `STARTED-SEED` of a round | `[position, lesson]` |
//! | `today` | | `[day, errands done, errands]` |

use super::{read_set, write_set};
use crate::state::{Agenda, Bookmark, Errand, Finding, Progress, Schedule};
use crate::storage::fields::{Fields, parse};

layout!(read_numbers, write_numbers, Progress {
    "skill": skill,
    "skill_basis": skill_basis,
    "best_hold": best_hold,
});

pub fn read(fields: &mut Fields) -> Progress {
    let mut progress = Progress {
        finished: read_set(fields, "finished"),
        stumbled: read_set(fields, "stumbled"),
        revealed: read_set(fields, "revealed"),
        lessons: read_set(fields, "lessons"),
        agenda: fields.take_with("today", read_agenda).unwrap_or_default(),
        ..read_numbers(fields, Progress::default())
    };
    for (grade, count) in fields.take_entries("drills", &|grade, json| Some((grade, parse(json)?)))
    {
        progress.drills.insert(grade, count);
    }
    for (name, (stage, moves, was_helped)) in
        fields.take_entries("bookmarks", &|name, json| Some((name, parse(json)?)))
    {
        progress.bookmarks.insert(name, Bookmark { stage, moves, was_helped });
    }
    for (first, last) in
        fields.take_entries("daily", &|first, json| Some((first.parse().ok()?, parse(json)?)))
    {
        progress.daily.add(first, last);
    }
    for (moves, (answers, day, step, origin)) in
        fields.take_entries("queue", &|moves, json| Some((moves, parse(json)?)))
    {
        progress.queue.offer(&moves, Schedule { answers, day, step, origin });
    }
    for (round, finding) in fields.take_entries("findings", &|round, json| {
        let ((started, seed), (position, lesson)) = (round.split_once('-')?, parse(json)?);
        Some(((started.parse().ok()?, seed.parse().ok()?), Finding { position, lesson }))
    }) {
        progress.findings.offer(round, &finding);
    }
    progress
}

pub fn write(mut fields: Fields, progress: &Progress) -> Fields {
    let Progress { finished, stumbled, revealed, lessons, agenda, .. } = progress;
    for (name, members) in [
        ("finished", finished),
        ("stumbled", stumbled),
        ("revealed", revealed),
        ("lessons", lessons),
    ] {
        fields = write_set(fields, name, &mut members.iter().cloned());
    }
    let bookmarks =
        progress.bookmarks.iter().map(|(name, it)| (name, (it.stage, &it.moves, it.was_helped)));
    let runs = progress.daily.runs().iter().map(|(first, last)| (first.to_string(), last));
    let cards = (progress.queue.cards())
        .map(|(moves, card)| (moves, (card.answers, card.day, card.step, card.origin)));
    let findings = (progress.findings.all())
        .map(|((started, seed), it)| (format!("{started}-{seed}"), (&it.position, &it.lesson)));
    let errands = Vec::from_iter(agenda.errands.iter().map(write_errand));
    write_numbers(fields, progress)
        .with("today", (agenda.day, agenda.done, errands))
        .with_entries("drills", &progress.drills)
        .with_entries("bookmarks", bookmarks)
        .with_entries("daily", runs)
        .with_entries("queue", cards)
        .with_entries("findings", findings)
}

fn read_agenda(json: &str) -> Option<Agenda> {
    let (day, done, errands): (_, usize, Vec<String>) = parse(json)?;
    let errand = |text: &String| {
        Some(match text.split_once(' ').unwrap_or((text, "")) {
            ("position", moves) => Errand::Position(moves.into()),
            ("lesson", id) => Errand::Lesson(id.into()),
            ("lines", "") => Errand::Lines,
            ("challenge", "") => Errand::Challenge,
            ("puzzle", moves) => Errand::Puzzle(moves.into()),
            _ => return None,
        })
    };
    let errands: Vec<_> = errands.iter().map(errand).collect::<Option<_>>()?;
    (done <= errands.len()).then_some(Agenda { day, done, errands })
}

fn write_errand(errand: &Errand) -> String {
    match errand {
        Errand::Position(moves) => format!("position {moves}"),
        Errand::Lesson(id) => format!("lesson {id}"),
        Errand::Lines => "lines".into(),
        Errand::Challenge => "challenge".into(),
        Errand::Puzzle(moves) => format!("puzzle {moves}"),
    }
}
