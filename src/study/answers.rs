//! What the solver has said about the positions that a board has shown.

use crate::coach::{Hint, Query};
use crate::game::{COLUMNS, Column, Game, Position};
use crate::solver::Score;

#[derive(Clone, Debug, Default)]
pub struct Answers {
    scores: Vec<(Position, Score)>,
    hints: Vec<(Position, Option<Hint>)>,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Score(Position, Score),
    Hint(Position, Option<Hint>),
}

fn look_up<T>(known: &[(Position, T)], position: Position) -> Option<&T> {
    known.iter().find(|(asked, _)| *asked == position).map(|(_, answer)| answer)
}

impl Answers {
    pub fn learn(&mut self, answer: Answer) {
        match answer {
            Answer::Score(position, score) => self.scores.push((position, score)),
            Answer::Hint(position, hint) => self.hints.push((position, hint)),
        }
    }

    pub fn score(&self, position: Position) -> Option<Score> {
        look_up(&self.scores, position).copied()
    }

    pub fn hint(&self, position: Position) -> Option<Hint> {
        *look_up(&self.hints, position)?
    }

    /// What a disc in each column scores for the side to move.
    pub fn columns(&self, position: Position) -> [Option<Score>; COLUMNS] {
        Column::ALL.map(|column| Some(-self.score(position.play(column).ok()?)?))
    }

    /// `None` if the score is known.
    pub fn ask_score(&self, game: &Game) -> Option<Query<Answer>> {
        let position = game.position();
        let ask = || Query::score(game.clone()).map(move |score| Answer::Score(position, score));
        self.score(position).is_none().then(ask)
    }

    /// `None` if the hint is known.
    pub fn ask_hint(&self, game: &Game) -> Option<Query<Answer>> {
        let position = game.position();
        let ask = || Query::hint(game.clone()).map(move |hint| Answer::Hint(position, hint));
        look_up(&self.hints, position).is_none().then(ask)
    }

    /// `None` once [`Self::columns`] is complete.
    pub fn ask_columns(&self, game: &Game) -> Option<Query<Answer>> {
        Column::CENTRE_FIRST.into_iter().find_map(|column| self.ask_score(&game.then(column)?))
    }
}
