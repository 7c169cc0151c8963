//! The way from version 1, cut short or with a window of that version still in use.

use super::formats::{check_version_1, fixture, holding_version_1};
use super::*;

impl Memory {
    /// As a window of version 1 would.
    fn edit_version_1(&self, key: &str, from: &str, to: &str) {
        let text = String::from_utf8(self.shelf(Shelf::Version1)[key].clone()).unwrap();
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
fn what_an_old_window_stores_later_is_picked_up_and_undoes_nothing_that_was_done_here() {
    let memory = holding_version_1();
    let mut window = memory.open();
    window.apply(Action::Configure(Settings { theme: Theme::Light, ..window.state.settings }));
    window.apply(Action::Delete(window.state.history().rounds()[0].course()));
    window.apply(Action::FinishLesson("double"));

    memory.edit_version_1("round", "44533", "4453311");
    memory.edit_version_1("settings", "slow", "fast");
    memory.edit_version_1("progress", r#"["rules"]"#, r#"["rules","centre"]"#);
    memory.edit_version_1(
        "games-0",
        r#"{"games":["#,
        r#"{"games":[[[1800000999,1,"easy","black","3434343",0,0],["",""]],"#,
    );
    window.sync(Reach::Everything);
    let state = &window.state;
    assert_eq!(
        (window.moves().as_str(), state.settings.theme, state.settings.speed),
        ("4453311", Theme::Light, Speed::Fast)
    );
    assert_eq!(listed(state), ["7676767", "445", "3434343"]);
    assert_eq!(state.progress.lessons, ["centre", "double", "rules"]);
    assert_eq!(&memory.open().state, state);

    memory.edit_version_1("round", "4453311", "44533");
    assert_eq!(memory.open().moves(), "44533");
}

#[test]
fn a_round_that_goes_on_in_both_versions_is_kept_from_both() {
    let memory = holding_version_1();
    let mut window = memory.open();
    window.play("77");
    memory.edit_version_1("round", "44533", "4453311");
    window.sync(Reach::Near);
    memory.edit_version_1("round", r#""resigned":false"#, r#""resigned":true"#);
    window.sync(Reach::Near);
    assert_eq!(
        (window.moves(), listed(&window.state).pop()),
        ("4453377".into(), Some("4453311".into()))
    );
}

#[test]
fn a_store_that_was_out_of_reach_for_a_while_is_not_upgraded_twice() {
    let memory = holding_version_1();
    let mut window = memory.open();
    window.apply(Action::Configure(Settings::default()));
    window.apply(Action::Delete(window.state.history().rounds()[0].course()));
    memory.refuse_reads(true);
    let mut blind = memory.open();
    check_version_1(&blind.state);
    memory.refuse_reads(false);
    blind.sync(Reach::Everything);
    assert_eq!((&blind.state, &memory.open().state), (&window.state, &window.state));
}

#[test]
fn damage_in_version_1_costs_only_itself_and_is_reported_once() {
    let memory = holding_version_1();
    memory.edit_version_1("games-0", "1212121", "121212");
    memory.edit_version_1("settings", "dark", "sepia");
    let window = memory.open();
    assert_eq!(
        window.storage.troubles(),
        [Record::Settings, Record::Games(0)].map(Trouble::SetAside)
    );
    assert_eq!((listed(&window.state).len(), window.state.settings.speed), (2, Speed::Slow));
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
    memory.open().erase();
    assert!(memory.shelf(Shelf::Version1).is_empty() && !memory.text("upgrade").contains("Zoë"));
    for key in ["round", "games-0"] {
        memory.put(Shelf::Version1, key, fixture(1, key));
    }
    let window = memory.open();
    assert_eq!((window.moves(), listed(&window.state)), ("-".into(), vec![]));
}
