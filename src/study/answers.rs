//! What the solver has said about the positions that a board has shown.

use crate::coach::Query;
use crate::coach::explain::{Critique, Explanation};
use crate::game::{COLUMNS, Column, Game, Position};
use crate::solver::Score;

#[derive(Clone, Debug, Default)]
pub struct Answers {
    scores: Vec<(Position, Score)>,
    explanations: Vec<(Position, Option<Explanation>)>,
    critiques: Vec<((Position, Column), Option<Critique>)>,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Score(Position, Score),
    Explanation(Position, Box<Option<Explanation>>),
    Critique(Position, Column, Box<Option<Critique>>),
}

fn look_up<Q: PartialEq, A>(known: &[(Q, A)], question: Q) -> Option<&A> {
    known.iter().find(|(asked, _)| *asked == question).map(|(_, answer)| answer)
}

impl Answers {
    pub fn learn(&mut self, answer: Answer) {
        match answer {
            Answer::Score(position, score) => self.scores.push((position, score)),
            Answer::Explanation(position, best) => self.explanations.push((position, *best)),
            Answer::Critique(position, column, critique) => {
                self.critiques.push(((position, column), *critique))
            }
        }
    }

    pub fn score(&self, position: Position) -> Option<Score> {
        look_up(&self.scores, position).copied()
    }

    /// Of a best move.
    pub fn explanation(&self, position: Position) -> Option<&Explanation> {
        look_up(&self.explanations, position)?.as_ref()
    }

    pub fn critique(&self, before: Position, column: Column) -> Option<&Critique> {
        look_up(&self.critiques, (before, column))?.as_ref()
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

    /// `None` if the explanation is known.
    pub fn ask_explanation(&self, game: &Game) -> Option<Query<Answer>> {
        let position = game.position();
        let learn = move |best| Answer::Explanation(position, Box::new(best));
        let ask = || Query::explanation(game.clone()).map(learn);
        look_up(&self.explanations, position).is_none().then(ask)
    }

    /// `None` if the critique is known.
    pub fn ask_critique(&self, before: &Game, column: Column) -> Option<Query<Answer>> {
        let position = before.position();
        let learn = move |critique| Answer::Critique(position, column, Box::new(critique));
        let ask = || Query::critique(before.clone(), column).map(learn);
        look_up(&self.critiques, (position, column)).is_none().then(ask)
    }

    /// `None` once [`Self::columns`] is complete.
    pub fn ask_columns(&self, game: &Game) -> Option<Query<Answer>> {
        Column::CENTRE_FIRST.into_iter().find_map(|column| self.ask_score(&game.then(column)?))
    }
}
