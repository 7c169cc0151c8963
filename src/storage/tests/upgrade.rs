//! The way from version 1, cut short or with part of it done by version 2.

use super::formats::{check_version_1, fixture, holding, holding_version_1};
use super::*;

impl MemoryStore {
    /// As a window of version 1 would.
    fn edit_version_1(&self, key: &str, from: &str, to: &str) {
        let text =
            String::from_utf8(self.shelf(Shelf::Version1).get(key).unwrap().clone()).unwrap();
        assert!(text.contains(from));
        self.put(Shelf::Version1, key, text.replace(from, to));
    }
}

#[test]
fn an_upgrade_that_stops_after_any_write_shows_everything_and_finishes_at_the_next_start() {
    for (first, second) in (0..8).flat_map(|first| (0..8).map(move |second| (first, second))) {
        let memory = holding_version_1();
        for writes in [Some(first), Some(second), None] {
            memory.allow_writes(writes);
            check_version_1(&memory.open().state);
        }
        assert_eq!(memory.shelf(Shelf::Version1), holding_version_1().shelf(Shelf::Version1));
        memory.clear(Shelf::Version1);
        check_version_1(&memory.open().state);
    }
}

#[test]
fn version_1_is_migrated_once() {
    let memory = holding_version_1();
    let mut window = memory.open();
    window.apply(Action::Configure(Setting::Theme(Theme::System)));
    window.apply(Action::Delete(window.state.history().rounds()[0].trace()));
    memory.edit_version_1("round", "44533", "4453311");
    assert_eq!(memory.open().state, window.state);
}

#[test]
fn what_version_2_had_not_taken_over_yet_is_taken_now_and_nothing_else() {
    let memory = holding_version_1();
    let seen = ["round", "settings"]
        .map(|key| (key, crate::state::fingerprint(fixture(1, key).as_bytes())));
    let seen = std::collections::BTreeMap::from(seen);
    memory.put(
        Shelf::Records,
        "upgrade",
        serde_json::json!({ "version": 2, "seen": seen }).to_string(),
    );
    for _ in 0..2 {
        let Window { state, .. } = memory.open();
        assert_eq!((listed(&state).len(), state.progress.skill), (3, 19));
        assert_eq!((state.settings, state.round.moves), (Settings::default(), game("-")));
        memory.clear(Shelf::Version1);
    }
}

#[test]
fn damage_in_version_1_costs_only_itself_and_is_reported_once() {
    let memory = holding_version_1();
    memory.edit_version_1("games-0", "1212121", "121212");
    memory.edit_version_1("settings", "dark", "sepia");
    let window = memory.open();
    assert_eq!(window.storage.troubles(), [Part::Games(0), Part::Settings].map(Trouble::SetAside));
    assert_eq!((listed(&window.state).len(), window.state.settings.speed), (2, Speed::Slow));
    assert_eq!(memory.open().storage.troubles(), []);
}

#[test]
fn damage_in_version_2_is_set_aside_as_it_was_and_reported_once() {
    let memory = holding(2);
    memory.edit("analyses", "4453", "4459");
    let damaged = memory.text("analyses").into_bytes();
    let window = memory.open();
    assert_eq!(window.storage.troubles(), [Trouble::SetAside(Part::Games(0))]);
    assert_eq!((window.state.analyses.kept.len(), memory.set_aside()), (2, vec![damaged]));
    assert_eq!(memory.open().storage.troubles(), []);
}

#[test]
fn a_finished_round_that_was_deleted_in_version_1_stays_deleted() {
    let memory = holding_version_1();
    memory.edit_version_1("round", r#""resigned":false"#, r#""resigned":true"#);
    memory.edit_version_1("round", r#""list_live_round":true"#, r#""list_live_round":false"#);
    let mut window = memory.open();
    window.apply(Action::Rematch);
    assert_eq!(listed(&window.state).len(), 3);
}

/// A killed browser may forget that they were removed.
#[test]
fn erased_records_of_version_1_do_not_come_back() {
    let memory = holding_version_1();
    memory.open().erase().unwrap();
    assert!(memory.shelf(Shelf::Version1).is_empty());
    for key in ["round", "games-0"] {
        memory.put(Shelf::Version1, key, fixture(1, key));
    }
    let window = memory.open();
    assert_eq!((window.moves(), listed(&window.state)), ("-".into(), vec![]));
}
