//! `four-engine`, run as its users run it.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use four_in_a_row::{
    game::Game,
    solver::{Book, Level, Solver, Strength},
};

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_four-engine"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = spawn(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// The first `count` fields of each line.
fn fields(text: &str, count: usize) -> Vec<String> {
    text.lines().map(|line| line.split(' ').take(count).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn solve_prints_moves_score_nodes_and_microseconds() {
    let run = run(&["solve", "--no-book"], "4455\n112233\n");
    assert_eq!((run.status, &*run.err), (Some(0), ""));
    assert_eq!(fields(&run.out, 2), ["4455 18", "112233 18"]);
    for line in run.out.lines() {
        let figures: Vec<u64> = line.split(' ').skip(2).map(|it| it.parse().unwrap()).collect();
        assert_eq!(figures.len(), 2);
    }
}

#[test]
fn rate_shows_no_level_until_it_has_settled_and_names_the_next_opponent() {
    let run = run(&["rate"], "4141474 black 7\n14141474 black 7\n".repeat(10));
    assert_eq!((run.status, &*run.err), (Some(0), ""));
    let levels = fields(&run.out, 1);
    assert_eq!(levels.len(), 20);
    assert!(levels[..4] == ["-"; 4] && ["6", "7"].contains(&&*levels[19]), "{}", run.out);
    let next = |line: &str| line.split_once(' ').unwrap().1.parse::<u8>().unwrap();
    let next: Vec<_> = run.out.lines().map(next).collect();
    assert!(next[0] > 7 && next[1] < next[0], "{next:?}");
}

#[test]
fn rate_takes_an_unfinished_game_as_resigned_and_an_untouched_one_as_none() {
    let out = |games: &str| run(&["rate"], games).out;
    assert_eq!(out("- black 9\n4 white 9\n"), "- 2\n- 2\n");
    assert_eq!(out(&"44 black 1\n".repeat(8)).lines().last(), Some("1 1"));
    assert_eq!(out("\u{feff}4141474,Black,Easy\r\n\r\n"), out("4141474 black 3"));
}

#[test]
fn rate_names_the_fault_of_a_bad_line_and_leaves_it_out() {
    let long = "4".repeat(70_000);
    let bad = ["4141474 black", "48 black 2", "44 red 2", "44 black 21", &long].join("\n");
    let (run, clean) =
        (run(&["rate"], format!("{bad}\n4141474 black 2")), run(&["rate"], "4141474 black 2"));
    assert_eq!((run.status, run.out), (Some(1), clean.out));
    let causes = ["moves colour opponent", "'8'", "black or white", "1 to 20", "64 KiB"];
    assert_eq!(run.err.lines().count(), causes.len() + 1);
    for (index, (line, cause)) in run.err.lines().zip(causes).enumerate() {
        assert!(line.contains(&format!("line {}:", index + 1)) && line.contains(cause), "{line}");
    }
}

#[test]
fn the_book_answers_for_the_empty_board_without_a_search() {
    assert_eq!(fields(&run(&["solve"], "-\n").out, 3), ["- 1 0"]);
    assert_eq!(run(&["analyze"], "-").out, "- -2 -1 0 1 0 -1 -2\n");
}

#[test]
fn fresh_makes_a_repeated_position_cost_the_same() {
    let twice = "44444326553\n44444326553\n";
    let fresh = fields(&run(&["solve", "--no-book", "--fresh", "--table-mib", "2"], twice).out, 3);
    let kept = fields(&run(&["solve", "--no-book", "--table-mib", "2"], twice).out, 3);
    assert_eq!([&fresh[0], &fresh[1]], [&kept[0]; 2]);
    assert!(kept[1].ends_with(" 0") && !kept[0].ends_with(" 0"));
}

#[test]
fn threads_give_the_same_answers() {
    let input = "44444326553\n4455\n3344453526\n";
    let alone = run(&["analyze", "--no-book"], input);
    assert_eq!(alone.out.lines().count(), 3);
    assert_eq!(run(&["analyze", "--no-book", "--fresh", "--threads", "3"], input).out, alone.out);
}

#[test]
fn analyze_marks_a_full_column() {
    let run = run(&["analyze"], "111111556677\n");
    let scores: Vec<_> = run.out.split_whitespace().collect();
    assert_eq!((scores.len(), scores[1], scores[4]), (8, "-", "15"));
}

#[test]
fn every_level_moves_and_a_seed_repeats_its_moves() {
    let input = "44444326553\n3344453526\n112233\n";
    for level in Level::ALL {
        let arguments = ["move", "--level", level.name(), "--seed", "7"];
        let first = run(&arguments, input);
        assert_eq!((first.status, first.out.lines().count()), (Some(0), 3));
        assert!(first.out.lines().all(|line| line.replace(' ', "").parse::<Game>().is_ok()));
        assert_eq!(first.out, run(&arguments, input).out);
    }
    assert_eq!(run(&["move", "--level", "medium"], "112233").out, "112233 4\n");
}

#[test]
fn text_is_read_as_any_system_saves_it() {
    let inputs: [&[u8]; 5] = [
        b"\xef\xbb\xbf4455\r\n\r\n112233\r\n",
        b"4455\r112233\r",
        b"\n  4455\t18 and a remark\n \t\n112233",
        b"4455 caf\xe9\n112233 18\n",
        b"4455\n\xef\xbb\xbf112233\n",
    ];
    for input in inputs {
        let run = run(&["solve"], input);
        assert_eq!(fields(&run.out, 2), ["4455 18", "112233 18"], "{input:?}");
        assert_eq!(run.status, Some(0));
    }
}

#[test]
fn utf16_is_read_in_either_byte_order() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let encoded = |text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        let solved = run(&["solve"], encoded("\u{feff}4455\r\n112233 à\r\n"));
        assert_eq!(fields(&solved.out, 2), ["4455 18", "112233 18"]);
        assert_eq!((solved.status, &*solved.err), (Some(0), ""));
        assert_eq!(fields(&run(&["review"], encoded("\u{feff}45\r\n")).out, 2), ["1 4", "2 5"]);
    }
}

