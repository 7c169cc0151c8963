//! The layer between a model and its screen. It gives every board its Show me.

use std::ops::Deref;

use super::show_me::{ShowMe, Stride};
use super::{BoardEffect, Job, Model};
use crate::game::Column;

/// A model, and what is laid over its board for the moment.
pub struct Staged<M> {
    model: M,
    line: Option<ShowMe>,
    /// The full column that was the last thing the player tried.
    pub refused: Option<Column>,
}

pub enum Input<Event> {
    /// Something that the player did to the model, which closes the line.
    Act(Event),
    /// The end of the model's job.
    Finish(Event),
    OpenLine,
    Stride(Stride),
    CloseLine,
}

impl<M: Model> Staged<M> {
    pub fn new(model: M) -> Self {
        Self { model, line: None, refused: None }
    }

    /// While there is one, it stands in for the model's board, words and buttons.
    pub fn open_line(&self) -> Option<&ShowMe> {
        self.line.as_ref()
    }

    pub fn take(&mut self, input: Input<M::Event>) -> Vec<BoardEffect<M::Fact>> {
        if !matches!(input, Input::Finish(_)) {
            self.refused = None;
        }
        if matches!(input, Input::Act(_) | Input::CloseLine) {
            self.line = None;
        }
        let effects = match input {
            Input::Act(event) | Input::Finish(event) => self.model.update(event),
            Input::Stride(stride) => self
                .line
                .iter_mut()
                .filter_map(|it| it.go(stride))
                .map(BoardEffect::Dropped)
                .collect(),
            Input::OpenLine => {
                self.line = self.model.line_to_show();
                Vec::new()
            }
            Input::CloseLine => Vec::new(),
        };
        for effect in &effects {
            if let &BoardEffect::Refused(column) = effect {
                self.refused = Some(column);
            }
        }
        effects
    }

    /// The model's job. No disc drops by itself behind an open line.
    pub fn due(&self) -> Option<Job<M::Event>> {
        self.model.job().filter(|job| self.line.is_none() || matches!(job, Job::Ask(_)))
    }
}

impl<M> Deref for Staged<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.model
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::drill::{DrillEvent, DrillModel, Purpose};
    use crate::study::rehearsal::{Rehearsal, column, game};

    const WON: &str = "64423344343334556";

    fn hinted() -> Rehearsal<DrillModel> {
        let mut board = Rehearsal::new(DrillModel::new(game(WON), Purpose::PlayOut, 1));
        board.settle();
        board.send(DrillEvent::Hint);
        board
    }

    #[test]
    fn a_line_leaves_the_model_as_it_was_and_closes_when_the_player_acts() {
        let mut board = hinted();
        let marks = board.marks();
        board.input(Input::OpenLine);
        board.input(Input::Stride(Stride::Forward));
        assert_eq!(board.open_line().map(ShowMe::step), Some(1));
        assert_eq!((board.shown(), board.marks()), (&game(WON), marks));
        board.send(DrillEvent::Hint);
        assert_eq!(board.open_line(), None);
    }

    #[test]
    fn a_full_column_is_forgotten_when_a_line_opens() {
        let mut board = hinted();
        let full = (1..=7).map(column).find(|&it| game(WON).then(it).is_none());
        board.send(DrillEvent::Drop(full.unwrap()));
        assert_eq!(board.refused, full);
        board.input(Input::OpenLine);
        assert!(board.open_line().is_some() && board.refused.is_none());
    }
}
