use std::rc::Rc;

use super::analyses::Analyses;
use super::choices::Choices;
use super::history::History;
use super::library::Library;
use super::link::LinkGame;
use super::occasion::Occasion;
use super::players::{BySeat, Seat};
use super::progress::Progress;
use super::rating::is_plainly_lost;
use super::round::{Opponent, Round};
use super::score::Scoreboard;
use super::settings::Settings;
use crate::game::Disc;

/// Everything that outlives a restart. The parts that grow are shared between clones.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// The round on Play.
    pub round: Round,
    pub choices: Choices,
    pub scoreboard: Scoreboard,
    pub settings: Settings,
    pub library: Library,
    /// In the order of their numbers. Finished ones stay, so that an old link is known as old.
    pub links: Rc<Vec<LinkGame>>,
    pub analyses: Rc<Analyses>,
    pub progress: Rc<Progress>,
}

/// What a new round would cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stake {
    /// The live round, which then counts for nobody.
    Round,
    /// The live round, which is so plainly lost that leaving it is resigning.
    LostRound,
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
            settings: Settings::default(),
            library: Library::default(),
            links: Rc::default(),
            analyses: Rc::default(),
            progress: Rc::default(),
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
            || *self.analyses != Analyses::default()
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
        } else if round.is_rated() && is_plainly_lost(round.moves.position(), round.first_seat) {
            Some(Stake::LostRound)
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

    pub fn link(&self, number: u32) -> Option<&LinkGame> {
        self.links.iter().find(|game| game.number() == number)
    }

    /// A finished game joins the library too, unless it was deleted from there.
    pub(super) fn keep_link(&mut self, game: LinkGame) {
        if game.is_finished() {
            self.file(game.round.clone());
        }
        self.put_link(game);
    }

    pub(super) fn put_link(&mut self, game: LinkGame) {
        let links = Rc::make_mut(&mut self.links);
        match links.binary_search_by_key(&game.number(), LinkGame::number) {
            Ok(index) => links[index] = game,
            Err(index) => links.insert(index, game),
        }
    }

    pub(super) fn replace_round(&mut self, next: Round) {
        self.scoreboard = self.scoreboard.after(&self.round);
        let last = std::mem::replace(&mut self.round, next);
        self.file(last);
    }

    /// Adds a round to the library, if it is finished and was not deleted from there.
    pub fn file(&mut self, round: Round) {
        if round.is_over() && !self.library.is_dismissed(round.course()) {
            self.library.add(round.into());
        }
    }
}