#[test]
fn three_single_digits_or_more_are_a_list_of_moves() {
    let input = "4 4 5 5\n4\t4\t5\n4,4, 5;5\n4 -1\n4 1\n44 1 0 3\n4 1 0 3\n112233 17 4453\n";
    for command in [&["solve"][..], &["analyze"], &["move", "--level", "1"]] {
        let run = run(command, input);
        assert_eq!(fields(&run.out, 1), ["4455", "445", "4455", "4", "4", "44", "4", "112233"]);
        assert_eq!((run.status, &*run.err), (Some(0), ""));
    }
}

#[test]
fn a_line_that_could_be_two_positions_is_refused_with_both() {
    let lines = [
        ("1\t4453", "1 or 4453"),
        ("12 4453 -2", "12 or 4453"),
        ("1 Ann 4453", "1 or 4453"),
        ("1 4458", "1 or 4458"),
        ("1 -", "1 or -"),
        ("44 53", "44 or 53"),
        ("4 4 5 3 -2", "4 or 4453"),
    ];
    for command in [&["solve"][..], &["analyze"], &["move", "--level", "1"], &["explain"]] {
        let run = run(command, lines.map(|(line, _)| line).join("\n"));
        assert_eq!((run.status, &*run.out), (Some(1), ""));
        for ((_, both), number) in lines.iter().zip(1..) {
            let cause = format!("line {number}: the position could be {both};");
            assert!(run.err.contains(&cause), "{}", run.err);
        }
    }
}

#[test]
fn review_tells_an_option_from_the_game() {
    for arguments in [["--momnets", "4455362"], ["4455362", "--momnets"], ["-m", "4455362"]] {
        let run = run(&[&["review"][..], &arguments].concat(), "");
        assert!(run.status == Some(2) && run.err.contains("unexpected argument"), "{}", run.err);
    }
    let moments = run(&["review", "--moments", "4455362"], "").out;
    assert_eq!(run(&["review", "4455362", "--moments"], "").out, moments);
    assert_eq!(fields(&run(&["review", "445", "-2"], "").out, 2), ["1 4", "2 4", "3 5"]);
}

#[test]
fn a_first_line_of_two_bytes_is_answered_while_the_pipe_is_open() {
    let mut child = spawn(&["solve"]);
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    stdin.write_all(b"-\n").unwrap();
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || sender.send(BufReader::new(stdout).lines().next()));
    let answer = answers.recv_timeout(Duration::from_secs(30));
    drop(stdin);
    child.wait().unwrap();
    assert!(answer.unwrap().unwrap().unwrap().starts_with("- 1 "));
}

#[test]
#[cfg(target_os = "linux")]
fn a_tight_memory_limit_means_fewer_threads() {
    for mib in [40, 80, 150, 300] {
        let script = "ulimit -v $1; echo 44444326553 | \"$0\" solve --no-book --threads 256";
        let arguments = ["-c", script, env!("CARGO_BIN_EXE_four-engine"), &(mib << 10).to_string()];
        let output = Command::new("sh").args(arguments).output().unwrap();
        let err = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && err.contains("of the 256 threads"), "{mib}: {err}");
        assert!(output.stdout.starts_with(b"44444326553 "));
    }
}

