//! Several windows on one store, and windows that close in a hurry.

use fastrand::Rng;

use super::*;
use crate::game::tree::Edit;
use crate::state::{Occasion, Subject};

#[test]
fn a_window_that_was_behind_acts_on_what_is_stored_or_on_nothing_if_the_board_has_changed() {
    let (memory, _) = lived_in();
    let (mut first, mut second) = (memory.open(), memory.open());
    first.play("1");
    first.apply(Action::Configure(Setting::Sound(false)));
    second.act(Action::Configure(Setting::Theme(Theme::Light)));
    second.act(Action::Rename(Seat::Second, name("Bo")));
    second.play("7");
    first.sync();
    assert_eq!((second.moves().as_str(), &second.state), ("44531", &first.state));
    assert_eq!((first.state.settings.sound, first.state.settings.theme), (false, Theme::Light));
    assert_eq!(first.state.choices.table.names()[1], name("Bo"));

    first.apply(Action::from(Practice::FinishLesson("centre")));
    second.play("7");
    assert_eq!((second.moves().as_str(), second.state.progress.lessons.len()), ("445317", 2));
}

#[test]
fn a_window_that_is_not_used_writes_nothing() {
    let (memory, _) = lived_in();
    let (mut used, mut idle) = (memory.open(), memory.open());
    used.act(Action::Drop(Column::CENTRE));
    let before = [Shelf::Records, Shelf::Journal].map(|shelf| memory.shelf(shelf));
    idle.sync();
    assert_eq!(idle.state, used.state);
    assert_eq!([Shelf::Records, Shelf::Journal].map(|shelf| memory.shelf(shelf)), before);
}

#[test]
fn two_windows_on_one_analysis_keep_each_others_lines() {
    let (memory, saved) = (MemoryStore::default(), Subject::Saved(1));
    let subject = Subject::Game(game("44"));
    memory.open().apply(Action::NameAnalysis {
        subject,
        number: 1,
        name: name("Trap"),
        shown: game("44"),
    });
    let windows = [memory.open(), memory.open()];
    for (mut window, line) in windows.into_iter().zip(["4453621", "441"]) {
        window.apply(Action::Explore(saved.clone(), Edit::Add(game(line))));
    }
    assert_eq!(memory.open().state.analyses.tree(&saved).to_string(), "445(1)3621");
}

#[test]
fn of_two_moves_at_once_a_winning_one_is_filed_whichever_is_stored_first() {
    for order in [["1", "7"], ["7", "1"]] {
        let memory = MemoryStore::default();
        let mut window = memory.open();
        window.apply(Action::NewGame(Choices { mode: Mode::Friend, ..Choices::default() }));
        window.play("121212");
        let mut windows = [memory.open(), memory.open()];
        for (window, column) in windows.iter_mut().zip(order) {
            window.act(dropping(&window.state, column.parse().unwrap()));
        }
        windows
            .iter_mut()
            .for_each(|window| _ = window.apply(Action::from(Practice::FinishLesson("rules"))));
        let reopened = memory.open();
        assert_eq!(reopened.moves(), format!("121212{}", order[0]));
        assert_eq!(listed(&reopened.state), ["1212121"]);
    }
}

#[test]
fn what_a_closed_window_had_only_jotted_down_is_seen_by_the_others_and_saved_by_the_next() {
    let (memory, _) = lived_in();
    let (mut closed, mut idle) = (memory.open(), memory.open());
    for action in [Action::Resign(Seat::First), Action::Rematch, Action::Drop(Column::CENTRE)] {
        closed.act(action);
    }
    idle.sync();
    assert_eq!([&idle.state, &memory.open().state], [&closed.state; 2]);
    assert!(memory.shelf(Shelf::Journal).is_empty());
    assert_eq!(memory.open().state, closed.state);
}

#[test]
fn a_step_that_another_window_has_saved_from_the_journal_is_not_taken_twice() {
    let memory = MemoryStore::default();
    let mut slow = memory.open();
    slow.act(Action::from(Practice::FinishDrill("win-1")));
    memory.open();
    slow.apply(Action::from(Practice::FinishDrill("win-1")));
    assert_eq!(memory.open().state.progress.drills_done("win-1"), 2);
}

#[test]
fn a_window_that_closes_while_it_is_behind_overwrites_nothing_and_loses_no_game() {
    let (memory, _) = lived_in();
    let (mut closed, mut used) = (memory.open(), memory.open());
    used.apply(Action::from(Practice::FinishLesson("centre")));
    closed.act(Action::from(Practice::FinishLesson("double")));
    closed.act(Action::Resign(Seat::First));
    used.sync();
    let state = memory.open().state;
    assert_eq!(state.progress.lessons, ["centre", "double", "rules"]);
    assert_eq!((listed(&state).len(), memory.shelf(Shelf::Journal).len()), (3, 0));
}

#[test]
fn an_undo_and_a_setting_outlast_a_window_that_closes_while_it_is_behind() {
    let (memory, _) = lived_in();
    let (mut closed, mut used) = (memory.open(), memory.open());
    used.apply(Action::Configure(Setting::Speed(Speed::Normal)));
    used.apply(Action::SetHelp(Seat::First, crate::study::Help::Traps));
    closed.act(Action::Undo);
    closed.act(Action::Configure(Setting::Theme(Theme::System)));
    let mut next = memory.open_blind();
    for extent in [Extent::Small, Extent::Everything] {
        next.read(extent);
        assert_eq!((next.moves(), next.state.settings), ("445".into(), Settings::default()));
        assert_eq!(next.state.choices, used.state.choices);
    }
}

