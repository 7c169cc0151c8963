//! The review of a game. Nothing here changes the game that it shows.

#[cfg(test)]
mod tests;
mod topic;

pub use self::topic::Topic;

use super::answers::{Answer, Answers};

use super::show_me::{ShowMe, Stride};
use super::{BoardEffect, Job, Mark, Model};
use crate::coach::explain::Summary;
use crate::coach::{Puzzle, Query, Review};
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
    /// Until the player does something, the review may go to its first moment.
    is_untouched: bool,
    answers: Answers,
    summary: Option<Summary>,
    /// Which of the key moments was seen last.
    last_moment: Option<usize>,
    line: Option<ShowMe>,
    /// The errors before this step have been looked at for a puzzle.
    mined_to: usize,
}

pub enum ReviewEvent {
    Drop(Column),
    Back,
    /// Off the game, this returns to it.
    Forward,
    Show(Game),
    /// The move that this path ends with: the inverse of [`ReviewModel::discussed`].
    Discuss(Game),
    TryAgain,
    /// To the next key moment, as an exercise if it is the player's error, and at last to the end.
    Next,
    ShowMe,
    Stride(Stride),
    LeaveLine,
    Answered(Answer),
    Summarised(Summary),
    Mined(usize, Option<Puzzle>),
}

#[derive(Debug, PartialEq)]
pub enum ReviewFact {
    /// One of the player's errors that has one right answer.
    Puzzle(Puzzle),
    /// The game before any other error of the player's.
    Mistake(Game),
    /// The game with all its side lines, of which one is new.
    Explored(Tree),
}

