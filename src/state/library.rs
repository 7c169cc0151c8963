//! Finished rounds. The live round joins them only when it is replaced, since Undo can still change it.

use serde::{Deserialize, Serialize};

use super::round::Packed;
use super::{Name, Record, Round, RoundId, Seat};
use crate::solver::Level;

/// Games to a chunk. Filing a game rewrites one chunk, however many there are.
pub const CHUNK: usize = 200;
/// This many wins or losses in a row suggest another level.
const TELLING_RUN: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "(Packed, [Name; 2])", try_from = "(Packed, [Name; 2])")]
pub struct PastGame {
    pub round: Round,
    /// Empty against the computer.
    pub names: [Name; 2],
}

impl From<PastGame> for (Packed, [Name; 2]) {
    fn from(game: PastGame) -> Self {
        (game.round.into(), game.names)
    }
}

impl TryFrom<(Packed, [Name; 2])> for PastGame {
    type Error = &'static str;

    fn try_from((packed, names): (Packed, [Name; 2])) -> Result<Self, Self::Error> {
        let round = Round::from(packed);
        round.ending().map(|_| Self { round, names }).ok_or("a stored game is unfinished")
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    pub chunks: Vec<Vec<PastGame>>,
    /// Games whose chunk may not be stored yet. They are saved along with the live round, so that
    /// replacing a finished round is a single write.
    pub unfiled: Vec<PastGame>,
}

impl Library {
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &PastGame> {
        self.chunks.iter().flatten()
    }

    pub fn holds(&self, id: RoundId) -> bool {
        self.games().rev().any(|game| game.round.id() == id)
    }

    /// Returns the chunk that changed.
    pub fn add(&mut self, game: PastGame) -> usize {
        match self.chunks.last_mut() {
            Some(chunk) if chunk.len() < CHUNK => chunk.push(game),
            _ => self.chunks.push(vec![game]),
        }
        self.chunks.len() - 1
    }

    /// Puts the unfiled games that no chunk holds into one, and returns the chunks that changed.
    pub fn file_strays(&mut self) -> Vec<Record> {
        let mut changed = Vec::new();
        for game in self.unfiled.clone() {
            if !self.holds(game.round.id()) {
                changed.push(Record::Games(self.add(game)));
            }
        }
        changed
    }

    /// Returns the chunk that changed.
    pub(super) fn remove(&mut self, id: RoundId) -> Option<usize> {
        let is_other = |game: &PastGame| game.round.id() != id;
        self.unfiled.retain(is_other);
        let index = self.chunks.iter().position(|chunk| !chunk.iter().all(is_other))?;
        self.chunks[index].retain(is_other);
        Some(index)
    }
}

/// How the player has done against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// Unassisted wins in a row.
    pub streak: usize,
    pub best_streak: usize,
}

impl Tally {
    pub fn of(level: Level, newest_first: &[PastGameRef]) -> Self {
        let mut tally = Self::default();
        for round in whole_rounds(newest_first).rev().filter(|round| round.level() == Some(level)) {
            *match round.winner() {
                Some(Seat::First) => &mut tally.wins,
                Some(Seat::Second) => &mut tally.losses,
                None => &mut tally.draws,
            } += 1;
            let extends = round.winner() == Some(Seat::First) && !round.help().any();
            tally.streak = if extends { tally.streak + 1 } else { 0 };
            tally.best_streak = tally.best_streak.max(tally.streak);
        }
        tally
    }
}

/// A past game, or the live round once it is finished.
pub type PastGameRef<'a> = (&'a Round, &'a [Name; 2]);

/// The next level up or down, if the latest rounds against one level all went the same way.
pub fn suggested_level(newest_first: &[PastGameRef]) -> Option<Level> {
    let mut rounds = whole_rounds(newest_first).filter(|round| round.level().is_some());
    let latest = rounds.next()?;
    let is_alike =
        |round: &&Round| (round.level(), round.winner()) == (latest.level(), latest.winner());
    let run = 1 + rounds.take(TELLING_RUN - 1).take_while(is_alike).count();
    let rank = Level::ALL.iter().position(|&level| Some(level) == latest.level())?;
    let rank = if latest.winner()? == Seat::First { rank + 1 } else { rank.checked_sub(1)? };
    Level::ALL.get(rank).copied().filter(|_| run == TELLING_RUN)
}

/// A round taken up from the middle of another says nothing about the player's strength.
fn whole_rounds<'a>(games: &[PastGameRef<'a>]) -> impl DoubleEndedIterator<Item = &'a Round> {
    games.iter().map(|(round, _)| *round).filter(|round| !round.was_taken_up())
}
