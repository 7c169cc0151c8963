//! The review of a game. Nothing here changes the game that it shows.

#[cfg(test)]
mod tests;

use super::answers::{Answer, Answers};
use super::hint::hint_marks;
use super::{BoardEffect, Job, Mark, Model};
use crate::coach::{Puzzle, Query, Review, Verdict};
use crate::game::tree::Tree;
use crate::game::{Column, Disc, Game};

/// What is known about a game beyond its moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Circumstances {
    /// Whether it was played on this device.
    pub is_own: bool,
    pub resigner: Option<Disc>,
    /// The person's colour, in a round against the computer.
    pub learner: Option<Disc>,
}

pub struct ReviewModel {
    game: Game,
    circumstances: Circumstances,
    /// The game, and the side lines explored from it.
    tree: Tree,
    shown: Game,
    /// The step at which the player is looking for a better move than the game's.
    trying: Option<usize>,
    /// Until the player does something, the review may go to the turning point.
    is_untouched: bool,
    answers: Answers,
    /// The errors before this step have been looked at for a puzzle.
    mined_to: usize,
}

pub enum ReviewEvent {
    Drop(Column),
    Back,
    /// Off the game, this returns to it.
    Forward,
    Show(Game),
    TryAgain,
    Answered(Answer),
    Mined(usize, Option<Puzzle>),
}

#[derive(Debug, PartialEq)]
pub enum ReviewFact {
    /// One of the player's errors that has one right answer.
    Puzzle(Puzzle),
}

