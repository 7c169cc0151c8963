//! Damage, and a store that fails.

use super::*;

#[test]
fn a_byte_order_mark_and_crlf_are_no_damage() {
    let (memory, state) = lived_in();
    memory.put(
        Shelf::Records,
        "play",
        format!("\u{feff}{}\r\n", memory.text("play").replace(",\"", ",\r\n\"")),
    );
    let window = memory.open();
    assert_eq!((window.state, window.storage.troubles()), (state, vec![]));
}

#[test]
fn an_unreadable_record_is_set_aside_and_reported_once_and_the_others_are_kept() {
    let shapes =
        ["[]", "null", "7", "{}", r#"{"version":"2"}"#, r#"{"version":1}"#, &"[".repeat(9999)];
    let records = [Part::Play, Part::Settings, Part::Progress, GAMES];
    let (memory, state) = lived_in();
    let text = |part, state: &State| record::write(part, state).text();
    let sound = memory.shelf(Shelf::Records);
    for record in records {
        let key = keys::of(record);
        let truncated = (0..sound[&key].len()).map(|length| sound[&key][..length].to_vec());
        for damaged in truncated.chain(shapes.map(Vec::from)).chain([vec![0xff, 0xfe, 0]]) {
            memory.clear(Shelf::Records);
            sound.iter().for_each(|(key, bytes)| memory.put(Shelf::Records, key, bytes));
            memory.put(Shelf::Records, &key, &damaged);
            let window = memory.open();
            let told = if record == GAMES { Part::Games(0) } else { record };
            assert_eq!(window.storage.troubles(), [Trouble::SetAside(told)]);
            assert!(
                records.iter().all(|&other| (text(other, &window.state) != text(other, &state))
                    == (other == record))
            );
            assert_eq!(
                (memory.set_aside(), memory.open().storage.troubles()),
                (vec![damaged], vec![])
            );
        }
    }
}

#[test]
fn one_bad_game_costs_only_itself() {
    for bad in ["1212128", "121212"] {
        let (memory, _) = lived_in();
        memory.edit(GAMES_KEY, "1212121", bad);
        let window = memory.open();
        assert_eq!(window.storage.troubles(), [Trouble::SetAside(Part::Games(0))]);
        assert_eq!(
            (listed(&window.state), memory.open().storage.troubles()),
            (vec!["7676767".into()], vec![])
        );
    }
}

#[test]
fn later_damage_does_not_replace_what_was_set_aside() {
    let memory = MemoryStore::default();
    for damaged in ["first", "second"] {
        memory.put(Shelf::Records, "play", damaged);
        memory.open();
    }
    assert_eq!(memory.set_aside().len(), 2);
}

#[test]
fn illegal_moves_cost_the_round_but_not_the_names_or_the_score() {
    for moves in ["4444444", "12121212", "449"] {
        let (memory, state) = lived_in();
        memory.edit("play", "4453", moves);
        let window = memory.open();
        assert_eq!(
            (window.storage.troubles(), window.moves()),
            (vec![Trouble::SetAside(Part::Play)], "-".into())
        );
        assert_eq!(State { round: state.round.clone(), ..window.state }, state);
    }
}

#[test]
fn an_unknown_value_costs_only_its_own_setting() {
    let (memory, state) = lived_in();
    memory.edit("settings", "dark", "sepia");
    let window = memory.open();
    assert_eq!(window.storage.troubles(), [Trouble::SetAside(Part::Settings)]);
    assert_eq!(window.state.settings, Settings { theme: Theme::System, ..state.settings });
}

#[test]
fn nothing_is_written_beside_a_record_from_a_newer_version() {
    for (shelf, key) in
        [(Shelf::Records, "play"), (Shelf::Records, "receipts"), (Shelf::Version1, "round")]
    {
        let memory = MemoryStore::default();
        memory.put(shelf, key, r#"{"version":4,"boards":[]}"#);
        let before = memory.shelf(Shelf::Records);
        let mut window = memory.open();
        window.play("44");
        assert_eq!(
            (window.storage.troubles(), window.moves()),
            (vec![Trouble::NewerVersion], "44".into())
        );
        assert_eq!(memory.shelf(Shelf::Records), before);
    }
}

#[test]
fn damage_stays_in_place_while_there_is_no_room_to_set_it_aside() {
    for closes_first in [false, true] {
        let memory = MemoryStore::default();
        memory.put(Shelf::Records, "play", "{broken");
        memory.allow_writes(Some(0));
        let mut window = memory.open();
        window.play("4");
        assert_eq!(memory.text("play"), "{broken");
        memory.allow_writes(None);
        if !closes_first {
            window.sync();
        }
        assert_eq!(memory.open().moves(), "4");
        assert_eq!(memory.set_aside(), [b"{broken"]);
    }
}

#[test]
fn saving_resumes_with_everything_that_was_missed() {
    let (memory, _) = lived_in();
    let mut window = memory.open();
    memory.allow_writes(Some(0));
    for action in [
        Action::Resign(Seat::First),
        Action::Rematch,
        Action::from(Practice::FinishLesson("centre")),
    ] {
        window.apply(action);
    }
    assert_eq!(window.storage.troubles(), [Trouble::NotSaving(StoreError::Full)]);
    assert!(!window.storage.is_saved());
    memory.allow_writes(None);
    memory.clear(Shelf::Journal);
    window.play("4");
    assert_eq!((memory.open().state, window.storage.troubles()), (window.state, vec![]));
}

#[test]
fn a_finished_round_is_counted_once_wherever_its_filing_is_cut_short() {
    for (writes, keeps_journal) in (0..4).flat_map(|writes| [(writes, true), (writes, false)]) {
        let (memory, _) = lived_in();
        let mut window = memory.open();
        window.apply(Action::Resign(Seat::First));
        memory.allow_writes(Some(writes));
        window.apply(Action::Rematch);
        memory.allow_writes(None);
        if !keeps_journal {
            memory.clear(Shelf::Journal);
        }
        for _ in 0..2 {
            let mut reopened = memory.open();
            assert_eq!((listed(&reopened.state).len(), reopened.state.wins()), (3, [1, 2]));
            reopened.apply(Action::Rematch);
        }
    }
}
