use std::rc::Rc;

use super::analyses::Analyses;
use super::choices::Choices;
use super::history::History;
use super::library::Library;
use super::link::LinkGame;
use super::occasion::Occasion;
use super::part::Part;
use super::players::{BySeat, Person, Seat};
use super::progress::Progress;
use super::round::{Opponent, Round};
use super::scoreboard::{Bout, Scoreboard};
use super::settings::Settings;
use crate::game::Disc;

/// Everything that outlives a restart. The parts that grow are shared between clones.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// The round on Play.
    pub round: Round,
    pub choices: Choices,
    pub scoreboard: Scoreboard,
    /// What was under way when another round turned out to be so too. The latest comes last.
    pub adjourned: Vec<Bout>,
    /// Everyone who has sat here under a name, the latest first.
    pub people: Vec<Person>,
    pub settings: Settings,
    pub library: Library,
    /// In the order of their numbers. Finished ones stay, so that an old link is known as old.
    pub links: Rc<Vec<LinkGame>>,
    pub analyses: Rc<Analyses>,
    pub progress: Rc<Progress>,
    /// What a later release noted about a part: each field's name and its text.
    pub unknown: Rc<Vec<(Part, String, String)>>,
}

/// What a new round would cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stake {
    /// The live round, which then counts for nobody.
    Round,
    /// The live round, which is so plainly lost that leaving it is resigning.
    LostRound,
    /// The live round, which went on as practice. Its first ending stands.
    Practice,
    Match,
}

impl State {
    /// A first launch: Black against a computer that matches the player.
    pub fn new(occasion: Occasion) -> Self {
        let choices = Choices::default();
        let opponent = Opponent::Computer { strength: choices.strength, is_matched: true };
        Self {
            round: Round::new(opponent, Disc::Black, occasion),
            choices,
            scoreboard: Scoreboard::default(),
            adjourned: Vec::new(),
            people: Vec::new(),
            settings: Settings::default(),
            library: Library::default(),
            links: Rc::default(),
            analyses: Rc::default(),
            progress: Rc::default(),
            unknown: Rc::default(),
        }
    }

    pub fn history(&self) -> History {
        History::new(&self.library, Some(&self.round))
    }

    /// Whether it holds anything that took more than a moment to make.
    pub fn has_something_to_lose(&self) -> bool {
        self.library.games().next().is_some()
            || self.round.is_over()
            || !self.links.is_empty()
            || !self.analyses.kept.is_empty()
            || *self.progress != Progress::default()
    }

    pub fn wins(&self) -> BySeat<u32> {
        self.scoreboard.wins(&self.round)
    }

    pub fn match_winner(&self) -> Option<Seat> {
        self.scoreboard.match_winner(&self.round)
    }

    pub fn stake(&self) -> Option<Stake> {
        let round = &self.round;
        if self.scoreboard.is_mid_match(round) {
            Some(Stake::Match)
        } else if !round.is_under_way() {
            None
        } else if round.is_as_good_as_lost() {
            Some(Stake::LostRound)
        } else if round.first_ending.is_some() {
            Some(Stake::Practice)
        } else {
            Some(Stake::Round)
        }
    }

    /// Whether nothing has been chosen or played on Play.
    pub fn is_untouched(&self) -> bool {
        self.choices == Choices::default()
            && self.round.moves.moves().is_empty()
            && !self.round.is_over()
    }

    /// Without what was deleted here, and without what is half done.
    pub fn for_backup(&self) -> Self {
        let mut backup = self.clone();
        let live = self.round.as_listed().map(|round| round.trace());
        Rc::make_mut(&mut backup.library.dismissed).retain(|trace| Some(*trace) == live);
        backup.analyses =
            Analyses { kept: self.analyses.kept.clone(), ..Analyses::default() }.into();
        backup
    }

    /// Every part that holds anything.
    pub fn parts(&self) -> Vec<Part> {
        let mut parts = Part::holding_any(&mut self.library.games());
        parts.extend(Part::SMALL.into_iter().chain(self.unknown.iter().map(|(part, ..)| *part)));
        parts
    }

    /// The time, unless a wrong clock has put a game at or after it.
    pub(super) fn next_in_order(&self, occasion: Occasion) -> u64 {
        let live = Some(&self.round).filter(|round| round.is_over());
        let rounds = self.library.games().map(Rc::as_ref).chain(live);
        rounds.map(|round| round.played.saturating_add(1)).fold(occasion.time, u64::max)
    }

    pub(super) fn replace_round(&mut self, next: Round) {
        self.scoreboard = self.scoreboard.after(&self.round);
        self.adjourned.retain(|bout| bout.round.id != next.id);
        let last = std::mem::replace(&mut self.round, next);
        self.file(last);
    }

    /// Adds a round to the library, if it has ended and was not deleted from there.
    pub fn file(&mut self, round: Round) {
        if let Some(round) = round.as_listed().filter(|it| !self.library.is_dismissed(it.trace())) {
            self.library.add(round.into());
        }
    }
}