impl ReviewModel {
    pub fn new(game: Game, circumstances: Circumstances) -> Self {
        Self {
            tree: Tree::from(&game),
            shown: game.clone(),
            game,
            circumstances,
            trying: None,
            is_untouched: true,
            answers: Answers::default(),
            mined_to: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    pub fn resigner(&self) -> Option<Disc> {
        self.circumstances.resigner
    }

    /// How many of the game's moves are on the board. The next one is the one discussed.
    pub fn step(&self) -> usize {
        let pairs = self.game.moves().iter().zip(self.shown.moves());
        self.trying.unwrap_or_else(|| pairs.take_while(|(played, shown)| played == shown).count())
    }

    pub fn is_on_game(&self) -> bool {
        self.explored().is_empty() && self.trying.is_none()
    }

    /// Whether the player has yet to try a move in place of the game's.
    pub fn is_asking(&self) -> bool {
        self.trying.is_some() && self.explored().is_empty()
    }

    /// The move that the player has just tried in place of the game's.
    pub fn tried(&self) -> Option<Column> {
        let (Some(_), &[column]) = (self.trying, self.explored()) else { return None };
        Some(column)
    }

    pub fn verdict_on_try(&self) -> Option<Verdict> {
        let (column, before) = (self.tried()?, self.game.prefix(self.step()).position());
        let played = self.answers.columns(before)[column.index()]?;
        Some(Verdict::of(before, self.answers.score(before)?, played))
    }

    pub fn has_failed(&self) -> bool {
        self.verdict_on_try().is_some_and(Verdict::is_error)
    }

    pub fn hides_answers(&self) -> bool {
        self.is_asking() || self.has_failed()
    }

    pub fn is_open(&self) -> bool {
        self.shown.position().outcome().is_none() && !self.has_failed()
    }

    pub fn can_retry(&self) -> bool {
        let is_error = self.review().judgement(self.step()).is_some_and(|move_| move_.is_error());
        self.has_failed() || (self.is_on_game() && is_error)
    }

    pub fn review(&self) -> Review {
        Review::new(&self.game, |position| self.answers.score(position))
    }

    /// The moves to look at first, once all are judged.
    pub fn moments(&self) -> Option<Vec<usize>> {
        let (review, Circumstances { resigner, learner, .. }) = (self.review(), self.circumstances);
        (review.percent_done() == 100).then(|| review.key_moments(resigner, learner))
    }

    pub fn marks(&self) -> Vec<Mark> {
        let position = self.shown.position();
        let hint = self.answers.hint(position).filter(|_| !self.is_asking());
        let mut marks = hint.map(|hint| hint_marks(position, hint)).unwrap_or_default();
        // After a failed try, the cells show why, but there is nothing to drop.
        marks.retain(|mark| !(matches!(mark, Mark::DropHere(_)) && self.has_failed()));
        let played = self.game.moves().get(self.step()).filter(|_| self.explored().is_empty());
        marks.extend(played.copied().map(Mark::Played));
        marks
    }

    fn explored(&self) -> &[Column] {
        &self.shown.moves()[self.step()..]
    }

    fn go_to(&mut self, step: usize) {
        (self.shown, self.trying) = (self.game.prefix(step), None);
    }

    fn ask_about_shown(&self) -> Option<Query<Answer>> {
        let (answers, shown) = (&self.answers, &self.shown);
        let next = self.is_on_game().then(|| self.game.prefix(self.step() + 1));
        (answers.ask_score(shown))
            .or_else(|| answers.ask_hint(shown))
            .or_else(|| answers.ask_hint(&next?))
            .or_else(|| answers.ask_columns(shown))
    }

    /// From the end, where each answer shortens the search before it.
    fn ask_about_game(&self) -> Option<Query<Answer>> {
        let mut steps = (0..=self.game.moves().len()).rev();
        steps.find_map(|step| self.answers.ask_score(&self.game.prefix(step)))
    }

    fn ask_for_puzzle(&self) -> Option<Query<ReviewEvent>> {
        let Circumstances { is_own, learner, .. } = self.circumstances;
        let review = self.review();
        let mut errors = review.judgements().filter(|move_| is_own && move_.is_error());
        let step = errors
            .find(|error| {
                error.index >= self.mined_to && learner.is_none_or(|disc| disc == error.mover())
            })?
            .index;
        Some(
            Query::puzzle(self.game.prefix(step)).map(move |found| ReviewEvent::Mined(step, found)),
        )
    }
}

impl Model for ReviewModel {
    type Event = ReviewEvent;
    type Fact = ReviewFact;

    fn update(&mut self, event: ReviewEvent) -> Vec<BoardEffect<ReviewFact>> {
        let (mut effects, step) = (Vec::new(), self.step());
        self.is_untouched &= matches!(event, ReviewEvent::Answered(_) | ReviewEvent::Mined(..));
        match event {
            ReviewEvent::Drop(column) if self.is_open() => {
                BoardEffect::play(&mut self.shown, column, &mut effects);
                self.tree.add(&self.shown);
            }
            ReviewEvent::Back if self.is_asking() => self.trying = None,
            ReviewEvent::Back => self.shown.truncate(self.shown.moves().len().saturating_sub(1)),
            ReviewEvent::Forward => self.go_to(step + usize::from(self.is_on_game())),
            ReviewEvent::Show(path) if self.tree.contains(&path) => {
                (self.shown, self.trying) = (path, None);
            }
            ReviewEvent::TryAgain if self.can_retry() => {
                self.go_to(step);
                self.trying = Some(step);
            }
            ReviewEvent::Answered(answer) => {
                self.answers.learn(answer);
                if self.is_untouched && self.review().percent_done() == 100 {
                    self.is_untouched = false;
                    self.go_to(self.review().turning_point(self.resigner()).unwrap_or(step));
                }
            }
            ReviewEvent::Mined(step, puzzle) => {
                self.mined_to = step + 1;
                effects.extend(puzzle.map(ReviewFact::Puzzle).map(BoardEffect::Remember));
            }
            ReviewEvent::Drop(_) | ReviewEvent::Show(_) | ReviewEvent::TryAgain => {}
        }
        effects
    }

    /// In the order in which the player needs it.
    fn job(&self) -> Option<Job<ReviewEvent>> {
        let shown = if self.is_untouched { None } else { self.ask_about_shown() };
        let answer = shown.or_else(|| self.ask_about_game());
        let query = answer.map(|query| query.map(ReviewEvent::Answered));
        query.or_else(|| self.ask_for_puzzle()).map(Job::Ask)
    }
}
