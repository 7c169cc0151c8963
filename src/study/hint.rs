//! A hint in a round. It goes with the turn that it was asked in, and its search stops.

use super::{BoardEffect, Job, Mark, Model};
use crate::coach::{Hint, Query};
use crate::game::{Game, Position};

#[derive(Default)]
pub struct HintModel {
    /// `None` unless a person is to move.
    turn: Option<Game>,
    stage: HintStage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum HintStage {
    #[default]
    Unasked,
    Wanted,
    Given(Hint),
}

pub enum HintEvent {
    /// A person's turn has begun after these moves, or has ended.
    Turn(Option<Game>),
    Ask,
    Found(Option<Hint>),
}

#[derive(Debug, PartialEq)]
pub struct HintShown;

/// The column to drop in, and the cells that show why.
pub fn hint_marks(position: Position, hint: Hint) -> Vec<Mark> {
    let cells = hint.reason(position).cells();
    cells.into_iter().map(Mark::Look).chain([Mark::DropHere(hint.column)]).collect()
}

impl HintModel {
    pub fn is_about(&self, game: &Game) -> bool {
        self.turn.as_ref() == Some(game)
    }

    pub fn stage(&self) -> HintStage {
        self.stage
    }

    pub fn marks(&self) -> Vec<Mark> {
        match (&self.turn, self.stage) {
            (Some(game), HintStage::Given(hint)) => hint_marks(game.position(), hint),
            _ => Vec::new(),
        }
    }
}

impl Model for HintModel {
    type Event = HintEvent;
    type Fact = HintShown;

    fn update(&mut self, event: HintEvent) -> Vec<BoardEffect<HintShown>> {
        match (event, self.stage) {
            (HintEvent::Turn(turn), _) => *self = Self { turn, stage: HintStage::Unasked },
            (HintEvent::Ask, HintStage::Unasked) if self.turn.is_some() => {
                self.stage = HintStage::Wanted;
            }
            (HintEvent::Found(Some(hint)), HintStage::Wanted) => {
                self.stage = HintStage::Given(hint);
                return vec![BoardEffect::Remember(HintShown)];
            }
            (HintEvent::Found(None), _) => self.stage = HintStage::Unasked,
            (HintEvent::Ask | HintEvent::Found(_), _) => {}
        }
        Vec::new()
    }

    fn job(&self) -> Option<Job<HintEvent>> {
        let game = self.turn.clone().filter(|_| self.stage == HintStage::Wanted)?;
        Some(Job::Ask(Query::hint(game).map(HintEvent::Found)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::rehearsal::{Rehearsal, column, game};

    fn turn(moves: &str) -> Rehearsal<HintModel> {
        let mut board = Rehearsal::new(HintModel::default());
        board.send(HintEvent::Turn(Some(game(moves))));
        board
    }

    #[test]
    fn a_hint_is_marked_and_counts_once() {
        let mut board = turn("4455");
        board.send(HintEvent::Ask);
        board.send(HintEvent::Ask);
        assert!(board.marks().contains(&Mark::DropHere(column(3))));
        assert_eq!(board.facts, [HintShown]);
    }

    #[test]
    fn a_hint_goes_with_its_turn_and_does_not_return_with_it() {
        let mut board = turn("4455");
        board.send(HintEvent::Ask);
        board.send(HintEvent::Turn(None));
        board.send(HintEvent::Ask);
        board.send(HintEvent::Turn(Some(game("4455"))));
        assert_eq!((board.stage(), board.marks()), (HintStage::Unasked, Vec::new()));
    }

    #[test]
    fn a_hint_that_is_overtaken_is_neither_shown_nor_counted() {
        let mut board = turn("44");
        board.interrupt(HintEvent::Ask);
        assert_eq!(board.stage(), HintStage::Wanted);
        board.send(HintEvent::Turn(Some(game("4444"))));
        assert!(board.marks().is_empty() && board.facts.is_empty());
    }
}