#[test]
fn a_closed_window_and_the_one_in_use_each_keep_what_they_did_to_the_analyses() {
    let memory = MemoryStore::default();
    let explore = |number, line| Action::Explore(Subject::Saved(number), Edit::Add(game(line)));
    (1..=3).for_each(|number| _ = memory.open().apply(explore(number, "44")));
    let (mut closed, mut used) = (memory.open(), memory.open());
    used.apply(explore(1, "441"));
    used.apply(explore(3, "443"));
    closed.act(explore(1, "447"));
    (2..=3).for_each(|number| _ = closed.act(Action::ForgetAnalysis(Subject::Saved(number))));
    let analyses = memory.open().state.analyses;
    let trees =
        [1, 2, 3].map(|number| analyses.get(&Subject::Saved(number)).map(|it| it.tree.to_string()));
    assert_eq!(trees, [Some("441(7)".into()), None, Some("443".into())]);
}

#[test]
fn any_action_of_a_window_that_is_behind_comes_to_the_same_whether_or_not_it_closes_at_once() {
    let (mut rng, puzzles) = (Rng::with_seed(1), crate::coach::tests::shipped_puzzles());
    let (memory, _) = lived_in();
    for turn in 0..600 {
        let (mut closed, mut used) = (memory.open(), memory.open());
        used.apply(Action::Configure(Setting::Shortcuts(!used.state.settings.shortcuts)));
        closed.occasion.time += 1000 * turn;
        for _ in 0..rng.u32(1..4) {
            closed.occasion.seed = rng.u32(..);
            closed.act(crate::state::tests::random_action(&mut rng, &closed.state, &puzzles));
        }
        let mut expected = closed.state.clone();
        expected.settings.shortcuts = used.state.settings.shortcuts;
        let state = memory.open().state;
        for part in expected.parts() {
            assert_eq!(record::write(part, &state).text(), record::write(part, &expected).text());
        }
        // Had it been open all along, it would not take its steps a second time.
        closed.sync();
        assert_eq!(closed.state, state);
    }
}

/// A killed browser may forget that an entry was removed.
#[test]
fn a_journal_entry_that_comes_back_is_not_applied_again() {
    for is_behind in [false, true] {
        let memory = MemoryStore::default();
        let mut closed = memory.open();
        if is_behind {
            memory.open().apply(Action::from(Practice::FinishLesson("rules")));
        }
        closed.act(Action::Configure(Setting::Theme(Theme::Light)));
        let journal = memory.shelf(Shelf::Journal);
        let mut next = memory.open();
        assert_eq!(next.state.settings.theme, Theme::Light);
        next.apply(Action::Configure(Setting::Theme(Theme::System)));
        journal.iter().for_each(|(key, entry)| memory.put(Shelf::Journal, key, entry));
        assert_eq!(memory.open().state.settings, Settings::default());
    }
}

#[test]
fn erasing_leaves_nothing_and_a_move_elsewhere_brings_nothing_back() {
    let (memory, _) = lived_in();
    memory.put(Shelf::Records, "play-unreadable-1", "{");
    let explore = |line| Action::Explore(Subject::Game(game("-")), Edit::Add(game(line)));
    memory.open().apply(explore("4453"));
    let (mut first, mut idle, mut behind) = (memory.open(), memory.open(), memory.open());
    first.act(Action::Resign(Seat::First));
    first.erase().unwrap();
    idle.sync();
    assert!(memory.shelf(Shelf::Records).keys().eq(["receipts"]));
    for (window, seed) in [(first, 3), (idle, 4)] {
        let opened = Occasion { time: 1_800_000_000 + seed, ..window.occasion };
        assert_eq!((window.state, window.storage.troubles()), (State::new(opened), vec![]));
    }
    behind.apply(explore("7"));
    let state = memory.open().state;
    assert_eq!((state.analyses.kept[0].tree.to_string(), listed(&state)), ("7".into(), vec![]));
}

#[test]
fn three_windows_that_save_at_random_moments_come_to_agree() {
    let mut rng = Rng::with_seed(1);
    let (memory, _) = lived_in();
    let mut windows = [memory.open(), memory.open(), memory.open()];
    let mut drills = 0;
    for _ in 0..3000 {
        let window = &mut windows[rng.usize(..3)];
        match rng.u32(..20) {
            0..8 => window.sync(),
            8 => {
                drills += 1;
                window.act(Action::from(Practice::FinishDrill("win-1")));
            }
            9..12 => _ = window.act(Action::Rematch),
            _ => _ = window.act(Action::Drop(Column::ALL[window.state.round.turn() as usize])),
        }
    }
    for index in [0, 1, 2, 0, 1] {
        windows[index].sync();
    }
    let state = memory.open().state;
    assert!(windows.iter().all(|it| it.state == state && it.storage.troubles().is_empty()));
    assert_eq!(state.progress.drills_done("win-1"), drills);
    assert!(listed(&state).len() > 20);
}
