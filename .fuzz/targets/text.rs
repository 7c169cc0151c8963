//! Notation, pasted games, pictures, links and puzzle lines.
#![no_main]

use four_in_a_row::game::{Game, Grid, ReadError, Reading};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let reading = Reading::of(text);
    if let Err(ReadError::Ambiguous(one, other)) = &reading {
        assert_ne!(one, other);
    }
    let read = reading.map(|reading| reading.game).ok();
    if let Ok(game) = text.parse::<Game>() {
        assert!(text.is_empty() || read == Some(game));
    }
    if let Some(game) = read {
        let ordered = Grid::from(game.position()).move_order(&mut || false);
        assert_eq!(ordered.map(|it| it.position()), Ok(game.position()));
        let linked = Reading::of(&format!("https://example.org/#/game/{game}"));
        assert_eq!(linked.map(|reading| reading.game), Ok(game));
    }
    four_in_a_row::fuzzing::puzzle(text);
    four_in_a_row::fuzzing::letter(text);
});
