//! Importing a backup: it adds to what is here, and a second time adds nothing.

use super::{Effect, PastGame, Players, Record, Round, RoundId, Seat, Settings, State};

/// What an import brought.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Merged {
    pub new_games: usize,
    /// The backup had a round under way, and so does this device, whose round stays.
    pub left_round: bool,
}

impl State {
    /// Settings, names and the live round are taken only where this device has none of its own.
    pub(super) fn merge(&mut self, other: Self) -> Vec<Effect> {
        let mut effects =
            [Record::Round, Record::Settings, Record::Progress].map(Effect::Save).to_vec();
        let games_before = self.past_games().len();
        let has_own_pair = self.players != Players::default()
            || (self.round.level().is_none() && self.round.can_undo());

        let (own, theirs) = (&self.round, &other.round);
        let is_live = theirs.ending().is_none() && !self.library.holds(theirs.id());
        let is_news = is_live && !own.continues(theirs);
        let takes_round = is_news && (theirs.continues(own) || !own.is_under_way());
        let left_round = is_news && !takes_round && theirs.is_under_way();
        if takes_round && (theirs.is_under_way() || own.ending().is_none()) {
            effects.extend(self.replace_round(other.round.clone()));
            self.choices = other.choices;
        }
        if !has_own_pair {
            self.players.names = other.players.names.clone();
            self.players.earlier_wins = Seat::ALL.map(|seat| other.score(seat));
        }
        if self.settings == Settings::default() {
            self.settings = other.settings;
        }

        for game in self.unknown(other.library.games().cloned().chain(other.finished_round())) {
            let chunk = Effect::Save(Record::Games(self.library.add(game)));
            if effects.last() != Some(&chunk) {
                effects.push(chunk);
            }
        }
        self.progress.merge(other.progress);
        let new_games = self.past_games().len().saturating_sub(games_before);
        effects.push(Effect::Imported(Merged { new_games, left_round }));
        effects
    }

    /// The games that are not here yet. One that went differently here is given an id of its own.
    fn unknown(&self, games: impl Iterator<Item = PastGame>) -> Vec<PastGame> {
        let identify = |round: &Round| (round.id(), round.fingerprint());
        let own = self.library.games().map(|game| &game.round).chain([&self.round]);
        let mut known: std::collections::BTreeMap<RoundId, u32> = own.map(identify).collect();
        let mut unknown = Vec::new();
        for mut game in games {
            let (id, fingerprint) = identify(&game.round);
            if known.get(&id).is_some_and(|&other| other != fingerprint) {
                game.round.fork();
            }
            if known.insert(game.round.id(), fingerprint).is_none() {
                unknown.push(game);
            }
        }
        unknown
    }
}
