//! Several windows on one store, and windows that close in a hurry.

use fastrand::Rng;

use super::*;

#[test]
fn of_two_moves_on_one_board_the_first_stands_and_nothing_else_is_lost() {
    let (memory, _) = lived_in();
    let (mut first, mut second) = (memory.open(), memory.open());
    first.play("1");
    first.apply(Action::Configure(Settings { sound: false, ..first.state.settings }));
    second.act(Action::Configure(Settings { theme: Theme::Light, ..second.state.settings }));
    second.act(Action::Rename(Seat::Second, name("Bo")));
    second.play("7");
    first.sync(Reach::Near);
    assert_eq!((second.moves().as_str(), &second.state), ("44531", &first.state));
    assert_eq!((first.state.settings.sound, first.state.settings.theme), (false, Theme::Light));
    assert_eq!(first.state.choices.table.names[1], name("Bo"));
}

#[test]
fn what_a_closed_window_had_only_jotted_down_is_stored_by_the_next() {
    let (memory, _) = lived_in();
    let (mut closed, mut idle) = (memory.open(), memory.open());
    for action in [Action::Resign, Action::Rematch, Action::Drop(Column::CENTRE)] {
        closed.act(action);
    }
    assert_eq!(memory.open().state, closed.state);
    idle.sync(Reach::Everything);
    assert_eq!((idle.state, memory.shelf(Shelf::Journal).len()), (closed.state, 0));
}

/// A killed browser may forget that an entry was removed.
#[test]
fn a_journal_entry_that_comes_back_is_not_applied_again() {
    let (memory, _) = lived_in();
    let mut window = memory.open();
    window.act(Action::Configure(Settings { theme: Theme::Light, ..window.state.settings }));
    let journal = memory.shelf(Shelf::Journal);
    window.apply(Action::Configure(Settings::default()));
    journal.iter().for_each(|(key, entry)| memory.put(Shelf::Journal, key, entry));
    assert_eq!(memory.open().state.settings, Settings::default());
}

#[test]
fn a_change_that_missed_the_journal_is_not_passed_over_for_the_one_after_it() {
    let memory = Memory::default();
    let mut window = memory.open();
    window.act(Action::FinishLesson("rules"));
    memory.clear(Shelf::Journal);
    window.act(Action::FinishLesson("centre"));
    memory.open();
    window.sync(Reach::Near);
    assert_eq!(memory.open().state.progress.lessons, ["centre", "rules"]);
}

#[test]
fn erasing_leaves_nothing_here_or_in_an_idle_window() {
    let (memory, _) = lived_in();
    memory.put(Shelf::Records, "play-unreadable-1", "{");
    let (mut first, mut idle) = (memory.open(), memory.open());
    first.act(Action::Resign);
    first.erase();
    idle.sync(Reach::Everything);
    assert!(memory.shelf(Shelf::Records).keys().eq(["receipts"]));
    for (window, seed) in [(first, 2), (idle, 3)] {
        let opened = crate::state::Occasion { time: 1_800_000_000 + seed, ..window.occasion };
        assert_eq!((window.state, window.storage.troubles()), (State::new(opened), vec![]));
    }
}

#[test]
fn three_windows_that_store_at_random_moments_come_to_agree() {
    let mut rng = Rng::with_seed(1);
    let (memory, _) = lived_in();
    let mut windows = [memory.open(), memory.open(), memory.open()];
    let mut lessons = 1;
    for _ in 0..3000 {
        let window = &mut windows[rng.usize(..3)];
        match rng.u32(..20) {
            0..8 => window.sync(if rng.bool() { Reach::Near } else { Reach::Everything }),
            8 => {
                lessons += 1;
                window.act(Action::FinishLesson(lessons.to_string().leak()));
            }
            9..12 => _ = window.act(Action::Rematch),
            _ => _ = window.act(Action::Drop(Column::ALL[window.state.round.turn() as usize])),
        }
    }
    for index in [0, 1, 2, 0, 1] {
        windows[index].sync(Reach::Everything);
    }
    let state = memory.open().state;
    assert!(
        windows.iter().all(|window| window.state == state && window.storage.troubles().is_empty())
    );
    assert_eq!(state.progress.lessons.len(), lessons);
    assert!(listed(&state).len() > 20);
}
