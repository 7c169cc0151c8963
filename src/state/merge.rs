//! Importing a backup. It never removes or shortens anything, twice is the same as once, and for
//! games and progress the order of several imports does not matter.

use std::rc::Rc;

use super::choices::Choices;
use super::occasion::Occasion;
use super::players::Name;
use super::round::{Opponent, Round, RoundId};
use super::settings::Settings;
use super::whole::State;

/// Who prevails where the device and the backup each have something of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Precedence {
    Device,
    Backup,
}

/// It brings its own way of being applied, so that the web app can start without that code.
#[derive(Clone, Debug)]
pub struct Import {
    pub(super) backup: Rc<State>,
    precedence: Precedence,
    merge: fn(&mut State, &State, Precedence) -> Merged,
}

impl Import {
    pub(super) fn new(backup: Rc<State>, precedence: Precedence) -> Self {
        Self { backup, precedence, merge: State::merge }
    }

    pub(super) fn apply_to(&self, state: &mut State) -> Merged {
        (self.merge)(state, &self.backup, self.precedence)
    }
}

impl PartialEq for Import {
    fn eq(&self, other: &Self) -> bool {
        (&self.backup, self.precedence) == (&other.backup, other.precedence)
    }
}

/// What an import took, and what it left out in favour of the device's own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Merged {
    pub taken: Haul,
    pub left: Haul,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Haul {
    /// Finished games. Only those that were deleted here are ever left out.
    pub games: usize,
    pub link_games: bool,
    /// An unfinished round.
    pub round: bool,
    pub progress: bool,
    pub analyses: bool,
    pub settings: bool,
    /// Names, the score, and the choices of the New game sheet.
    pub choices: bool,
}

impl Merged {
    fn side(&mut self, is_taken: bool) -> &mut Haul {
        if is_taken { &mut self.taken } else { &mut self.left }
    }
}

impl State {
    pub(super) fn merge(&mut self, other: &Self, precedence: Precedence) -> Merged {
        let (mut merged, insists) = (Merged::default(), precedence == Precedence::Backup);
        for bout in &other.adjourned {
            let id = bout.round.id;
            if !self.holds(id) && self.library.endings_of(id).next().is_none() {
                self.adjourned.push(bout.clone());
                merged.taken.round = true;
            }
        }
        self.merge_games(other, insists, &mut merged);
        self.merge_links(other, insists, &mut merged);
        self.merge_round(other, insists, &mut merged);
        self.merge_preferences(other, insists, &mut merged);
        for analysis in &other.analyses.kept {
            let (is_taken, is_left) = Rc::make_mut(&mut self.analyses).merge(analysis, insists);
            merged.taken.analyses |= is_taken;
            merged.left.analyses |= is_left;
        }
        for field @ (part, name, _) in other.unknown.iter() {
            if !self.unknown.iter().any(|own| (&own.0, &own.1) == (part, name)) {
                Rc::make_mut(&mut self.unknown).push(field.clone());
            }
        }
        merged.taken.progress = Rc::make_mut(&mut self.progress).merge(&other.progress);
        if merged.taken.games > 0 {
            self.match_empty_board();
        }
        merged
    }

    /// Whether this round is on Play, or adjourned.
    fn holds(&self, id: RoundId) -> bool {
        self.round.id == id || self.adjourned.iter().any(|bout| bout.round.id == id)
    }

    /// An empty board that waits with the newcomer's level takes the one that the games now call for.
    fn match_empty_board(&mut self) {
        let is_matched = matches!(self.round.opponent, Opponent::Computer { is_matched: true, .. });
        if is_matched && self.round.moves.moves().is_empty() && !self.round.is_over() {
            let strength = self.matched_strength(self.round.first_seat);
            self.round.opponent = Opponent::Computer { strength, is_matched };
        }
    }

    fn merge_games(&mut self, other: &Self, insists: bool, merged: &mut Merged) {
        let before = self.history();
        for game in other.history().rounds() {
            let trace = game.trace();
            if self.library.is_dismissed(trace) && !insists {
                merged.left.games += 1;
                continue;
            }
            self.library.recall(trace);
            match self.round.trace() == trace && self.library.get(trace).is_none() {
                true => self.round.absorb(game),
                false => self.library.add(game.clone()),
            }
        }
        merged.taken.games = self.history().rounds().len().saturating_sub(before.rounds().len());
    }

    /// A game by link only ever goes forward, since the friend has seen it.
    fn merge_links(&mut self, other: &Self, insists: bool, merged: &mut Merged) {
        for theirs in other.links.iter() {
            let (game, is_taken) = match self.link(theirs.number()).map(|own| own.mended_by(theirs))
            {
                Some(Some(mended)) => (mended, true),
                Some(None) => continue,
                None => (theirs.clone(), insists || !self.library.has_dismissed(theirs.round.id)),
            };
            // A finished one counts among the games, and only if the backup still lists it.
            merged.side(is_taken).link_games |= !theirs.is_finished();
            if is_taken {
                self.put_link(game);
            }
        }
    }

