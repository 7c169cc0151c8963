//! Random games, written in the ways that people write them.

use fastrand::Rng;
use four_in_a_row::game::{Cell, Column, Disc, Game};

const SIDES: [[&str; 2]; 14] = [
    ["Red", "Yellow"],
    ["Player 1", "Player 2"],
    ["🔴", "🟡"],
    ["Schwarz", "Weiß"],
    ["Negras", "Blancas"],
    ["Noir a joué", "Blanc a joué"],
    ["Nero", "Bianco"],
    ["Zwart", "Wit"],
    ["Czarne", "Białe"],
    ["Pretas", "Brancas"],
    ["Чёрные", "Белые"],
    ["先手", "後手"],
    ["黑方", "白方"],
    ["الأسود", "الأبيض"],
];

/// What chats and logs put before a message. `N` is the name and `#` the minute.
pub const STAMPS: [&str; 19] = [
    "25/12 ",
    "19h# N : ",
    "INFO 2026-12-25 19:#:00,123 N: ",
    "[25/12, 19:#] N: ",
    "[19:#, 25/12/2026] N: ",
    "12/5/26, 7:#\u{202f}PM - N: ",
    "[25.12.26, 19:#:33] N: ",
    "25.12. 19.# - N: ",
    "12-25 19:# N: ",
    "2026-12-25T19:#:00Z N: ",
    "5 Dec, 19:# N: ",
    "12月25日 19:# N：",
    "25/12 N: ",
    "17351538# N: ",
    "[19:#] <N> ",
    "[19:#] ",
    "Ann, [25.12.2026 19:#]\n",
    "Player 2 — Today at 7:# PM\n",
    "Bob  7:# AM\n",
];

