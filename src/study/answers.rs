//! What the solver has said about the positions that a board has shown.

use crate::coach::Query;
use crate::coach::explain::{Critique, Explanation};
use crate::game::{COLUMNS, Column, Four, Game, Position};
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

/// The latest answer, since a deeper one follows the first.
fn look_up<Q: PartialEq, A>(known: &[(Q, A)], question: Q) -> Option<&A> {
    known.iter().rfind(|(asked, _)| *asked == question).map(|(_, answer)| answer)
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

    /// The same as it was before deepening, for what must not change under the player's eyes.
    pub fn first_explanation(&self, position: Position) -> Option<&Explanation> {
        self.explanations.iter().find(|(asked, _)| *asked == position)?.1.as_ref()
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

    /// `None` unless the explanation is known and can be deepened.
    pub fn ask_deeper(&self, game: &Game) -> Option<Query<Answer>> {
        let position = game.position();
        let first = self.explanation(position).filter(|first| first.can_deepen())?;
        let query = Query::deeper(game.clone(), first.clone(), self.last_fours(game));
        Some(query.map(move |deeper| Answer::Explanation(position, Box::new(Some(deeper)))))
    }

    /// `None` unless the critique is known and can be deepened.
    pub fn ask_deeper_critique(&self, before: &Game, column: Column) -> Option<Query<Answer>> {
        let position = before.position();
        let first = self.critique(position, column).filter(|first| first.can_deepen())?;
        let query = Query::deeper_critique(before.clone(), first.clone(), self.last_fours(before));
        Some(query.map(move |deeper| Answer::Critique(position, column, Box::new(Some(deeper)))))
    }

    /// The fours that were found latest in the course of `game`.
    fn last_fours(&self, game: &Game) -> Vec<Four> {
        let mut played = game.moves().iter();
        let found = game.positions().filter_map(|position| {
            let critique = played.next().and_then(|&column| self.critique(position, column));
            let of_critique = critique.and_then(|critique| critique.proof().fours.as_ref());
            of_critique.or_else(|| self.explanation(position)?.fours.as_ref())
        });
        found.last().map(|enough| enough.fours.clone()).unwrap_or_default()
    }

    /// `None` once [`Self::columns`] is complete.
    pub fn ask_columns(&self, game: &Game) -> Option<Query<Answer>> {
        Column::CENTRE_FIRST.into_iter().find_map(|column| self.ask_score(&game.then(column)?))
    }
}
