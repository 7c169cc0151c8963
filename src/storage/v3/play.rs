//! The record `play`: the live round, the people, the choices and the score.

use super::round;
use crate::state::{Bout, Choices, Occasion, Person, Round, Scoreboard, Sitting, State};
use crate::storage::fields::{Fields, Word};

pub fn read(fields: &mut Fields, state: &mut State, opened: Occasion) {
    let default = Choices::default();
    state.round =
        fields.take_with("round", round::read).unwrap_or_else(|| State::new(opened).round);
    state.people = fields.take_items("people", &read_person);
    state.people.retain(|person| !person.name.is_empty());
    state.choices = Choices {
        mode: fields.take_word("mode").unwrap_or(default.mode),
        colour: fields.take_word("colour").unwrap_or(default.colour),
        strength: fields.take("level").unwrap_or(default.strength),
        is_matched: fields.take("matched").unwrap_or(default.is_matched),
        own_emblem: fields.take_word("disc"),
        table: Sitting {
            people: fields.take_items("seated", &read_person).try_into().unwrap_or_default(),
            opener: fields.take_word("opener").unwrap_or_default(),
            goal: read_goal(fields, "goal"),
            time_limit: fields.take_word("clock"),
            is_face_to_face: fields.take("face_to_face").unwrap_or_default(),
        },
    };
    state.scoreboard = read_score(fields);
    state.adjourned = fields.take_items("adjourned", &|json| {
        let mut fields = Fields::parse(json)?;
        let round = fields.take_with("round", round::read)?;
        Some(Bout { round, scoreboard: read_score(&mut fields) }).filter(|_| !fields.is_damaged)
    });
}

pub fn write(fields: Fields, state: &State) -> Fields {
    let State { people, choices, adjourned, .. } = state;
    let adjourned =
        adjourned.iter().map(|it| write_bout(Fields::default(), &it.round, it.scoreboard));
    let table = &choices.table;
    let [people, seated] =
        [&people[..], &table.people].map(|it| it.iter().map(write_person).collect::<Vec<_>>());
    write_bout(fields, &state.round, state.scoreboard)
        .with("adjourned", Some(Vec::from_iter(adjourned)).filter(|it| !it.is_empty()))
        .with("people", people)
        .with("mode", choices.mode.word())
        .with("colour", choices.colour.word())
        .with("level", choices.strength)
        .with("matched", choices.is_matched)
        .with("disc", choices.own_emblem.and_then(Word::word))
        .with("seated", seated)
        .with("opener", table.opener.word())
        .with("goal", table.goal)
        .with("clock", table.time_limit.and_then(Word::word))
        .with("face_to_face", table.is_face_to_face)
}

fn read_goal(fields: &mut Fields, name: &str) -> Option<u8> {
    fields.take(name).filter(|goal| Sitting::GOALS.contains(goal))
}

fn read_score(fields: &mut Fields) -> Scoreboard {
    Scoreboard {
        earlier_wins: fields.take("earlier_wins").unwrap_or_default(),
        skips_live_round: fields.take("skips_live_round").unwrap_or_default(),
        goal: read_goal(fields, "match_goal"),
        since: fields.take("score_since").unwrap_or_default(),
    }
}

fn write_bout(fields: Fields, round: &Round, scoreboard: Scoreboard) -> Fields {
    fields
        .with("round", round::write(round))
        .with("earlier_wins", scoreboard.earlier_wins)
        .with("skips_live_round", scoreboard.skips_live_round)
        .with("match_goal", scoreboard.goal)
        .with("score_since", scoreboard.since)
}

fn read_person(json: &str) -> Option<Person> {
    let mut fields = Fields::parse(json)?;
    let person = Person {
        name: fields.take::<String>("name").unwrap_or_default().into(),
        emblem: fields.take_word("disc"),
        help: fields.take_word("help").unwrap_or_default(),
    };
    (!fields.is_damaged).then_some(person)
}

fn write_person(person: &Person) -> Fields {
    let fields = Fields::default().with("name", person.name.as_str());
    fields.with("disc", person.emblem.and_then(Word::word)).with("help", person.help.word())
}
