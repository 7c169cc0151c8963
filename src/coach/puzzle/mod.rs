//! Positions with exactly one right move.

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
    themes: Vec<Motif>,
    /// The name of the coach's reason for the solution, if that was asked for.
    reason: String,
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleGoal {
    /// Win with this many of the player's own discs.
    WinIn(usize),
    /// Find the one move that does not lose.
    Save,
}

/// An idea that a puzzle turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Finish,
    DoubleThreat,
    StackedThreats,
    ForcedSequence,
    Parity,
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

impl Motif {
    const ALL: [Self; 5] = [
        Self::Finish,
        Self::DoubleThreat,
        Self::StackedThreats,
        Self::ForcedSequence,
        Self::Parity,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Finish => "finish",
            Self::DoubleThreat => "double",
            Self::StackedThreats => "stacked",
            Self::ForcedSequence => "forced",
            Self::Parity => "parity",
        }
    }
}

impl Puzzle {
    /// The largest N of "Win in N".
    pub const LONGEST_WIN: usize = 8;

    /// The moves that lead to it.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// N, counted in the player's own discs; 0 for "Save the game".
    pub fn discs_to_win(&self) -> usize {
        match self.goal {
            PuzzleGoal::WinIn(discs) => discs,
            PuzzleGoal::Save => 0,
        }
    }

    /// What it asks for.
    pub fn goal(&self) -> PuzzleGoal {
        self.goal
    }

    /// Whether the coach can name an idea in it.
    pub fn has_theme(&self) -> bool {
        !self.themes.is_empty()
    }

    /// The one right first move.
    pub fn solution(&self) -> Column {
        self.solution
    }

    /// The share of the panel that fails it, in percent.
    pub(crate) fn difficulty(&self) -> u8 {
        self.difficulty
    }

    pub(crate) fn themes(&self) -> &[Motif] {
        &self.themes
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
        let names = fields.next()?;
        let (names, reason) = names.split_once(WHY).unwrap_or((names, ""));
        let themes = Motif::ALL.into_iter().filter(|theme| names.contains(theme.name())).collect();
        game.position().play(solution).ok()?;
        Some(Self { game, solution, goal, difficulty, themes, reason: reason.into() })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { game, solution, difficulty, .. }, discs_to_win) = (self, self.discs_to_win());
        let reason = (!self.reason.is_empty()).then(|| format!("{WHY}{}", self.reason));
        let names = self.themes.iter().map(|theme| theme.name());
        let themes: Vec<_> = names.chain(reason.as_deref()).collect();
        let themes = if themes.is_empty() { "-".into() } else { themes.join(",") };
        write!(f, "{game}\t{solution}\t{discs_to_win}\t{difficulty}\t{themes}")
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