#[test]
fn a_level_is_a_name_or_a_number() {
    let moves = |level: &str| run(&["move", "--level", level], "44444326553\n3344453526\n");
    for strength in Strength::all() {
        let numbered = moves(&strength.to_string());
        assert_eq!((numbered.status, numbered.out.lines().count()), (Some(0), 2));
        if let Some(level) = strength.named() {
            assert_eq!(numbered.out, moves(&level.name().to_uppercase()).out);
        }
    }
    for level in ["0", "21", "300", "expert"] {
        let run = moves(level);
        assert!(run.status == Some(2) && run.err.contains("from 1 to 20"), "{}", run.err);
    }
}

#[test]
fn a_bad_line_is_named_and_the_others_are_answered() {
    let run = run(&["solve"], "48\r\n\r\n4455\r\n1111111\r\n1212121\r\n12121212\r\n112233\r\n");
    assert_eq!(run.status, Some(1));
    assert_eq!(fields(&run.out, 2), ["4455 18", "112233 18"]);
    assert_eq!(
        run.err,
        "four-engine: line 1: move 2: '8' is not a column from 1 to 7\n\
         four-engine: line 4: move 7: column 1 is full\n\
         four-engine: line 5: the game is already over: Black has won\n\
         four-engine: line 6: move 8: the game is already over\n\
         four-engine: 4 lines were not answered\n"
    );
}

#[test]
fn a_line_may_have_64_kib_and_no_more() {
    let line = |bytes: usize| format!("4455{}\r\n", " ".repeat(bytes - 4));
    let run = run(&["solve"], line(65_536) + &line(65_537) + "112233");
    assert_eq!(fields(&run.out, 2), ["4455 18", "112233 18"]);
    assert!(run.err.contains("line 2: the line is longer than 64 KiB"), "{}", run.err);
}

#[test]
fn a_file_is_read_and_a_missing_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("positions.txt");
    let missing = run(&["solve", path.to_str().unwrap()], "");
    assert_eq!(missing.status, Some(1));
    assert!(missing.err.contains("cannot read") && missing.err.contains("positions.txt"));
    fs::write(&path, "4455\n").unwrap();
    assert_eq!(fields(&run(&["solve", path.to_str().unwrap()], "").out, 2), ["4455 18"]);
}

#[test]
fn bad_options_are_refused() {
    for arguments in
        [&["solve", "--threads", "0"][..], &["solve", "--table-mib", "0"], &["move"], &[]]
    {
        let run = run(arguments, "");
        assert_eq!((run.status, &*run.out), (Some(2), ""), "{arguments:?}");
    }
}

#[test]
fn answers_come_line_by_line_and_a_closed_pipe_ends_the_run_quietly() {
    let mut child = spawn(&["solve"]);
    let (mut stdin, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(stdin, "4455").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.starts_with("4455 18 "));
    // Another test's child may hold the pipe for a moment, so write until the engine has gone.
    while writeln!(stdin, "4455").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn book_writes_exact_scores_and_resumes_from_a_torn_journal() {
    const ROOT: &str = "44444326553322";
    let folder = tempfile::tempdir().unwrap();
    let (path, journal) = (folder.path().join("b.bin"), folder.path().join("b.bin.journal"));
    let options = "--complete 16 --deepest 18 --likely 5 --expensive 1 --table-mib 4 --threads 2";
    let mut arguments = vec!["book", path.to_str().unwrap(), "--from", ROOT];
    arguments.extend(options.split(' '));
    assert_eq!(run(&arguments, "").status, Some(0));

    let bytes = fs::read(&path).unwrap();
    let (book, mut solver) = (Book::from_bytes(&bytes).unwrap(), Solver::new(4));
    let mut layer = vec![ROOT.parse::<Game>().unwrap().position()];
    for discs in 14..=18 {
        let stored: Vec<_> = layer.iter().filter_map(|&it| Some((it, book.score(it)?))).collect();
        assert!(!stored.is_empty() && (stored.len() == layer.len()) == (discs <= 16));
        assert!(stored.into_iter().all(|(it, score)| solver.solve(it, &mut || false) == Ok(score)));
        let children =
            layer.iter().flat_map(|&it| it.legal_moves().flat_map(move |column| it.play(column)));
        layer = children.filter(|it| it.outcome().is_none()).collect();
    }

    let whole = fs::read_to_string(&journal).unwrap();
    let kept = &whole[..whole[..whole.len() / 2].rfind('\n').unwrap() + 1];
    fs::write(&journal, format!("{kept}{ROOT}")).unwrap();
    fs::remove_file(&path).unwrap();
    assert_eq!(run(&arguments, "").status, Some(0));
    assert_eq!(fs::read(&path).unwrap(), bytes);
    let resumed = fs::read_to_string(&journal).unwrap();
    assert!(resumed.starts_with(kept) && resumed.lines().count() == whole.lines().count());
}

#[test]
fn book_leaves_a_file_that_is_not_a_journal_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (path, notes) = (folder.path().join("b.bin"), folder.path().join("notes"));
    fs::write(&notes, "my notes").unwrap();
    let run = run(&["book", path.to_str().unwrap(), "--journal", notes.to_str().unwrap()], "");
    assert!(run.status == Some(1) && run.err.contains("line 1"), "{}", run.err);
    assert_eq!(fs::read_to_string(&notes).unwrap(), "my notes");
}

