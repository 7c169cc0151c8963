//! What the coach found in the player's latest games against the computer.

use litemap::LiteMap;

use super::history::History;
use super::occasion::Day;
use super::round::{Round, RoundId};

/// "Lately" is so many games.
const RECENT_GAMES: usize = 10;
/// An older game is not looked into.
const RECENT_DAYS: Day = 7;
const MOST_KEPT: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    /// The moves up to the position that comes back.
    pub position: Option<String>,
    /// The id of the lesson for want of which the game was lost.
    pub lesson: Option<String>,
}

/// One for a round, however often it ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings(LiteMap<RoundId, Finding>);

impl Findings {
    pub fn all(&self) -> impl Iterator<Item = (RoundId, &Finding)> {
        self.0.iter().map(|(round, finding)| (*round, finding))
    }

    pub fn get(&self, round: RoundId) -> Option<&Finding> {
        self.0.get(&round)
    }

    pub fn losses_for_want_of(&self, lesson: &str) -> usize {
        let recent = self.0.values().rev().take(RECENT_GAMES);
        recent.filter(|finding| finding.lesson.as_deref() == Some(lesson)).count()
    }

    /// The rounds that are still to be looked into, the latest first, each with how many came after.
    pub fn awaited<'a>(
        &'a self,
        history: &'a History,
        today: Day,
    ) -> impl Iterator<Item = (usize, &'a Round)> {
        let rounds = history.rounds().iter().rev().filter(|round| round.strength().is_some());
        let is_recent = move |day: Day| day.abs_diff(today) <= RECENT_DAYS;
        (rounds.map(AsRef::as_ref).take(RECENT_GAMES).enumerate())
            .filter(move |(_, round): &(_, &Round)| round.day.is_some_and(is_recent))
            .filter(|(_, round)| self.has_room_for(round.id))
    }

    /// Of two findings for one round, the greater prevails.
    pub fn offer(&mut self, round: RoundId, finding: &Finding) {
        if self.get(round) < Some(finding) {
            self.0.insert(round, finding.clone());
        }
        if self.0.len() > MOST_KEPT {
            let oldest = self.0.keys().next().copied();
            self.0.retain(|round, _| Some(*round) != oldest);
        }
    }

    /// Whether the round has no finding, and is not one whose finding would be dropped as too old.
    pub(super) fn has_room_for(&self, round: RoundId) -> bool {
        let is_too_old = self.0.len() == MOST_KEPT && self.0.keys().all(|&kept| round < kept);
        self.get(round).is_none() && !is_too_old
    }
}