impl ReviewModel {
    pub fn new(game: Game, circumstances: Circumstances, side_lines: Option<&Tree>) -> Self {
        let mut tree = Tree::from(&game);
        if let Some(side_lines) = side_lines {
            side_lines.lines().iter().for_each(|line| _ = tree.add(line));
        }
        Self {
            tree,
            shown: game.clone(),
            game,
            circumstances,
            trying: None,
            is_untouched: true,
            answers: Answers::default(),
            summary: None,
            last_moment: None,
            line: None,
            mined_to: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Where the review is. The board shows [`Self::line`] instead while there is one.
    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn line(&self) -> Option<&ShowMe> {
        self.line.as_ref()
    }

    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    pub fn resigner(&self) -> Option<Disc> {
        self.circumstances.resigner
    }

    /// How many of the game's moves are on the board. The next one is the one discussed.
    pub fn step(&self) -> usize {
        let pairs = self.game.moves().iter().zip(self.shown.moves());
        self.trying.unwrap_or_else(|| pairs.take_while(|(played, shown)| played == shown).count())
    }

    /// The path that ends with the move being discussed.
    pub fn discussed(&self) -> Game {
        match self.explored() {
            [] => self.game.prefix(self.step() + 1),
            _ => self.shown.clone(),
        }
    }

    pub fn is_on_game(&self) -> bool {
        self.explored().is_empty() && self.trying.is_none()
    }

    /// What there is to say about the board.
    pub fn topic(&self) -> Topic<'_> {
        let (step, position) = (self.step(), self.shown.position());
        let Some(column) = self.judged() else {
            return match self.summary() {
                _ if self.trying.is_some() && self.explored().is_empty() => Topic::Question,
                Some(summary) if self.is_on_game() => Topic::End(summary),
                _ if self.is_on_game() => Topic::Pending,
                _ => Topic::Position(self.answers.explanation(position)),
            };
        };
        let before = self.game.prefix(step).position();
        let Some(critique) = self.answers.critique(before, column) else { return Topic::Pending };
        let is_find = |summary: &Summary| summary.highlights[step % 2].best_find == Some(step);
        match self.review().judgement(step).filter(|_| self.trying.is_some()) {
            Some(game) if !critique.is_error() && critique.played.score > game.played => {
                Topic::RightTry(critique, game.played)
            }
            Some(_) => Topic::WrongTry(critique),
            None if self.summary().is_some_and(is_find) => Topic::Find(critique),
            None if critique.fault.is_none() => Topic::Best(critique),
            None if critique.is_error() || self.is_to_correct(step) => Topic::Error(critique),
            None => Topic::Inexact(critique),
        }
    }

    pub fn marks(&self) -> Vec<Mark> {
        if let Some(line) = &self.line {
            return line.marks();
        }
        let played = self.game.moves().get(self.step()).filter(|_| self.explored().is_empty());
        let mut marks =
            self.topic().marks(self.shown.position(), self.game.prefix(self.step()).position());
        marks.extend(played.copied().map(Mark::Played));
        marks
    }

    /// What Show me would show.
    pub fn line_to_show(&self) -> Option<ShowMe> {
        let (start, explanation) = match self.topic() {
            Topic::Question => {
                (self.shown.clone(), self.answers.explanation(self.shown.position())?)
            }
            topic => match topic.subject()? {
                (Some(played), reply) => (self.shown.then(played)?, reply),
                (None, explanation) => (self.shown.clone(), explanation),
            },
        };
        Some(ShowMe::new(start, explanation))
    }

    /// Whether the outcome of each column would give an answer away, or only distract.
    pub fn hides_outcomes(&self) -> bool {
        self.line.is_some() || (self.trying.is_some() && self.explored().len() <= 1)
    }

    pub fn can_retry(&self) -> bool {
        matches!(self.topic(), Topic::WrongTry(_))
            || (self.is_on_game() && self.is_to_correct(self.step()))
    }

    /// Whether the game's move at `step` is one to find a better move for.
    fn is_to_correct(&self, step: usize) -> bool {
        let finds = self.summary().map(|summary| summary.highlights[step % 2].best_find);
        let is_key = self.moments().contains(&step) && finds != Some(Some(step));
        self.review().judgement(step).is_some_and(|judgement| judgement.is_error() || is_key)
    }

    pub fn is_open(&self) -> bool {
        let has_failed = matches!(self.topic(), Topic::WrongTry(_));
        self.shown.position().outcome().is_none() && !has_failed && self.line.is_none()
    }

    pub fn review(&self) -> Review {
        Review::new(&self.game, |position| self.answers.score(position))
    }

    fn explored(&self) -> &[Column] {
        &self.shown.moves()[self.step()..]
    }

    /// The move after [`Self::step`] that is being judged: the game's, or the player's try.
    fn judged(&self) -> Option<Column> {
        match (self.trying, self.explored()) {
            (None, []) => self.game.moves().get(self.step()).copied(),
            (Some(_), &[column]) => Some(column),
            _ => None,
        }
    }

    pub fn moments(&self) -> &[usize] {
        self.summary().map_or(&[], |summary| &summary.moments)
    }

    fn go_to(&mut self, step: usize) {
        (self.shown, self.trying) = (self.game.prefix(step), None);
    }

    fn go_to_next_moment(&mut self) {
        let next = self.last_moment.map_or(0, |last| last + 1);
        self.go_to(self.moments().get(next).copied().unwrap_or(self.game.moves().len()));
        self.last_moment = None;
        let is_own =
            self.circumstances.learner.is_none_or(|disc| disc == self.shown.position().turn());
        self.trying = (is_own && self.is_to_correct(self.step())).then_some(self.step());
    }

    fn ask_about_shown(&self) -> Option<Query<Answer>> {
        let (answers, shown) = (&self.answers, &self.shown);
        let explanation = match self.judged() {
            Some(column) => answers.ask_critique(&self.game.prefix(self.step()), column),
            None => answers.ask_explanation(shown),
        };
        answers.ask_score(shown).or(explanation).or_else(|| answers.ask_columns(shown))
    }

    /// From the end, where each answer shortens the search before it.
    fn ask_about_game(&self) -> Option<Query<Answer>> {
        let mut steps = (0..=self.game.moves().len()).rev();
        steps.find_map(|step| self.answers.ask_score(&self.game.prefix(step)))
    }

    fn ask_for_summary(&self) -> Option<Query<ReviewEvent>> {
        let Circumstances { resigner, learner, .. } = self.circumstances;
        let ask = || Query::summary(self.game.clone(), resigner, learner);
        self.summary.is_none().then(|| ask().map(ReviewEvent::Summarised))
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
        let is_answer = matches!(
            event,
            ReviewEvent::Answered(_) | ReviewEvent::Summarised(_) | ReviewEvent::Mined(..)
        );
        self.is_untouched &= is_answer;
        if !is_answer && !matches!(event, ReviewEvent::Stride(_) | ReviewEvent::Drop(_)) {
            self.line = None;
        }
        match event {
            ReviewEvent::Drop(column) if self.is_open() => {
                BoardEffect::play(&mut self.shown, column, &mut effects);
                // A try is no side line, unless it is played on.
                if self.judged().is_none() && self.tree.add(&self.shown) {
                    effects.push(BoardEffect::Remember(ReviewFact::Explored(self.tree.clone())));
                }
            }
            ReviewEvent::Back if self.topic() == Topic::Question => self.trying = None,
            ReviewEvent::Back => self.shown.truncate(self.shown.moves().len().saturating_sub(1)),
            ReviewEvent::Forward => self.go_to(step + usize::from(self.is_on_game())),
            ReviewEvent::Show(path) if self.tree.contains(&path) => {
                (self.shown, self.trying) = (path, None);
            }
            ReviewEvent::Discuss(path) if self.tree.contains(&path) => {
                match self.game.moves().starts_with(path.moves()) {
                    true => self.go_to(path.moves().len().saturating_sub(1)),
                    false => (self.shown, self.trying) = (path, None),
                }
            }
            ReviewEvent::TryAgain if self.can_retry() => {
                self.go_to(step);
                self.trying = Some(step);
            }
            ReviewEvent::Next if !self.moments().is_empty() => self.go_to_next_moment(),
            ReviewEvent::ShowMe => self.line = self.line_to_show(),
            ReviewEvent::Stride(stride) => {
                effects = self.line.as_mut().map(|line| line.go(stride)).unwrap_or_default();
            }
            ReviewEvent::Answered(answer) => self.answers.learn(answer),
            ReviewEvent::Summarised(summary) => {
                if std::mem::take(&mut self.is_untouched) {
                    self.go_to(summary.moments.first().copied().unwrap_or(step));
                }
                self.summary = Some(summary);
            }
            ReviewEvent::Mined(step, puzzle) => {
                self.mined_to = step + 1;
                let mistake = ReviewFact::Mistake(self.game.prefix(step));
                effects.push(BoardEffect::Remember(puzzle.map_or(mistake, ReviewFact::Puzzle)));
            }
            _ => {}
        }
        let here = self.moments().iter().position(|&moment| moment == self.step());
        self.last_moment = here.or(self.last_moment);
        effects
    }

    /// In the order in which the player needs it.
    fn job(&self) -> Option<Job<ReviewEvent>> {
        let shown = if self.is_untouched { None } else { self.ask_about_shown() };
        let answer = shown.or_else(|| self.ask_about_game());
        let query = answer.map(|query| query.map(ReviewEvent::Answered));
        query.or_else(|| self.ask_for_summary()).or_else(|| self.ask_for_puzzle()).map(Job::Ask)
    }
}
