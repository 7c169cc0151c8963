//! The parsers that are not public, opened to the targets in `.fuzz`.

use crate::coach::Puzzle;
use crate::game::Column;
use crate::state::{Action, Occasion, State, Tally, suggested_level};
use crate::storage::memory::Memory;
use crate::storage::{Storage, backup};

const OCCASION: Occasion = Occasion { seed: 1, time: 1 };

/// Opens a store that holds `bytes` under each key in turn, and plays on.
pub fn record(bytes: &[u8]) {
    for key in ["round", "settings", "progress", "games-0"] {
        let memory = Memory::default();
        memory.put(key, bytes);
        let (storage, state) = Storage::open(Box::new(memory), OCCASION);
        play_on(storage, state);
    }
}

/// Imports `bytes` as a backup, and plays on.
pub fn backup(bytes: &[u8]) {
    if let Ok(imported) = backup::read(bytes) {
        let (mut storage, mut state) = Storage::open(Box::new(Memory::default()), OCCASION);
        storage.apply(Action::Import(Box::new(imported)), &mut state);
        assert!(backup::read(backup::export(&state).as_bytes()).is_ok());
        play_on(storage, state);
    }
}

/// Reads `text` as a line of the puzzle file.
pub fn puzzle(text: &str) {
    if let Some(puzzle) = Puzzle::parse(text) {
        assert_eq!(Puzzle::parse(&puzzle.to_string()), Some(puzzle));
    }
}

fn play_on(mut storage: Storage, mut state: State) {
    for action in
        [Action::Drop(Column::CENTRE), Action::Undo, Action::Resign, Action::Rematch(OCCASION)]
    {
        storage.apply(action, &mut state);
        let games = state.past_games();
        std::hint::black_box(suggested_level(&games).map(|level| Tally::of(level, &games)));
    }
}
