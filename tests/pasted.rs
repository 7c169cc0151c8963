//! Games as people type and paste them.

mod dress;

use std::process::Command;

use fastrand::Rng;
use four_in_a_row::game::{Form, Game, Note, ReadError, Reading};

/// The game, both games if there are two, or the error.
fn read(text: &str) -> String {
    match Reading::of(text) {
        Ok(reading) => reading.game.to_string(),
        Err(ReadError::Ambiguous(one, other)) => format!("{one} or {other}"),
        Err(error) => error.to_string(),
    }
}

/// Names every text that is not read as expected.
fn check<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let wrong = cases.into_iter().filter(|(text, expected)| read(text) != *expected);
    let wrong: Vec<_> = wrong.map(|(text, _)| format!("{text:?} gave {}", read(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn notes(text: &str) -> Vec<Note> {
    Reading::of(text).unwrap().notes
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

#[test]
fn a_game_is_found_among_other_things() {
    let texts = [
        "My game: 3365 0-1",
        "3365 1/2-1/2",
        "3365.",
        "3 3 6 5.",
        "3365 -4",
        "3365 18",
        "3 3 6 5 -4",
        "3365 -4 1208 77",
        "3→3→6→5",
        "Game 2\n3365\nWhite wins in 7.",
        "Game 2: 3 3 6 5",
        "Game #112\n3365",
        "Round: 2\nMoves: 3365\nWinner: 1",
        "Ann (1432) vs Bob (1511), 2-1\n3365",
        "25 Dec 2026\n3365",
        "[12:31, 25/12/26] Ann: 3365",
        "[Event \"Club 12\"]\n[Date \"2026.12.25\"]\n\n1. c1 c2 {a bad idea} 2. f1! e1?? *",
        "1. c1 1... c2 (1... d1) 2. f1 e1",
        "1. c1 c2 not 4 again\n2. f1 e1 a blunder\n3. resigns",
        "1. 3 3 2. 6 5.",
        "Have a look at my game (3365), it is a bad one",
        "{\"moves\": [3, 3, 6, 5], \"winner\": \"red\"}",
        "Moves: ccfe",
        "c c f e\nA good game",
        "Partida de ayer: 3365, ganó el rojo",
        "Voilà la partie d’hier : 3 3 6 5 ! Rouge a gagné",
        "Партия: 3365. Чёрные сдались",
        "棋譜は3365です。",
        "对局：３３６５，黑胜",
        "النقلات: ٣، ٣، ٦، ٥",
        "Red: 3, Yellow: 3, Red: 6, Yellow: 5. Red wins in 7",
        "Game 2\nRot 3\nGelb 3\nRot 6\nGelb 5",
        "Player 1: 3\nPlayer 2: 3\nPlayer 1: 6\nPlayer 2: 5",
        "Move 1: 3\nMove 2: 3\nMove 3: 6\nMove 4: 5",
        "1. Rouge a joué 3\n2. Jaune a joué 3\n3. Rouge a joué 6\n4. Jaune a joué 5",
        "🔴3 🟡3 🔴6 🟡5",
        "R3 Y3 R6 Y5",
        "黒3、白3、黒6、白5",
        "Black c1, White c2, Black f1, White e1",
    ];
    check(texts.map(|text| (text, "3365")));
}

#[test]
fn a_chat_is_read_without_its_stamps() {
    for stamp in dress::STAMPS {
        for (names, moves) in [
            (["A", "B"], "44536"),
            (["Ann Lee", "+44 7711 223344"], "33"),
            (["bob42", "Ed"], "dde"),
        ] {
            let line =
                |(at, it): (usize, char)| dress::stamped(stamp, names[at % 2], at, &it.to_string());
            let text: String = moves.chars().enumerate().map(line).collect();
            check([(&*text, &*read(moves))]);
        }
    }
    check([
        ("[25/12, 19:10] A: 4", "4"),
        ("[25/12, 19:10] A: 4453", "4453"),
        ("25.12 Ann: 4453", "4453"),
        ("[25/12, 19:10] A: 4\n[25/12, 19:11] B: good move\n[25/12, 19:11] B: 5", "45"),
        ("[25/12, 19:10] A: hello\n[25/12, 19:11] B: hello", "move 1: there are no moves"),
        ("19:10 Red: 4, Yellow: 4, Red: 5", "445"),
        ("4 19:10\n4 19:11\n5", "445"),
        ("1. d1 d2 19:10\n2. e1 19:11", "445"),
        ("4453 at 19:10\nRound: 2", "4453"),
        ("Red 4 19:10\nYellow 4 19:11\nRed 5 19:12", "445"),
        ("[19:10] 445 note: good\n[19:11] 3", "445 or 3"),
        ("25/12\n4453 on 26.12", "4453"),
        ("Ann: 4 25/12\nBob: 4 25/12\nAnn: 5 25/12", "445"),
        ("# 4 4\n# 5 3", "4453"),
    ]);
}

#[test]
fn columns_with_a_0_and_no_7_were_counted_from_0() {
    for text in ["moves = [3, 3, 4, 2, 5, 1, 2, 0]", "33425120", "3 3 4 2 5 1 2 0"] {
        assert_eq!((&*read(text), &notes(text)[0]), ("44536231", &Note::FromZero));
    }
    check([("[3, 0]", "41"), ("3365 0", "3365"), ("rated 1500\n3365", "3365")]);
    assert!(read("Order 10023\n3365").contains("is not a column"));
    assert!(read("[3, 0, 7, 1, 1]").starts_with("move 2: '0' is not"));
}

#[test]
fn a_stray_sign_among_the_moves_is_named() {
    for sign in ('!'..='~').filter(|c| c.is_ascii_punctuation() && !",;:.|-".contains(*c)) {
        let text = format!("44{sign}5");
        let said =
            Reading::of(&text).map_or_else(|it| it.to_string(), |it| format!("{:?}", it.notes));
        assert!(
            said.contains(sign) && said != "[]" || said.contains("number"),
            "{text} gave {said}"
        );
    }
    assert_eq!(notes("44<5"), [Note::PassedOver("<".into())]);
}

#[test]
fn a_table_is_read_without_its_other_fields() {
    let texts = [
        "1 3 3\n2 6 5",
        "1,3\n2,3\n3,6\n4,5\n",
        "0;3\n1;3\n2;6\n3;5",
        "1\tc1\tc2\n2\tf1\te1\n3\t\t\n",
        "\"No\",\"Red\",\"Yellow\"\r\n\"1\",\"3\",\"3\"\r\n\"2\",\"6\",\"5\"\r\n,,\r\n",
        "| # | Black | White |\n|---|---|---|\n| 1 | 3 | 3 |\n| 2 | 6 | 5 |",
        "1,Red,3\n2,Yellow,3\n3,Red,6\n4,Yellow,5",
        "1,3,good\n2,3,\n3,6,too slow\n4,5,good",
        "move,player,column,row,score\n1,1,3,1,0\n2,2,3,2,-1\n3,1,6,1,2\n4,2,5,1,11",
        "Zug;Farbe;Spalte\n1;1;3\n2;2;3\n3;1;6\n4;2;5\nRot gewinnt",
        "Color\tColumn\n1\t3\n2\t3\n1\t6\n2\t5",
    ];
    check(texts.map(|text| (text, "3365")));
    check([
        ("1 3 3 2 6 5", "133265"),
        ("3 3, 6 5, 4 2", "336542"),
        ("33 65 4", "33654"),
        ("33 -2", "33"),
        ("1 3\n3 2\n6 5", "133265"),
        ("1 3 3 6\n2 6 5 5", "13362655"),
    ]);
}

#[test]
fn a_link_ends_where_its_moves_do() {
    let endings = [
        "",
        ".",
        "…",
        "。すごい",
        "を見て",
        "，好棋",
        "؟",
        "»",
        ")",
        "]",
        ">",
        "*",
        "/",
        ", 1-0",
        "—a win",
        "?utm_source=chat&x=12",
        "&s=1",
        "%E2%80%A6",
    ];
    for ending in endings {
        for start in ["Game 12 (https://example.org/4/#/game/", "#/analysis/", "x.org?pos="] {
            assert_eq!(read(&format!("{start}3365{ending}")), "3365", "{start} {ending}");
        }
    }
    check([
        ("[#/game/3365](https://example.org/#/game/3365)", "3365"),
        ("https://chat.example/?to=https%3A%2F%2Fexample.org%2F%23%2Fgame%2F3365&h=1", "3365"),
        ("#/game/3-3-6-5", "3365"),
        ("#/game/3%203%206%205", "3365"),
        ("#/game/-.", "-"),
        ("1.", "1"),
        ("https://example.org/%23/game/3365", "3365"),
        ("https://chat.example/?to=example.org%252F%2523%252Fgame%252F3365", "3365"),
        (r"https://example\.org/\#\/game\/3365", "3365"),
        ("x.org?l=2&amp;pos=3365", "3365"),
    ]);
}

#[test]
fn what_could_be_two_games_names_both() {
    check([
        ("3365 2", "3365 or 33652"),
        ("1\t3365", "13365 or 3365"),
        ("1 3\n2 3\n3 6", "336 or 132336"),
        ("1,3,1\n2,3,2\n3,6,1", "313261 or 336"),
        ("Move\t1\t2\t3\t4\nColumn\t3\t3\t6\t5", "1234 or 3365"),
        ("#/game/3365\n44", "3365 or 336544"),
        ("[19:10] Ann: 336\n[19:11] Bob: 5", "336 or 5"),
        ("Game 2 - 3 3 6 5", "23365 or 3365"),
        ("3 3 6 5 2-1", "336521 or 3365"),
        ("3, 3, 6 and 5", "336 or 3365"),
        ("First: 3365\nSecond: 4411", "3365 or 4411"),
        ("#/game/3365 or #/game/44", "3365 or 44"),
        ("Red: 3, Yellow: 3", "3 or 33"),
        ("Red 3, Yellow 3, Red 6, Yelow 5", "336 or 3365"),
    ]);
}

#[test]
fn a_slip_is_reported_and_not_passed_over() {
    for (text, start) in [
        ("Moves: 33x5", "move 3: 'x' is not"),
        ("3 3 x 5", "move 3: 'x' is not"),
        ("c1 c2 h1 e1", "move 3: 'h' is not"),
        ("Room 112\nMoves: 33865", "move 3: '8' is not"),
        ("Red 3, Yellow 3, Red 9, Yellow 5", "move 3: '9' is not"),
        ("1\t3\n2\t3\n4\t5", "move 3: a number"),
        ("1,3,1\n2,3,-1", "move 4: '-' is not"),
        ("What a bad game, I lost in 7", "move 1: there are no moves"),
    ] {
        assert!(read(text).starts_with(start), "{text:?} gave {}", read(text));
    }
}

#[test]
fn whatever_is_taken_for_granted_is_noted() {
    assert_eq!(notes("1. c1 c2\n2. f1 e1"), []);
    assert_eq!(notes("https://example.org/#/game/3365?x=1"), []);
    assert_eq!(notes("3365\n\n4411"), [Note::Joined(2)]);
    assert_eq!(notes("1 3 3\n2 6 5"), [Note::RowNumbers]);
    assert_eq!(notes("Moves: 3365 1-0"), [Note::PassedOver("Moves … 1-0".into())]);
    assert_eq!(notes("3365 -4"), [Note::PassedOver("-4".into())]);
    let chat = notes("19:10 A: 3\n19:11 B: 3\n19:12 A: 6\n19:13 B: or 5");
    assert_eq!(chat[1], Note::PassedOver("19:10 A … B: or 5".into()));
    let long = notes(&format!("{}: 3365", "щ".repeat(500)));
    assert_eq!(long, [Note::PassedOver("щ".repeat(80) + "…")]);
}

/// A picture whose lowest rows are these.
fn picture(rows: &[&str]) -> String {
    ".......\n".repeat(6 - rows.len()) + &rows.join("\n")
}

#[test]
fn counts_and_stacking_say_who_moved_first() {
    for (rows, game, first) in [
        (&["..XO..."][..], "34", 'X'),
        (&["..YR..."], "43", 'R'),
        (&["..OXO.."], "345", 'O'),
        (&["...X...", "...O..."], "44", 'O'),
    ] {
        assert_eq!(read(&picture(rows)), game);
        assert_eq!(notes(&picture(rows)), [Note::OrderWorkedOut, Note::First(first)]);
    }
    let upside_down = format!("..XO...{}", "\n.......".repeat(5));
    assert_eq!((&*read(&upside_down), &notes(&upside_down)[2]), ("34", &Note::BottomFirst));
    let with_moves = picture(&["..OXX.."]) + "\n1234567\n534";
    assert_eq!((&*read(&with_moves), notes(&with_moves)), ("534", vec![]));
}

#[test]
fn a_picture_is_read_behind_prefixes_and_with_names_for_its_cells() {
    let board = picture(&["..xo...", ".ooxxx."]);
    let rows = |write: &dyn Fn(usize, &str) -> String| -> String {
        board.lines().enumerate().map(|(at, row)| write(at, row) + "\n").collect()
    };
    let prefixes = ["# ", "#", "// ", "-- ", "* ", "REM ", "> ", "[INFO] ", "row 5: ", "12:00:01 "];
    let mut texts = prefixes.map(|prefix| rows(&|_, row| format!("{prefix}{row}"))).to_vec();
    let one_line = dress::STAMPS.iter().filter(|stamp| !stamp.contains('\n'));
    texts.extend(one_line.map(|stamp| rows(&|at, row| dress::stamped(stamp, "Ann", at, row))));
    for (x, o, empty, between) in [
        ("Some(Red)", "Some(Yellow)", "None", ", "),
        ("Cell::Player1", "Cell::Player2", "Cell::Empty", ", "),
        ("Disc.ONE", "Disc.TWO", "Disc.FREE", " "),
        ("'rouge'", "'jaune'", "''", ","),
        (":red_circle:", ":large_blue_circle:", ":white_circle:", ""),
        ("rot", "gelb", "leer", " | "),
    ] {
        let name =
            |cell| [(x, 'x'), (o, 'o'), (empty, '.')].iter().find(|it| it.1 == cell).unwrap().0;
        let named = |row: &str| row.chars().map(name).collect::<Vec<_>>().join(between);
        texts.push(format!("My board\n{}", rows(&|_, row| format!("[{}],", named(row)))));
        texts.push(rows(&|at, row| format!("row {at}: {}", named(row))));
    }
    let position = "4453623".parse::<Game>().unwrap().position();
    for text in texts {
        let reading = Reading::of(&text).map(|it| (it.game.position(), it.form));
        assert_eq!(reading, Ok((position, Form::Picture)), "{text}");
    }
    // A cell is never taken for a prefix.
    assert!(read(&rows(&|_, row| format!(".{row}"))).contains("6 rows of 7 cells"));
}

#[test]
fn a_link_says_which_screen_it_is_for() {
    let form = |text: &str| Reading::of(text).unwrap().form;
    for address in ["/analysis/4453", "/puzzle/4455", "/game/4147?resigned=black&preset=12"] {
        assert_eq!(form(&format!("(See example.org/#{address}).")), Form::Link(address.into()));
    }
    assert_eq!(form("solver.example/?pos=4453"), Form::Moves);
}

#[test]
fn a_faulty_picture_says_what_is_wrong() {
    for (text, cause) in [
        (picture(&["..X....", "...O..."]), "column 3, row 2 has nothing under it"),
        (picture(&["...🟡...", "..🔴...."]).replace('.', "⚪"), "column 4, row 2 has nothing"),
        (picture(&["XX.X.O."]), "the sides have 3 and 1 discs"),
        (picture(&["OOOO...", "XXXX..."]), "would have been won"),
        (
            picture(&["X", "O", "O", "X"].map(|it| if it == "X" { "X......" } else { "O......" })),
            "no order",
        ),
        (picture(&["..XO.."]) + "\n1 2 3 4 5 6 7", "6 rows of 7 cells"),
        (".......\n.......\n..XO...\n1234567".into(), "6 rows of 7 cells"),
        (picture(&["..XOR.."]), "two kinds of disc"),
    ] {
        assert!(read(&text).contains(cause), "{text} gave {}", read(&text));
    }
}

/// Returns how many in a hundred were refused.
fn refusals(write: fn(&Game, &mut Rng) -> String, is_same: fn(&Game, &Game) -> bool) -> usize {
    const GAMES: u64 = 3000;
    let refused = (0..GAMES).filter(|&seed| {
        let rng = &mut Rng::with_seed(seed);
        let game = dress::game(rng);
        let text = dress::among_words(&write(&game, rng), rng);
        let reading = Reading::of(&text);
        let is_right = reading.as_ref().map_or(true, |it| is_same(&it.game, &game));
        assert!(is_right, "{game} as {text:?} gave {}", read(&text));
        reading.is_err()
    });
    (100 * refused.count()).div_ceil(GAMES as usize)
}

#[test]
fn written_moves_come_back_as_themselves_or_are_refused() {
    for write in [dress::list, dress::chat, dress::numbered, dress::labelled, dress::table] {
        let refused = refusals(write, Game::eq);
        assert!(refused <= 10, "{refused}% were refused");
    }
}

#[test]
fn a_link_comes_back_as_its_game() {
    assert_eq!(refusals(dress::link, Game::eq), 0);
}

#[test]
fn a_picture_comes_back_as_its_position() {
    assert_eq!(refusals(dress::picture, |a, b| a.position() == b.position()), 0);
}

#[test]
fn review_says_how_it_read_the_game() {
    let review = |text: &str| {
        let output =
            Command::new(env!("CARGO_BIN_EXE_four-engine")).args(["review", text]).output();
        let output = output.unwrap();
        let lines = output.stdout.iter().filter(|&&byte| byte == b'\n').count();
        (output.status.code(), lines, String::from_utf8(output.stderr).unwrap())
    };
    let told =
        "four-engine: read as 34: a move order was worked out for the picture; X moved first\n";
    assert_eq!(review(&picture(&["..XO..."])), (Some(0), 2, told.into()));
    let (status, lines, message) = review("3365 2");
    assert!(status == Some(1) && lines == 0 && message.contains("3365 or 33652"), "{message}");
}
