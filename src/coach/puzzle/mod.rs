//! Positions with exactly one right move.

pub(super) mod best_move;
mod find;
mod theme;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use self::theme::PuzzleTheme;
use super::Outlook;
use crate::game::{Column, Game, Position};
use crate::solver::Score;

/// Marks the coach's reason among the themes of a line.
const WHY: &str = "why-";

/// "Win in N", where one first move wins that fast, or "Save the game", where one does not lose.
///
/// It is shown as a line of `assets/puzzles.tsv`: moves, solution, N, difficulty and themes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    game: Game,
    solution: Column,
    goal: PuzzleGoal,
    difficulty: u8,
    /// The name of the coach's reason for the solution, from which its themes follow.
    reason: String,
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleGoal {
    /// Win with this many of the player's own discs.
    WinIn(usize),
    /// Find the one move that does not lose.
    Save,
}

/// What a move in a puzzle comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trial {
    Solved,
    /// Right so far, and this is the most stubborn defence.
    Continues(Column),
    /// Still wins, but only with this many discs in all.
    Slower(usize),
    /// Wrong. This is the reply, if the board is not full, and what it leaves the player.
    Refuted(Option<Column>, Outlook),
}

impl Puzzle {
    /// The largest N of "Win in N".
    pub const LONGEST_WIN: usize = 8;

    /// The moves that lead to it.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What it asks for.
    pub fn goal(&self) -> PuzzleGoal {
        self.goal
    }

    /// The one right first move.
    pub fn solution(&self) -> Column {
        self.solution
    }

    /// The share of the panel that fails it, in percent.
    pub(crate) fn difficulty(&self) -> u8 {
        self.difficulty
    }

    /// Judges the player's move that led to `after`, given the best `reply` there and its score.
    pub(crate) fn judge(&self, after: Position, reply: Option<(Column, Score)>) -> Trial {
        let is_won = !after.winning_lines().is_empty();
        let Some((reply, score)) = reply else {
            return if is_won || self.goal == PuzzleGoal::Save {
                Trial::Solved
            } else {
                Trial::Refuted(None, Outlook::Draw)
            };
        };
        let discs_used = (after.disc_count() - self.game.moves().len()).div_ceil(2);
        match (Outlook::of(after, score), self.goal) {
            (Outlook::WinIn(discs), _) => Trial::Refuted(Some(reply), Outlook::LossIn(discs)),
            (_, PuzzleGoal::Save) => Trial::Solved,
            (Outlook::Draw, _) => Trial::Refuted(Some(reply), Outlook::Draw),
            (Outlook::LossIn(discs), PuzzleGoal::WinIn(limit)) if discs_used + discs <= limit => {
                Trial::Continues(reply)
            }
            (Outlook::LossIn(discs), _) => Trial::Slower(discs_used + discs),
        }
    }

    pub(crate) fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let game: Game = fields.next()?.parse().ok()?;
        let solution = Column::from_digit(fields.next()?.parse().ok()?)?;
        let goal = match fields.next()?.parse().ok()? {
            0 => PuzzleGoal::Save,
            discs @ ..=Self::LONGEST_WIN => PuzzleGoal::WinIn(discs),
            _ => return None,
        };
        let difficulty = fields.next()?.parse().ok()?;
        // The themes before it follow from the reason.
        let reason = fields.next()?.split_once(WHY).map_or("", |(_, reason)| reason);
        game.position().play(solution).ok()?;
        Some(Self { game, solution, goal, difficulty, reason: reason.into() })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, solution, goal, difficulty, reason } = self;
        let discs = match goal {
            PuzzleGoal::WinIn(discs) => *discs,
            PuzzleGoal::Save => 0,
        };
        write!(f, "{game}\t{solution}\t{discs}\t{difficulty}\t")?;
        self.themes().try_for_each(|theme| write!(f, "{},", theme.name()))?;
        write!(f, "{WHY}{reason}")
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("not a puzzle"))
    }
}
