//! The parsers that are not public, opened to the targets in `.fuzz`.

use crate::coach::Puzzle;
use crate::game::Column;
use crate::state::{Action, Letter, Precedence, Seat};
use crate::storage::Shelf;
use crate::storage::memory::{MemoryStore, Window, read_backup};

/// Opens a store that holds `bytes` under each key in turn, and plays on.
pub fn record(bytes: &[u8]) {
    let shelves = [
        (Shelf::Version1, "round settings progress games-0"),
        (
            Shelf::Records,
            "play settings progress links analyses dismissed games-2976 receipts upgrade",
        ),
        (Shelf::Journal, "1-1 1-1-1"),
    ];
    for (shelf, keys) in shelves {
        for key in keys.split(' ') {
            let memory = MemoryStore::default();
            memory.put(shelf, key, bytes);
            play_on(memory.open());
        }
    }
}

/// Imports `bytes` as a backup, and plays on.
pub fn backup(bytes: &[u8]) {
    if let Ok(imported) = read_backup(&String::from_utf8_lossy(bytes)) {
        let mut window = MemoryStore::default().open();
        window.apply(Action::import(imported.into(), Precedence::Device));
        assert!(read_backup(&window.export()).is_ok());
        play_on(window);
    }
}

/// Reads `text` as a line of the puzzle file.
pub fn puzzle(text: &str) {
    if let Some(puzzle) = Puzzle::parse(text) {
        assert_eq!(Puzzle::parse(&puzzle.to_string()), Some(puzzle));
    }
}

/// Reads `text` as the end of a link between two players.
pub fn letter(text: &str) {
    if let Ok(letter) = text.parse::<Letter>() {
        assert_eq!(letter.to_string().parse(), Ok(letter));
    }
}

fn play_on(mut window: Window<MemoryStore>) {
    let second = Action::Elapse(std::time::Duration::from_secs(1));
    for action in [
        Action::Drop(Column::CENTRE),
        second,
        Action::Undo,
        Action::Resign(Seat::First),
        Action::Rematch,
    ] {
        window.apply(action);
        let history = window.state.history();
        std::hint::black_box((history.suggestion(), history.levels(), history.rivalries()));
    }
}