pub fn stamped(stamp: &str, name: &str, index: usize, message: &str) -> String {
    format!("{}{message}\n", stamp.replace('#', &(10 + index).to_string()).replace('N', name))
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Short games are the easiest to mistake for something else, so half are.
pub fn game(rng: &mut Rng) -> Game {
    let mut game = Game::default();
    let longest = pick(rng, &[6, 60]);
    for _ in 0..rng.usize(1..=longest) {
        let _ = game.play(pick(rng, &Column::ALL));
    }
    game
}

fn landings(game: &Game) -> impl Iterator<Item = Cell> {
    game.positions().zip(game.moves()).filter_map(|(before, &column)| before.landing_cell(column))
}

fn moves(game: &Game, rng: &mut Rng) -> Vec<String> {
    let (style, first_letter) = (rng.u8(..4), pick(rng, b"aaA"));
    let write = |cell: Cell| {
        let letter = char::from(first_letter + cell.column().index() as u8);
        match style {
            0 => letter.to_string(),
            1 => format!("{letter}{}", cell.row() + 1),
            _ => cell.column().to_string(),
        }
    };
    landings(game).map(write).collect()
}

pub fn list(game: &Game, rng: &mut Rng) -> String {
    let separator = pick(rng, &["", "", " ", ",", ", ", "-", " - ", ";", "\t", "、", " → ", "\n"]);
    let moves = moves(game, rng);
    let lines = moves.chunks(pick(rng, &[10, 42, 42])).map(|line| line.join(separator));
    let label = pick(rng, &["", "", "Moves: ", "Züge: ", "棋譜：", "Ходы:\n"]);
    let result = pick(rng, &["", "", ".", " 1-0", " ½-½", " (Black resigned)"]);
    format!("{label}{}{result}", lines.collect::<Vec<_>>().join("\n"))
}

pub fn numbered(game: &Game, rng: &mut Rng) -> String {
    let (mark, within) = (pick(rng, &[". ", ") ", ": ", ".\t"]), pick(rng, &[" ", ", ", " - "]));
    let moves = moves(game, rng);
    let groups = moves.chunks(rng.usize(1..=2)).zip(1..);
    let groups: Vec<_> =
        groups.map(|(it, number)| format!("{number}{mark}{}", it.join(within))).collect();
    groups.join(pick(rng, &[" ", "\n"]))
}

pub fn labelled(game: &Game, rng: &mut Rng) -> String {
    let (sides, is_numbered) = (pick(rng, &SIDES), rng.bool());
    let items = moves(game, rng).into_iter().enumerate().map(|(index, written)| {
        let number = if is_numbered { format!("{}. ", index + 1) } else { String::new() };
        format!("{number}{}: {written}", sides[index % 2])
    });
    items.collect::<Vec<_>>().join(pick(rng, &[", ", "\n", "; "]))
}

pub fn chat(game: &Game, rng: &mut Rng) -> String {
    let (stamp, names) = (pick(rng, &STAMPS), pick(rng, &SIDES));
    let lines = moves(game, rng).into_iter().enumerate();
    lines.map(|(index, written)| stamped(stamp, names[index % 2], index, &written)).collect()
}

pub fn table(game: &Game, rng: &mut Rng) -> String {
    let (moves, sides) = (moves(game, rng), pick(rng, &SIDES[3..5]));
    let (header, rows): (_, Vec<String>) = match rng.u8(..4) {
        0 => ("No,Move", moves),
        1 => ("Turn,Black,White", moves.chunks(2).map(|pair| pair.join(",")).collect()),
        2 => (
            "Zug,Farbe,Spalte",
            moves
                .iter()
                .zip(sides.iter().cycle())
                .map(|(it, side)| format!("{side},{it}"))
                .collect(),
        ),
        _ => (
            "ply,column,row",
            landings(game).map(|it| format!("{},{}", it.column(), it.row() + 1)).collect(),
        ),
    };
    // Without a heading, a single row is a list of moves.
    let header =
        (rows.len() < 2 || game.moves().len() < 4 || rng.bool()).then(|| header.to_owned());
    let rows = rows.iter().zip(1..).map(|(row, number)| format!("{number},{row}"));
    let table = header.into_iter().chain(rows).collect::<Vec<_>>().join("\n");
    table.replace(',', pick(rng, &[",", ";", "\t", " ", " | "]))
}

pub fn link(game: &Game, rng: &mut Rng) -> String {
    let address = pick(rng, &["https://example.org/4/#/game/", "solver.example/?l=2&pos="]);
    let query = pick(rng, &["", "", "?utm_source=chat2", "&ref=12"]);
    let (open, close) =
        pick(rng, &[("", ""), ("See (", ")."), ("见", "。"), ("«", "»!"), ("", "…")]);
    format!("{open}{address}{game}{query}{close}")
}

pub fn picture(game: &Game, rng: &mut Rng) -> String {
    let [black, white, empty] = pick(
        rng,
        &[
            ["X", "O", "."],
            ["x", "o", "-"],
            ["X", "O", "_"],
            ["R", "Y", "O"],
            ["B", "W", "·"],
            ["1", "2", "0"],
            ["1", "-1", "0"],
            ["●", "○", "・"],
            ["🔴", "🟡", "⚪"],
            ["🔴", "🔵", "⚫\u{fe0f}"],
            ["⚫", "⚪", "🟦"],
            ["\"red\"", "\"yellow\"", "null"],
            ["X", "O", " "],
        ],
    );
    let frames = [
        ["|", "|", "|", "\n"],
        ["│ ", " │ ", " │", "\n├───┼───┤\n"],
        ["[", "][", "]", "\n"],
        ["| ", " ", " |", "\n"],
        ["", ",", "", "\n"],
        ["", "\t", "", "\n"],
        ["", "", "", "\n"],
        ["", " ", "", "\n"],
        ["[", ", ", "]", ",\n"],
        ["[", ",", "]", ","],
        ["", ", ", "", ", "],
    ];
    let [left, between, right, next] =
        pick(rng, &frames[..if empty == " " { 6 } else { frames.len() }]);
    let cell = |row, column| match game.position().disc_at(Cell::new(column, row).unwrap()) {
        Some(Disc::Black) => black,
        Some(Disc::White) => white,
        None => empty,
    };
    let rows = (0..6).rev().map(|row| Column::ALL.map(|column| cell(row, column)).join(between));
    let rows: Vec<_> = rows.map(|row| format!("{left}{row}{right}")).collect();
    let foot =
        pick(rng, &["", "\n 1 2 3 4 5 6 7", "\n+---------------+\n a b c d e f g", "\n======="]);
    rows.join(next) + foot
}

pub fn among_words(written: &str, rng: &mut Rng) -> String {
    let titles = [
        "Game 3\n",
        "Ann vs Bob, 2026-12-25 18:30\n\n",
        "[Round \"2\"]\n[Result \"1-0\"]\n",
        "Have a look at a bad game of mine\n",
        "Partida de ayer, nivel 5\n",
        "第3局\n",
    ];
    let remarks = [
        "\nBlack resigns.",
        "\n0-1",
        "\nRed won after 21 moves!",
        "\nA qui le tour ?",
        "\nгг 🎉",
        "\n",
    ];
    let title = if rng.bool() { pick(rng, &titles) } else { "" };
    let remark = if rng.bool() { pick(rng, &remarks) } else { "" };
    let mark = pick(rng, &["", "", "\u{feff}"]);
    format!("{mark}{title}{written}{remark}").replace('\n', pick(rng, &["\n", "\n", "\r\n", "\r"]))
}
