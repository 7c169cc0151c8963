//! The record `play`: the live round, the people, the choices and the score.

use super::round;
use crate::state::{Bout, Choices, Occasion, Person, Scoreboard, Sitting, State};
use crate::storage::fields::Fields;

layout!(read_choices, write_choices, Choices {
    "mode": mode,
    "colour": colour,
    "level": strength,
    "matched": is_matched,
    "disc": own_emblem,
    "opener": table.opener,
    "goal": table.goal,
    "clock": table.time_limit,
    "face_to_face": table.is_face_to_face,
});

layout!(read_score, write_score, Scoreboard {
    "earlier_wins": earlier_wins,
    "skips_live_round": skips_live_round,
    "match_goal": goal,
    "score_since": since,
});

layout!(read_person, write_person, Person { "name": name, "disc": emblem, "help": help, });

pub fn read(fields: &mut Fields, state: &mut State, opened: Occasion) {
    let [mut people, seated] = ["people", "seated"].map(|name| {
        fields.take_items(name, &|json| {
            Fields::whole(json, |it| Some(read_person(it, Person::default())))
        })
    });
    people.retain(|person| !person.name.is_empty());
    state.people = people;
    state.round =
        fields.take_with("round", round::read).unwrap_or_else(|| State::new(opened).round);
    state.choices = read_choices(fields, Choices::default());
    state.choices.table.people = seated.try_into().unwrap_or_default();
    state.scoreboard = read_score(fields, Scoreboard::default());
    state.adjourned = fields.take_items("adjourned", &|json| {
        Fields::whole(json, |fields| {
            let round = fields.take_with("round", round::read)?;
            Some(Bout { round, scoreboard: read_score(fields, Scoreboard::default()) })
        })
    });
    for goal in [&mut state.choices.table.goal, &mut state.scoreboard.goal] {
        goal.take_if(|goal| !Sitting::GOALS.contains(goal));
    }
}

pub fn write(fields: Fields, state: &State) -> Fields {
    let [people, seated] = [&state.people[..], &state.choices.table.people]
        .map(|people| Vec::from_iter(people.iter().map(|it| write_person(Fields::default(), it))));
    let adjourned = Vec::from_iter(state.adjourned.iter().map(|bout| {
        write_score(Fields::default(), &bout.scoreboard).with("round", round::write(&bout.round))
    }));
    write_score(write_choices(fields, &state.choices), &state.scoreboard)
        .with("round", round::write(&state.round))
        .with("people", people)
        .with("seated", seated)
        .with("adjourned", Some(adjourned).filter(|bouts| !bouts.is_empty()))
}
