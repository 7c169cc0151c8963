mod backup;
mod faults;
mod formats;
mod late;
mod monkey;
mod upgrade;
mod windows;

use std::task::{Context, Waker};

use serde_json::Value;

use super::memory::{MENDERS_FETCHED, MemoryStore, Window, read_backup};
use super::*;
use crate::game::Column;
use crate::state::tests::{dropping, game, listed, name};
use crate::state::{
    Action, Choices, Mode, Part, Practice, Seat, Setting, Settings, Speed, State, Theme,
};

/// Where the games of these tests go.
const GAMES_KEY: &str = "games-2976";
const GAMES: Part = Part::Games(2976);

impl MemoryStore {
    fn text(&self, key: &str) -> String {
        String::from_utf8(self.shelf(Shelf::Records).get(key).unwrap().clone()).unwrap()
    }

    fn json(&self, key: &str) -> Value {
        serde_json::from_str(&self.text(key)).unwrap()
    }

    fn edit(&self, key: &str, from: &str, to: &str) {
        assert!(self.text(key).contains(from));
        self.put(Shelf::Records, key, self.text(key).replace(from, to));
    }

    fn set_aside(&self) -> Vec<Vec<u8>> {
        let records = self.shelf(Shelf::Records).into_iter();
        records.filter(|(key, _)| key.contains("-unreadable-")).map(|(_, bytes)| bytes).collect()
    }
}

impl Window<MemoryStore> {
    fn play(&mut self, moves: &str) {
        moves.chars().for_each(|digit| _ = self.apply(dropping(&self.state, digit)));
    }

    fn moves(&self) -> String {
        self.state.round.moves.to_string()
    }
}

/// A store with two games, a round under way, a lesson and some settings.
fn lived_in() -> (MemoryStore, State) {
    let memory = MemoryStore::default();
    let mut window = memory.open();
    window.apply(Action::NewGame(Choices { mode: Mode::Friend, ..Choices::default() }));
    window.apply(Action::Rename(Seat::First, name("Zoë \"<b>\"")));
    for won in ["1212121", "7676767"] {
        window.play(won);
        window.apply(Action::Rematch);
    }
    window.play("4453");
    window.apply(Action::from(Practice::FinishLesson("rules")));
    window.apply(Action::Configure(Setting::Theme(Theme::Dark)));
    window.apply(Action::Configure(Setting::Speed(Speed::Slow)));
    (memory, window.state)
}

#[test]
fn what_was_saved_comes_back_whole_and_leaves_no_journal() {
    let (memory, state) = lived_in();
    assert!(memory.shelf(Shelf::Journal).is_empty());
    let window = memory.open();
    assert_eq!((window.state, window.storage.troubles()), (state, vec![]));
}

#[test]
fn opening_the_app_stores_nothing() {
    let memory = MemoryStore::default();
    memory.open();
    assert!(memory.shelf(Shelf::Records).is_empty());
}

#[test]
fn only_the_first_start_after_an_upgrade_needs_the_mender() {
    let needs_mender = |memory: &MemoryStore| {
        let before = MENDERS_FETCHED.get();
        memory.open();
        MENDERS_FETCHED.get() > before
    };
    let (memory, _) = lived_in();
    memory.open().act(Action::Undo);
    assert_eq!(MENDERS_FETCHED.get(), 0);
    assert!(!needs_mender(&memory) && !needs_mender(&MemoryStore::default()));
    for old in [formats::holding_version_1(), formats::holding(2)] {
        assert_eq!([needs_mender(&old), needs_mender(&old)], [true, false]);
    }
}

#[test]
fn while_the_mender_has_not_arrived_nothing_is_replaced() {
    struct Waiting;
    impl Host for Waiting {
        fn state(&self) -> State {
            unreachable!()
        }

        fn show(&self, _: State) {
            unreachable!()
        }

        async fn mender(&self) -> Mender {
            std::future::pending().await
        }
    }
    for memory in [formats::holding_version_1(), formats::holding(2)] {
        let (before, mut window) = (memory.shelf(Shelf::Records), memory.open_blind());
        window.act(Action::Drop(Column::ALL[6]));
        let flush = std::pin::pin!(window.storage.flush(&Waiting));
        assert!(flush.poll(&mut Context::from_waker(Waker::noop())).is_pending());
        assert_eq!(memory.shelf(Shelf::Records), before);

        let State { round, adjourned, library, .. } = memory.open().state;
        assert!([&round, &adjourned[0].round].iter().any(|round| round.moves == game("7")));
        assert_eq!(library.games().count(), 3);
    }
}

#[test]
fn a_move_and_the_start_move_the_same_bytes_with_twenty_thousand_games() {
    let traffic = [0, 20_000].map(|games| {
        let (memory, state) = lived_in();
        let mut backup = state.clone();
        let game = &state.history().rounds()[0].clone();
        for index in 0..games {
            backup.file(crate::state::Round { id: (600 * index, 0), ..(**game).clone() });
        }
        let mut window = memory.open();
        window.apply(Action::import(backup.into(), crate::state::Precedence::Device));
        let mut window = memory.open();
        assert_eq!(window.state.library.games().count() as u64, games + 2);

        let before = memory.bytes_moved();
        window.apply(Action::Drop(Column::CENTRE));
        memory.open_blind().read(Extent::Small);
        memory.bytes_moved() - before
    });
    assert!(traffic[0] == traffic[1] && traffic[0] > 0, "{traffic:?}");
}

#[test]
fn every_action_says_all_that_it_touches() {
    let (mut rng, puzzles) = (fastrand::Rng::with_seed(1), crate::coach::tests::shipped_puzzles());
    for _ in 0..10 {
        let (memory, mut backup) = lived_in();
        let mut window = memory.open();
        for step in 0..300 {
            window.occasion.time += rng.u64(..100_000);
            window.occasion.seed = rng.u32(..);
            match rng.u32(..40) {
                0 => {
                    _ = window.apply(Action::import(
                        backup.clone().into(),
                        crate::state::Precedence::Backup,
                    ))
                }
                1 => backup = window.state.clone(),
                _ => {
                    _ = window.apply(crate::state::tests::random_action(
                        &mut rng,
                        &window.state,
                        &puzzles,
                    ))
                }
            }
            if step % 5 == 0 {
                assert_eq!(memory.open().state, window.state);
            }
        }
    }
}
