//! The command line, whose comments are the text of `--help`.

use std::{num::NonZeroUsize, path::PathBuf};

use clap::{Args, Parser, builder::RangedU64ValueParser};
use four_in_a_row::{
    game::{Disc, Game},
    solver::{Book, Level, Strength},
};

const CONVENTIONS: &str = "\
A position is the columns played, 1 to 7 from the left, or - for the empty board.
A score is for the side to move: 0 is a draw, a win is 22 minus the number of
discs that the winner has dropped when it wins, and a loss is the negative of that.

Example:
  echo 4453 | four-engine analyze";

const MAX_THREADS: u64 = 256;
const MAX_RAREST: u64 = 100_000;

/// Solves and plays Four in a Row positions.
#[derive(Parser)]
#[command(name = "four-engine", version, after_help = CONVENTIONS)]
pub enum EngineCommand {
    /// Print each position's exact score, as `moves score nodes microseconds`
    #[command(after_help = CONVENTIONS)]
    Solve(SearchArgs),
    /// Print the score of each of the seven columns, with - for a full one
    #[command(after_help = CONVENTIONS)]
    Analyze(SearchArgs),
    /// Print the column that a level plays, as `moves column`
    #[command(after_help = CONVENTIONS)]
    Move(MoveArgs),
    /// Print the app's hint, as `moves column score reason line`
    #[command(after_help = CONVENTIONS)]
    Explain(InputArgs),
    /// Print fours that are enough to win, as `moves winner fours…`
    #[command(after_help = CONVENTIONS)]
    Plan(PlanOptions),
    /// Generate an opening book; run it again to resume
    Book(BookOptions),
    /// Judge each move of a game, as `number column best_score played_score verdict`
    #[command(after_help = CONVENTIONS)]
    Review(Review),
    /// Follow a player through their games, printing `level next` after each
    Rate(Rate),
    /// Print puzzles mined from games between imperfect players
    Puzzles(PuzzleOptions),
    /// Print a winning repertoire for Black, as `moves plan levels only`
    Openings(OpeningOptions),
}

#[derive(Args)]
pub struct Review {
    /// Columns (4453), letters (ddec), cells (1. d1 d2) or a link [default: standard input]
    #[arg(allow_negative_numbers = true)]
    pub game: Vec<String>,
    /// Print only the key moments, as `number column reason line`
    #[arg(long)]
    pub moments: bool,
    /// Give the moments of this side, black or white, and add the better column to each
    #[arg(long = "as", value_name = "COLOUR", value_parser = colour, requires = "moments")]
    pub learner: Option<Disc>,
    /// That side's level [default: an ordinary player's]
    #[arg(long, value_parser = level, requires = "learner")]
    pub level: Option<Strength>,
    /// The level of the computer that it played [default: it played an ordinary person]
    #[arg(long, value_name = "LEVEL", value_parser = level, requires = "learner")]
    pub against: Option<Strength>,
}

#[derive(Args)]
pub struct PlanOptions {
    #[command(flatten)]
    pub source: InputArgs,
    /// Search each position afresh, for at most N nodes [default: as the app does]
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
}

#[derive(Args)]
pub struct Rate {
    /// Games, oldest first, one a line as `moves colour opponent`: 4141474 black 2 [default: standard input]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct PuzzleOptions {
    /// How many to find of each kind: saves, and wins in 1 to 8
    #[arg(long, value_name = "N", default_value_t = 140)]
    pub each: u16,
    /// Chooses the games; the same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

#[derive(Args)]
pub struct OpeningOptions {
    /// Beside every reply of Hard and Perfect, cover what people play at least once in N games
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = rarest())]
    pub rarest: u32,
}

#[derive(Args)]
pub struct InputArgs {
    /// Positions, one a line, as 4453 or 4 4 5 3; what follows 4453 is ignored [default: standard input]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct SearchArgs {
    #[command(flatten)]
    pub source: InputArgs,
    /// Search every position, without the opening book
    #[arg(long)]
    pub no_book: bool,
    /// Empty the table, untimed, before each position
    #[arg(long)]
    pub fresh: bool,
    /// Memory for the table, in MiB
    #[arg(long, value_name = "N", default_value = "64")]
    pub table_mib: NonZeroUsize,
    /// Threads that search each position together, over one table
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads())]
    pub threads: usize,
}

#[derive(Args)]
pub struct MoveArgs {
    #[command(flatten)]
    pub source: InputArgs,
    /// How well to play: 1 to 20, or easy, medium, hard or perfect
    #[arg(long, value_parser = level)]
    pub level: Strength,
    /// Chooses among equally good moves; the same seed gives the same move
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

#[derive(Args)]
pub struct BookOptions {
    /// The book file to write
    pub output: PathBuf,
    /// Where finished positions are noted, for resuming [default: OUTPUT.journal]
    #[arg(long, value_name = "FILE")]
    pub journal: Option<PathBuf>,
    /// Cover only what can follow these moves
    #[arg(long, value_name = "MOVES", default_value = "-", allow_hyphen_values = true)]
    pub from: Game,
    /// Store every position of up to this many discs
    #[arg(long, value_name = "DISCS", default_value_t = 8, value_parser = discs())]
    pub complete: usize,
    /// Store likely and expensive positions of up to this many discs
    #[arg(long, value_name = "DISCS", default_value_t = 12, value_parser = discs())]
    pub deepest: usize,
    /// At each number of discs beyond --complete, try every move of this many likely positions
    #[arg(long, value_name = "N", default_value_t = 6000)]
    pub likely: usize,
    /// The fewest nodes, from an empty table, that make a position expensive
    #[arg(long, value_name = "NODES", default_value_t = 50_000)]
    pub expensive: u64,
    /// Memory for the table that the complete part is solved over, in MiB
    #[arg(long, value_name = "N", default_value = "1024")]
    pub table_mib: NonZeroUsize,
    /// Positions to solve at a time [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = threads())]
    pub threads: Option<usize>,
}

fn threads() -> RangedU64ValueParser<usize> {
    (1..=MAX_THREADS).into()
}

fn rarest() -> RangedU64ValueParser<u32> {
    (1..=MAX_RAREST).into()
}

fn discs() -> RangedU64ValueParser<usize> {
    (0..=Book::MAX_DISCS as u64).into()
}

pub fn colour(text: &str) -> Result<Disc, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "black" => Ok(Disc::Black),
        "white" => Ok(Disc::White),
        _ => Err("a colour is black or white"),
    }
}

pub fn level(text: &str) -> Result<Strength, &'static str> {
    let named = Level::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(text));
    let strength = named.map(|&level| level.into()).or_else(|| Strength::new(text.parse().ok()?));
    strength.ok_or("a level is a number from 1 to 20, or easy, medium, hard or perfect")
}