    fn merge_round(&mut self, other: &Self, insists: bool, merged: &mut Merged) {
        let mut other = other.clone();
        let is_mid_match = other.scoreboard.is_mid_match(&other.round);
        if is_mid_match && other.round.is_over() {
            // The finished round has come with the games, and the match goes on from the next.
            let Round { id: (started, seed), day, .. } = other.round;
            other.rematch(Occasion {
                seed,
                time: started.saturating_add(1),
                day: day.unwrap_or(0),
            });
        }
        let theirs = &other.round;
        let is_filed = self
            .library
            .endings_of(theirs.id)
            .any(|own| own.continues(theirs) && !theirs.undone.contains(&own.trace().1));
        let is_news = !theirs.is_over()
            && !is_filed
            && !self.round.continues(theirs)
            && !self.adjourned.iter().any(|own| own.round.continues(theirs))
            && !other.is_untouched();
        let is_at_stake = theirs.is_under_way() || is_mid_match;
        let takes_score =
            insists || !(self.has_own_pair() || self.library.is_dismissed(theirs.trace()));
        let takes_round = is_news
            && match is_at_stake {
                true => insists || self.has_room_for(&other),
                // An empty board is worth having only in place of another.
                false => self.is_untouched() && self.has_room_for(&other),
            };
        merged.side(takes_round).round |= is_news && is_at_stake;
        if takes_round {
            self.take_round(theirs.clone());
        }
        if takes_round && (theirs.is_shared() || self.scoreboard.goal.is_some()) {
            self.scoreboard = other.scoreboard;
        } else {
            self.merge_open_score(&other, takes_score, merged);
        }
    }

    /// A match goes only with its round, but an open score can stand beside any.
    fn merge_open_score(&mut self, other: &Self, is_taken: bool, merged: &mut Merged) {
        let score = match self.round.id == other.round.id {
            true => other.scoreboard,
            false => other.scoreboard.after(&other.round),
        };
        let is_news = ![[0, 0], self.scoreboard.earlier_wins].contains(&score.earlier_wins);
        if is_news && score.goal.is_none() && self.scoreboard.goal.is_none() {
            merged.side(is_taken).choices = true;
            self.scoreboard = if is_taken { score } else { self.scoreboard };
        }
    }

    fn has_own_pair(&self) -> bool {
        self.wins() != [0, 0] || self.choices.table.names() != <[Name; 2]>::default()
    }

    /// Whether the live round of `other` can take the place of this one, and nothing be lost.
    fn has_room_for(&self, other: &Self) -> bool {
        let theirs = &other.round;
        if self.library.is_dismissed(theirs.trace()) {
            return false;
        }
        if self.round.id == theirs.id {
            return theirs.continues(&self.round);
        }
        // Its own first ending has just come with the games.
        let has_ended_here =
            self.library.endings_of(theirs.id).any(|own| !theirs.undone.contains(&own.trace().1));
        let is_same_pair =
            self.wins() == [0, 0] && self.choices.table.names() == other.choices.table.names();
        let upsets_the_score = theirs.is_shared() && self.has_own_pair() && !is_same_pair;
        self.stake().is_none() && !self.holds(theirs.id) && !has_ended_here && !upsets_the_score
    }

    fn take_round(&mut self, round: Round) {
        // Once is enough: if the player leaves it, the same backup does not bring it back.
        self.library.dismiss(round.trace());
        self.replace_round(round);
    }

    fn merge_preferences(&mut self, other: &Self, insists: bool, merged: &mut Merged) {
        // Each is taken if it was changed there, unless it was changed here too.
        let mut verdict = |is_setting: bool, is_changed_there: bool, is_changed_here: bool| {
            let is_taken = insists || (is_changed_there && !is_changed_here);
            if is_taken || is_changed_there {
                let haul = merged.side(is_taken);
                *if is_setting { &mut haul.settings } else { &mut haul.choices } = true;
            }
            is_taken
        };
        let pairs = self.settings.each().zip(other.settings.each());
        for ((own, theirs), default) in pairs.zip(Settings::default().each()) {
            if own != theirs && verdict(true, theirs != default, own != default) {
                self.settings.set(theirs);
            }
        }
        self.choices
            .blend(&other.choices, &Choices::default(), |there, here| verdict(false, there, here));
        for person in &other.people {
            if !self.people.iter().any(|own| own.name.is_like(&person.name)) {
                self.people.push(person.clone());
            }
        }
    }
}