#[test]
fn review_judges_each_move_in_any_notation() {
    let digits = run(&["review", "12121232"], "");
    assert_eq!((digits.status, &*digits.err), (Some(0), ""));
    let lines: Vec<_> = digits.out.lines().collect();
    assert_eq!((lines.len(), lines[0]), (8, "1 1 1 -2 mistake"));
    assert_eq!(lines[6..], ["7 3 18 -18 mistake", "8 2 18 18 best"]);
    assert_eq!(
        run(&["review", "1.", "a1", "b1", "2.", "a2 b2 3. a3 b3 4. c1 b4"], "").out,
        digits.out
    );
    assert_eq!(run(&["review"], "\u{feff}a,b,a,b\r\na,b,c,b\r\n").out, digits.out);
}

#[test]
fn plan_prints_the_winner_and_the_fours_that_are_enough() {
    let printed = run(&["plan"], "2364344644422223\n3\n48\n");
    assert_eq!(printed.out, "2364344644422223 white 15-42 42-72\n3 draw\n");
    assert!(printed.status == Some(1) && printed.err.contains("line 3: move 2"), "{}", printed.err);
    assert_eq!(run(&["plan", "--nodes", "1"], "2364344644422223").out, "2364344644422223 white\n");
}

#[test]
fn explain_prints_the_hint_and_reports_bad_lines() {
    let run = run(&["explain"], "4455\n48\n12121 -3\n");
    assert_eq!(run.status, Some(1));
    assert!(run.out.starts_with("4455 3 18 double 362\n12121 1 "), "{}", run.out);
    assert!(run.out.contains(" block 1") && run.err.contains("line 2: move 2"), "{}", run.err);
}

#[test]
fn moments_start_with_the_losers_visible_error_and_have_their_lines() {
    assert_eq!(run(&["review", "--moments", "4455362"], "").out, "4 5 double 362\n");
    let missed = run(&["review", "--moments"], "12121232").out;
    assert!(missed.starts_with("7 3 missed-four 1\n"), "{missed}");
    assert!(!missed.contains("unblocked"), "the same cell is overlooked: {missed}");
    let unblocked = run(&["review", "--moments", "1212131"], "").out;
    assert!(unblocked.starts_with("6 3 unblocked 1\n"), "{unblocked}");
}

#[test]
fn moments_for_one_side_add_the_better_column() {
    let ask = |side, against, game| {
        run(&["review", "--moments", "--as", side, "--level", "7", "--against", against, game], "")
    };
    assert_eq!(ask("white", "11", "4455362").out, "4 5 double 362 3\n");
    assert!(ask("black", "3", "4455362").out.starts_with("5 3 double 362 3\n"));
    let hopeless = ask("white", "perfect", "4142414");
    assert!(hopeless.out.is_empty() && hopeless.err.contains("no move could have saved"));
    assert!(ask("red", "3", "44").err.contains("black or white"));
}

#[test]
fn review_names_the_move_at_fault() {
    for (game, cause) in
        [("4 4 8", "move 3: '8' is not a column"), (&"4".repeat(70_000), "over 64 KiB")]
    {
        let run = run(&["review"], game);
        assert_eq!((run.status, &*run.out), (Some(1), ""));
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn puzzles_mines_each_kind_and_a_seed_repeats_them() {
    let mined = run(&["puzzles", "--each", "1", "--seed", "5"], "").out;
    let mut kinds: Vec<_> = mined.lines().map(|line| line.split('\t').nth(2).unwrap()).collect();
    kinds.sort_unstable();
    assert_eq!(kinds.concat(), "012345678");
    assert_eq!(run(&["puzzles", "--each", "1", "--seed", "5"], "").out, mined);
}

#[test]
#[ignore = "takes a minute or two"]
fn openings_makes_the_shipped_repertoire_again() {
    let run = run(&["openings"], "");
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    assert!(run.out == include_str!("../assets/openings.tsv"), "the repertoire has changed");
}

#[test]
fn openings_refuses_a_size_that_it_cannot_make() {
    for rarest in ["0", "100001", "many"] {
        let run = run(&["openings", "--rarest", rarest], "");
        assert_eq!((run.status, run.out.as_str()), (Some(2), ""));
        assert!(run.err.contains("--rarest"), "{}", run.err);
    }
}
