//! Games as people type and paste them.

use four_in_a_row::game::Game;

fn read(text: &str) -> String {
    Game::from_pasted(text).map_or_else(|error| error.to_string(), |game| game.to_string())
}

#[test]
fn every_common_form_is_the_same_game() {
    for text in [
        "4453",
        " 4 4 5 3 ",
        "4,4, 5 ,3",
        "4-4-5-3",
        "4–4—5−3",
        "4;4;5;3",
        "[4, 4, 5, 3]",
        "“4453”",
        "ddec",
        "D d E c",
        "d1 d2 e1 c1",
        "D1D2E1C1",
        "1. d1 d2 2. e1 c1",
        "1.d1 d2\n2.e1 c1",
        "1. 4 4 2. 5 3",
        "1) 4\n2) 4\n3) 5\n4) 3",
        "４４５３",
        "４、４、５、３",
        "٤٤٥٣",
        "\u{feff}44\r\n53\r\n",
        "4\u{a0}4\t5\u{3000}3",
        "https://example.org/four/#/game/4453",
        "Look at this: https://example.org/#/game/4453.",
        "https://solver.example/en/?pos=4453",
        "https://solver.example/?lang=de&pos=4453&x=1",
    ] {
        assert_eq!(read(text), "4453", "{text:?}");
    }
    assert_eq!(read("-"), "-");
    assert_eq!(read("https://solver.example/?pos="), "-");
}

#[test]
fn bad_text_names_the_move_and_the_cause() {
    for (text, start) in [
        ("4 4 0", "move 3: '0' is not a column"),
        ("8", "move 1: '8' is not a column"),
        ("d h", "move 2: 'h' is not a column"),
        ("#/game/448", "move 3: '8' is not a column"),
        ("4444444", "move 7: column 4 is full"),
        ("a b a b a b a b", "move 8: the game is already over"),
        ("d1 d3", "move 2: a disc in that column lands in row 2, not row 3"),
        ("d 1 d 2", "move 2: digits, letters and cells are mixed"),
        ("d1 d e1", "move 2: digits, letters and cells are mixed"),
        ("4.4.5.3", "move 1: a number with a full stop"),
        ("1.2.3", "move 1: a number with a full stop"),
        ("1. 2. 3.", "move 1: a number with a full stop"),
        ("1. d1 d2 3. e1", "move 3: a number with a full stop"),
        (" \n", "move 1: there are no moves"),
        (&" ".repeat(64 * 1024 + 1), "move 1: the text is over 64 KiB"),
    ] {
        assert!(read(text).starts_with(start), "{text:.20} gave {}", read(text));
    }
}
