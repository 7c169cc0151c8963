//! The coach in a round: hints in steps, and a warning before a visible error. All of it goes with
//! the turn that it came in, and its search stops.

#[cfg(test)]
mod tests;

use std::mem;

use super::answers::{Answer, Answers};
use super::evidence::{Clue, settled_marks};
use super::show_me::ShowMe;
use super::{BoardEffect, Job, Mark, Model};
use crate::coach::Query;
use crate::coach::explain::{Critique, Explanation};
use crate::game::{Column, Game};
use crate::solver::Score;

/// A person's turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Turn {
    pub game: Game,
    /// Between two people, nobody is told that they have lost.
    pub is_against_person: bool,
    /// Whether a visible error is held back.
    pub warns: bool,
}

#[derive(Default)]
pub struct AdviceModel {
    turn: Option<Turn>,
    hint: HintStep,
    answers: Answers,
    /// The game at the latest turn, which outlasts the opponent's.
    latest: Game,
    /// Found while the player thinks, so that a drop seldom waits for them.
    visible_errors: Option<Vec<Column>>,
    /// A drop that is a visible error, or is not yet known to be none.
    held: Option<Column>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum HintStep {
    #[default]
    Unasked,
    Clue,
    Move,
}

/// What the coach is saying.
#[derive(Debug, PartialEq)]
pub enum Saying<'a> {
    Nothing,
    /// A hint is on its way.
    Searching,
    Clue(Clue),
    Move(&'a Explanation),
    /// The critique follows in a moment.
    LookAgain(Column, Option<&'a Critique>),
}

pub enum AdviceEvent {
    /// A person's turn has begun, or has ended.
    Turn(Option<Turn>),
    /// One step further: where to look, and then the move.
    Hint,
    /// One for which [`AdviceModel::looks_at`] is true.
    Drop(Column),
    LookAgain,
    PlayAnyway,
    Answered(Answer),
    VisibleErrors(Vec<Column>),
}

#[derive(Debug, PartialEq)]
pub enum AdviceFact {
    Hinted,
    Warned,
    /// A drop that was held goes ahead.
    Drop(Column),
}

impl AdviceModel {
    pub fn turn(&self) -> Option<&Turn> {
        self.turn.as_ref()
    }

    /// Whether a drop in `column` has to come here, and not go straight to the round.
    pub fn looks_at(&self, column: Column) -> bool {
        let is_cleared = self.visible_errors.as_ref().is_some_and(|all| !all.contains(&column));
        self.turn()
            .is_some_and(|turn| turn.warns && turn.game.then(column).is_some() && !is_cleared)
    }

    pub fn saying(&self) -> Saying<'_> {
        let Some(position) = self.turn().map(|turn| turn.game.position()) else {
            return Saying::Nothing;
        };
        match (self.warned_of(), self.hint, self.answers.explanation(position)) {
            (Some(held), ..) => Saying::LookAgain(held, self.answers.critique(position, held)),
            (.., HintStep::Unasked, _) => Saying::Nothing,
            (.., None) => Saying::Searching,
            (.., HintStep::Clue, Some(hint)) => {
                let first = self.answers.first_explanation(position);
                Saying::Clue(Clue::to(position, first.unwrap_or(hint)))
            }
            (.., HintStep::Move, Some(hint)) => Saying::Move(hint),
        }
    }

    pub fn marks(&self) -> Vec<Mark> {
        let position = self.turn().map(|turn| turn.game.position()).unwrap_or_default();
        match self.saying() {
            Saying::Nothing | Saying::Searching => Vec::new(),
            Saying::Clue(clue) => clue.marks(),
            Saying::Move(hint) => settled_marks(position, hint),
            Saying::LookAgain(column, critique) => {
                let loses = critique.is_some_and(|critique| critique.played.score < Score::DRAW);
                let cell = position.landing_cell(column);
                Vec::from_iter(cell.map(if loses { Mark::HandsOver } else { Mark::Look }))
            }
        }
    }

    /// Answers are kept while the game goes forward, so that hints keep to the same fours.
    fn begin(&mut self, turn: Option<Turn>) {
        let (mut answers, mut latest) = (mem::take(&mut self.answers), mem::take(&mut self.latest));
        if let Some(Turn { game, .. }) = &turn {
            if *game == latest || !game.moves().starts_with(latest.moves()) {
                answers = Answers::default();
            }
            latest = game.clone();
        }
        *self = Self { turn, answers, latest, ..Self::default() };
    }

    fn warned_of(&self) -> Option<Column> {
        self.held.filter(|_| self.visible_errors.is_some())
    }

    /// Lets the held drop through or warns of it, once it is known which.
    fn settle_held(&mut self) -> Option<AdviceFact> {
        match self.warned_of()? {
            column if self.looks_at(column) => Some(AdviceFact::Warned),
            _ => self.held.take().map(AdviceFact::Drop),
        }
    }
}

impl Model for AdviceModel {
    type Event = AdviceEvent;
    type Fact = AdviceFact;

    fn update(&mut self, event: AdviceEvent) -> Vec<BoardEffect<AdviceFact>> {
        let mut fact = None;
        match (event, self.saying()) {
            (AdviceEvent::Turn(turn), _) => self.begin(turn),
            (AdviceEvent::Hint, Saying::Nothing) if self.turn.is_some() => {
                self.hint = HintStep::Clue;
            }
            (AdviceEvent::Hint, Saying::Searching | Saying::Clue(_)) => self.hint = HintStep::Move,
            (AdviceEvent::Drop(column), _) if self.turn.is_some() => {
                self.held = Some(column);
                fact = self.settle_held();
            }
            (AdviceEvent::VisibleErrors(columns), _) => {
                self.visible_errors = Some(columns);
                fact = self.settle_held();
            }
            (AdviceEvent::LookAgain, Saying::LookAgain(..)) => self.held = None,
            (AdviceEvent::PlayAnyway, Saying::LookAgain(..)) => {
                fact = self.held.take().map(AdviceFact::Drop);
            }
            (AdviceEvent::Answered(answer), _) => {
                let is_first = |at| self.answers.explanation(at).is_none();
                let is_hint = matches!(answer, Answer::Explanation(at, _) if is_first(at));
                fact = is_hint.then_some(AdviceFact::Hinted);
                self.answers.learn(answer);
            }
            _ => {}
        }
        Vec::from_iter(fact.map(BoardEffect::Remember))
    }

    /// The hint's line, or what follows the move that is held.
    fn line_to_show(&self) -> Option<ShowMe> {
        let explanation = match self.saying() {
            Saying::Move(hint) => hint,
            Saying::LookAgain(_, critique) => &critique?.played,
            _ => return None,
        };
        let turn = self.turn()?;
        let line = ShowMe::new(turn.game.clone(), explanation);
        let is_kept_back = turn.is_against_person && explanation.score < Score::DRAW;
        Some(if is_kept_back { line.without_its_end() } else { line })
    }

    fn job(&self) -> Option<Job<AdviceEvent>> {
        let Turn { game, warns, .. } = self.turn()?;
        if *warns && self.visible_errors.is_none() {
            let query = Query::visible_errors(game.clone());
            return Some(Job::Ask(query.map(AdviceEvent::VisibleErrors)));
        }
        let query = match self.saying() {
            Saying::Searching => self.answers.ask_explanation(game),
            Saying::LookAgain(column, None) => self.answers.ask_critique(game, column),
            Saying::Clue(_) | Saying::Move(_) => self.answers.ask_deeper(game),
            Saying::LookAgain(..) | Saying::Nothing => None,
        };
        Some(Job::Ask(query?.map(AdviceEvent::Answered)))
    }
}
