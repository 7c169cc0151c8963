//! Importing a backup: it adds to what is here, and a second time adds nothing.

use super::{Players, Record, Settings, State};

/// What an import brought.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Merged {
    pub new_games: usize,
    /// The backup had a round under way, and so does this device, whose round stays.
    pub left_round: bool,
}

impl State {
    /// Settings, names and the live round are taken only where this device has none of its own.
    pub(super) fn merge(&mut self, mut other: Self) -> (Merged, Vec<Record>) {
        let mut records = vec![Record::Round, Record::Settings, Record::Progress];
        let games_before = self.past_games().len();
        let is_known = other.round.id() == self.round.id() || self.library.holds(other.round.id());
        let is_untouched = !self.round.is_under_way() && self.round.ending().is_none();
        let left_round = !is_known && !is_untouched && other.round.is_under_way();
        let mut incoming: Vec<_> = other.library.chunks.drain(..).flatten().collect();
        if self.players == Players::default() && is_untouched {
            self.players = other.players.clone();
        }
        if is_untouched && !self.library.holds(other.round.id()) {
            (self.round, self.choices) = (other.round.clone(), other.choices);
        } else {
            incoming.extend(other.finished_round());
        }

        let mut known: std::collections::BTreeSet<_> =
            self.library.games().map(|game| game.round.id()).collect();
        known.insert(self.round.id());
        for game in incoming.into_iter().filter(|game| known.insert(game.round.id())) {
            let chunk = Record::Games(self.library.add(game));
            if records.last() != Some(&chunk) {
                records.push(chunk);
            }
        }
        if self.settings == Settings::default() {
            self.settings = other.settings;
        }
        self.progress.merge(other.progress);
        (Merged { new_games: self.past_games().len() - games_before, left_round }, records)
    }
}
