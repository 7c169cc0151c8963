//! Measures the levels, prints the tables behind docs/levels.md, and fails if a target is missed.
//!
//! Arguments choose the tables (`named`, `neighbours`, `errors`, `lines`, `times`, `careers`) and
//! the levels (their numbers). Without any of a kind, all of that kind are run.

#[path = "../tests/support/mod.rs"]
mod support;

use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::time::Instant;

use four_in_a_row::game::Disc;
use four_in_a_row::solver::Level::{Easy, Hard, Medium, Perfect};
use four_in_a_row::solver::{Engine, Strength};
use support::arena::{self, Player};
use support::careers::{Careers, TARGETS};
use support::errors::{Paper, Papers};
use support::people::Person::{self, Attacker, Casual, Child, Novice};
use support::repetition::{MOST_WINS, best_line_wins};

type Table = fn(&mut Tournament);

const TABLES: [(&str, Table); 6] = [
    ("named", Tournament::named),
    ("neighbours", Tournament::neighbours),
    ("errors", Tournament::errors),
    ("lines", Tournament::lines),
    ("times", Tournament::times),
    ("careers", Tournament::careers),
];

/// Measured on 13,009 moves of a public board, JonathanGin52/JonathanGin52 on GitHub.
const PEOPLE: &str = "\
| People, 1 or 2 moves made | 43% | 50% | | | | | | 53% |
| People, 3 to 19 | 17% | 38% | | | | | | 47% |
| People, 20 or more | 6% | 18% | | | | | | 30% |
| People, all | | | 20% | 26% | 37% | | | |";

struct Tournament {
    engine: Engine,
    levels: Vec<Strength>,
    status: ExitCode,
}

impl Tournament {
    fn check(&mut self, percent: f64, target: RangeInclusive<f64>) -> String {
        if target.contains(&percent) {
            return format!("{percent:.1}%");
        }
        self.status = ExitCode::FAILURE;
        format!("{percent:.1}%, MISSING its target of {target:?}")
    }

    fn named(&mut self) {
        let pairings: [(&str, Player, Player, _); 6] = [
            ("Child | Level 1", Child.into(), Strength::LOWEST.into(), 55.0..=100.0),
            ("Novice | Easy", Novice.into(), Easy.into(), 65.0..=100.0),
            ("Novice | Medium", Novice.into(), Medium.into(), 0.0..=25.0),
            ("Medium | Easy", Medium.into(), Easy.into(), 85.0..=100.0),
            ("Hard | Medium", Hard.into(), Medium.into(), 80.0..=100.0),
            ("Perfect | Hard", Perfect.into(), Hard.into(), 70.0..=100.0),
        ];
        heading(&["Player", "Against", "Scores"]);
        for (names, first, second, target) in pairings {
            let score = arena::score(&mut self.engine, first, second, 200);
            println!("| {names} | {} |", self.check(score, target));
        }
    }

    fn neighbours(&mut self) {
        heading(&["Level", "Scores against the one below"]);
        for level in self.levels.clone().into_iter().filter(|&level| level > Strength::LOWEST) {
            let below = arena::level(level.number() - 1);
            let score = arena::score(&mut self.engine, level, below, 400);
            println!("| {level} | {} |", self.check(score, 55.0..=80.0));
        }
    }

    fn errors(&mut self) {
        let Papers { wins, blocks, slants, under_threats, double_threats } =
            Papers::from_games(3000);
        let mut outcomes = Paper::default();
        for position in arena::positions(Attacker, Casual, 40) {
            let scores = self.engine.solver().analyze(position, &mut || false).unwrap();
            let results = scores.map(|score| score.map(|score| score.value().signum()));
            outcomes.add(position, |column| results.iter().any(|&it| it > results[column.index()]));
        }
        heading(&[
            "Level",
            "Misses a win",
            "Misses the only block",
            "Upright",
            "Across",
            "Diagonal",
            "Drops under a threat",
            "Allows a double threat",
            "Worsens the outcome",
        ]);
        let [upright, across, diagonal] = slants;
        let papers =
            [wins, blocks, upright, across, diagonal, under_threats, double_threats, outcomes];
        for &level in &self.levels {
            let questions = if level <= Medium.into() { 2000 } else { 400 };
            let rates = papers.each_ref().map(|it| it.failed(&mut self.engine, level, questions));
            println!("| {level} | {} |", rates.map(|rate| format!("{rate:.0}%")).join(" | "));
        }
        println!("{PEOPLE}");
    }

    fn lines(&mut self) {
        heading(&["Level", "The best repeated line wins"]);
        for level in self.levels.clone() {
            let wins = best_line_wins(&mut self.engine, level, 12, 80);
            println!("| {level} | {} |", self.check(wins, 0.0..=MOST_WINS));
        }
    }

    fn careers(&mut self) {
        heading(&["Player", "Level", "Shown after game", "Games 1 to 3", "4 to 9", "10 to 29"]);
        for person in Person::FITTED.into_iter().chain(Person::HELD_OUT) {
            let both = Disc::ALL.map(|colour| Careers::play(&mut self.engine, person, colour, 60));
            let [level, settled] =
                [Careers::level, Careers::settled].map(|it| (it(&both[0]) + it(&both[1])) / 2.0);
            let scores =
                [(1..=3, 0.0..=100.0)].into_iter().chain(TARGETS).map(|(games, target)| {
                    both.each_ref()
                        .map(|it| self.check(it.score(games.clone()), target.clone()))
                        .join(", ")
                });
            let scores: Vec<_> = scores.collect();
            println!("| {person:?} | {level:.1} | {settled:.1} | {} |", scores.join(" | "));
        }
    }

    fn times(&mut self) {
        heading(&["Level", "A move, 95th percentile", "Slowest"]);
        for &level in &self.levels {
            let positions =
                [arena::positions(level, Medium, 6), arena::positions(Medium, level, 6)];
            // A new engine, since the games above would have left their answers in its tables.
            let mut engine = arena::engine();
            let mut times = Vec::new();
            for (colour, positions) in positions.into_iter().enumerate() {
                for position in positions.into_iter().filter(|it| it.turn() as usize == colour) {
                    let start = Instant::now();
                    arena::choose(&mut engine, position, level, 0);
                    times.push(start.elapsed());
                }
            }
            times.sort();
            let [usual, slowest] =
                [95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
            println!("| {level} | {usual:.1?} | {slowest:.1?} |");
        }
    }
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

fn main() -> ExitCode {
    let (mut tables, mut levels) = (Vec::new(), Vec::new());
    // Cargo adds `--bench`.
    for argument in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        if let Some(&table) = TABLES.iter().find(|(name, _)| *name == argument) {
            tables.push(table);
        } else if let Some(level) = argument.parse().ok().and_then(Strength::new) {
            levels.push(level);
        } else {
            eprintln!("{argument} is neither a table nor a level from 1 to 20");
            return ExitCode::FAILURE;
        }
    }
    if tables.is_empty() {
        tables.extend(TABLES);
    }
    if levels.is_empty() {
        levels.extend(Strength::all());
    }
    let mut tournament = Tournament { engine: arena::engine(), levels, status: ExitCode::SUCCESS };
    tables.into_iter().for_each(|(_, table)| table(&mut tournament));
    tournament.status
}
