use super::*;
use crate::state::{Merged, Occasion};
use crate::storage::backup::{MAX_BYTES, Refusal, export, read};

fn import(memory: &Memory, text: &str) -> Merged {
    let (mut storage, mut state) = memory.open();
    let effects =
        storage.apply(Action::Import(Box::new(read(text.as_bytes()).unwrap())), &mut state);
    assert_eq!(memory.open().1, state);
    let Some(&Effect::Imported(merged)) = effects.last() else { panic!("no summary") };
    merged
}

#[test]
fn a_new_device_gets_everything() {
    let memory = Memory::default();
    let text = format!("\u{feff}{}\r\n", export(&lived_in()));
    assert_eq!(import(&memory, &text), Merged { new_games: 2, left_round: false });
    assert_eq!(memory.open().1, lived_in());
}

#[test]
fn a_device_in_use_keeps_its_own_and_twice_is_the_same_as_once() {
    let mut own = State::new(Occasion { seed: 99, time: 5 });
    play(&mut own, "1212121");
    own.apply(Action::Rematch(later(&own)));
    play(&mut own, "77");
    own.apply(Action::FinishLesson("centre"));
    let memory = Memory::holding(&own);

    assert_eq!(import(&memory, &export(&lived_in())), Merged { new_games: 2, left_round: true });
    let once = memory.open().1;
    assert_eq!((&once.round, once.past_games().len()), (&own.round, 3));
    assert_eq!(once.progress.lessons, ["centre", "rules"]);
    assert_eq!(import(&memory, &export(&lived_in())).new_games, 0);
    assert_eq!(memory.open().1, once);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let good = export(&lived_in());
    for (bad, refusal) in [
        (String::new(), Refusal::Malformed),
        (good[..good.len() - 1].into(), Refusal::Malformed),
        ("[1]".into(), Refusal::NotABackup),
        (records::write(Record::Round, &lived_in()), Refusal::NotABackup),
        (good.replace(r#""version":1"#, r#""version":2"#), Refusal::Newer),
        (good.replace("4453", "4459"), Refusal::Damaged(Record::Round)),
        (good.replace("dark", "sepia"), Refusal::Damaged(Record::Settings)),
        (good.replace("7676767", "767676"), Refusal::Damaged(Record::Games(0))),
        (
            good.replace(r#""chunks":1"#, r#""chunks":99999999999"#),
            Refusal::Damaged(Record::Games(1)),
        ),
        (" ".repeat(MAX_BYTES as usize + 1), Refusal::TooLarge),
    ] {
        assert_eq!(read(bad.as_bytes()).err(), Some(refusal));
    }
}

fn listed(memory: &Memory) -> Vec<String> {
    memory.open().1.past_games().iter().map(|(round, _)| round.game().to_string()).collect()
}

#[test]
fn a_round_that_went_on_elsewhere_is_taken_up_or_kept_beside_its_twin() {
    let mut here = friends();
    play(&mut here, "1212");
    let continued = |moves| {
        let mut there = here.clone();
        play(&mut there, moves);
        export(&there)
    };
    let memory = Memory::holding(&here);
    for _ in 0..2 {
        assert!(!import(&memory, &continued("12")).left_round);
        assert!(import(&memory, &continued("77")).left_round);
        import(&memory, &continued("121"));
        import(&memory, &continued("3232"));
        assert_eq!(memory.open().1.round.game().to_string(), "121212");
        assert_eq!(listed(&memory), ["12123232", "1212121"]);
    }
}

#[test]
fn names_and_wins_stay_with_the_people_who_own_them() {
    let mut theirs = lived_in();
    theirs.apply(Action::Resign);
    let (mut solo, mut pair) =
        (State::new(Occasion { seed: 1, time: 1 }), State::new(Occasion { seed: 2, time: 2 }));
    play(&mut solo, "4");
    pair.apply(Action::Rename(Seat::First, Name::from("Cy".to_owned())));
    for (own, name, score) in [(solo, "Zoë \"<b>\"", [1, 2]), (pair, "Cy", [0, 0])] {
        let memory = Memory::holding(&own);
        import(&memory, &export(&theirs));
        let state = memory.open().1;
        assert_eq!(
            (state.players.names[0].as_str(), Seat::ALL.map(|seat| state.score(seat))),
            (name, score)
        );
        assert!(state.past_games().iter().all(|(_, names)| **names == theirs.players.names));
    }
    theirs.apply(Action::Delete(theirs.round.id()));
    assert_eq!(import(&Memory::default(), &export(&theirs)).new_games, 2);
}
