//! Times `four-engine` against other solvers, taking turns so that all meet the same load.
//!
//! ```sh
//! cargo bench --no-default-features --bench peers -- --peer ./other-solver positions.txt
//! ```
//!
//! A peer reads a position a line and answers each, at once, with `moves score nodes microseconds`.
//! It should use one thread and no book, and empty its table, untimed, before each position.

use std::{
    error::Error,
    fs,
    io::{BufRead, BufReader, Lines, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdin, ChildStdout, Command, ExitCode, Stdio},
};

use clap::Parser;
use four_in_a_row::game::{Column, Game};
use indicatif::ProgressIterator;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Times four-engine and other solvers on the same positions, and checks that they agree.
#[derive(Parser)]
struct Options {
    /// Files with a position, and optionally its score, on each line [default: seeded positions]
    sets: Vec<PathBuf>,
    /// Another solver's executable, with any arguments after spaces; may be repeated
    #[arg(long = "peer", value_name = "COMMAND")]
    peers: Vec<String>,
    /// Take only this many positions from each set
    #[arg(long, value_name = "N")]
    first: Option<usize>,
    /// Solve each position this often, and count the fastest time
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    repeat: u32,
    /// The size of four-engine's table
    #[arg(long, value_name = "N", default_value = "64")]
    table_mib: String,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    match compare(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("peers: {error}");
            ExitCode::FAILURE
        }
    }
}

fn compare(options: &Options) -> Result<()> {
    let ours = ["solve", "--no-book", "--fresh", "--table-mib", &options.table_mib];
    let mut solvers = vec![Contestant::start(env!("CARGO_BIN_EXE_four-engine"), &ours)?];
    for peer in &options.peers {
        let words: Vec<_> = peer.split_whitespace().collect();
        let (program, arguments) = words.split_first().ok_or("a peer needs a command")?;
        solvers.push(Contestant::start(program, arguments)?);
    }
    let mut sets = Vec::new();
    for path in &options.sets {
        let text =
            fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        sets.push((file_name(path), text));
    }
    if sets.is_empty() {
        sets.push(("seeded".into(), seeded_positions()));
    }

    println!("| Set | Positions | Solver | Mean ms | Mean nodes | Time against ours |");
    println!("|---|--:|---|--:|--:|--:|");
    for (name, text) in &sets {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let lines: Vec<_> = lines.take(options.first.unwrap_or(usize::MAX)).collect();
        let costs = race(&mut solvers, &lines, options.repeat)?;
        let count = lines.len() as f64;
        for (solver, cost) in solvers.iter().zip(&costs) {
            println!(
                "| {name} | {count} | {} | {:.4} | {:.0} | {:.1} |",
                solver.name,
                cost.microseconds / 1000.0 / count,
                cost.nodes / count,
                cost.microseconds / costs[0].microseconds,
            );
        }
    }
    Ok(())
}

/// What each solver spends on all of `lines`.
fn race(solvers: &mut [Contestant], lines: &[&str], repeat: u32) -> Result<Vec<Cost>> {
    let mut totals = vec![Cost::default(); solvers.len()];
    for line in lines.iter().progress() {
        let mut words = line.split_whitespace();
        let moves = words.next().unwrap_or_default();
        // A bad position would get no answer, and this would wait for ever.
        if moves
            .parse::<Game>()
            .map_err(|error| format!("{moves}: {error}"))?
            .position()
            .outcome()
            .is_some()
        {
            return Err(format!("{moves}: the game is over").into());
        }
        let mut agreed: Option<i32> = words.next().and_then(|score| score.parse().ok());
        for (solver, total) in solvers.iter_mut().zip(&mut totals) {
            let mut best = Cost { nodes: 0.0, microseconds: f64::INFINITY };
            for _ in 0..repeat {
                let (score, cost) =
                    solver.solve(moves).map_err(|error| format!("{}: {error}", solver.name))?;
                let expected = *agreed.get_or_insert(score);
                if score != expected {
                    return Err(format!(
                        "{} scores {moves} as {score}, not {expected}",
                        solver.name
                    )
                    .into());
                }
                best = if cost.microseconds < best.microseconds { cost } else { best };
            }
            total.nodes += best.nodes;
            total.microseconds += best.microseconds;
        }
    }
    Ok(totals)
}

#[derive(Clone, Copy, Default)]
struct Cost {
    nodes: f64,
    microseconds: f64,
}

struct Contestant {
    name: String,
    process: Child,
    questions: ChildStdin,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Contestant {
    fn start(program: &str, arguments: &[&str]) -> Result<Self> {
        let spawned = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = spawned.map_err(|error| format!("{program}: {error}"))?;
        let (questions, answers) =
            process.stdin.take().zip(process.stdout.take()).ok_or("no pipes")?;
        let answers = BufReader::new(answers).lines();
        Ok(Self { name: file_name(Path::new(program)), process, questions, answers })
    }

    fn solve(&mut self, moves: &str) -> Result<(i32, Cost)> {
        self.questions.write_all(format!("{moves}\n").as_bytes())?;
        let answer = self.answers.next().ok_or("it ended without an answer")??;
        let [_, score, nodes, microseconds] = answer.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return Err(format!("{answer:?} is not `moves score nodes microseconds`").into());
        };
        Ok((score.parse()?, Cost { nodes: nodes.parse()?, microseconds: microseconds.parse()? }))
    }
}

impl Drop for Contestant {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// 200 unfinished positions of 8 to 20 random discs.
fn seeded_positions() -> String {
    let mut rng = fastrand::Rng::with_seed(0);
    let attempt = || {
        let mut game = Game::default();
        for _ in 0..rng.u32(8..=20) {
            game.play(Column::ALL[rng.u8(..7) as usize]).ok()?;
        }
        game.position().outcome().is_none().then(|| format!("{game}\n"))
    };
    std::iter::repeat_with(attempt).flatten().take(200).collect()
}
