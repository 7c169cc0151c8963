//! Notation, pasted games, links and puzzle lines.
#![no_main]

use four_in_a_row::game::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in [text.parse(), Game::from_pasted(text)].into_iter().flatten() {
        assert_eq!(Game::from_pasted(&format!("https://example.org/#/game/{game}")), Ok(game));
    }
    four_in_a_row::fuzzing::puzzle(text);
});
