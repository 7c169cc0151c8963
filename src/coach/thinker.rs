//! Everything that the app asks of a search, as messages that can cross to another thread.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::drill::Grade;
use super::explain::{Coach, Critique, Decider, Explanation, Summary};
use super::{Circumstances, Puzzle};
use crate::game::{Column, Four, Game, Grid, Unreachable};
use crate::solver::{Book, Engine, Score, Stopped, Strength};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Move(Game, Strength, u32),
    Score(Game),
    Explanation(Game),
    Critique(Game, Column),
    /// Each with the fours to keep to.
    Deeper(Game, Box<Explanation>, Vec<Four>),
    DeeperCritique(Game, Box<Critique>, Vec<Four>),
    VisibleErrors(Game),
    Summary(Game, Circumstances),
    Decider(Game, Circumstances),
    CostlyMoves(Game, Circumstances),
    Puzzle(Game),
    Drill(Grade, u32),
    MoveOrder(Grid),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Move(Column),
    Score(Score),
    Explanation(Box<Explanation>),
    Critique(Box<Critique>),
    VisibleErrors(Vec<Column>),
    Summary(Summary),
    Decider(Decider),
    CostlyMoves(Vec<usize>),
    Puzzle(Puzzle),
    Drill(Game),
    MoveOrder(Result<Game, Unreachable>),
    /// The game is over, the move is not legal, or there is no puzzle.
    Nothing,
}

impl Request {
    pub fn needs_book(&self) -> bool {
        match self {
            Self::Move(_, level, _) => level.needs_book(),
            Self::MoveOrder(_) => false,
            _ => true,
        }
    }
}

/// A request, and how to read its reply as a `T`.
pub struct Query<T> {
    request: Request,
    read: Box<dyn Fn(Reply) -> Option<T>>,
}

impl Query<Score> {
    pub fn score(game: Game) -> Self {
        Self::new(Request::Score(game), |reply| match reply {
            Reply::Score(score) => Some(score),
            _ => None,
        })
    }
}

impl Query<Option<Column>> {
    /// The computer's move; `None` if the game is over.
    pub fn choice(game: Game, level: Strength, seed: u32) -> Self {
        Self::optional(Request::Move(game, level, seed), |reply| match reply {
            Reply::Move(column) => Some(column),
            _ => None,
        })
    }
}

impl Query<Option<Explanation>> {
    /// Of a best move; `None` if the game is over.
    pub fn explanation(game: Game) -> Self {
        Self::optional(Request::Explanation(game), |reply| match reply {
            Reply::Explanation(explanation) => Some(*explanation),
            _ => None,
        })
    }
}

impl Query<Option<Critique>> {
    /// Of a drop in `column` at the end of `before`; `None` if it is not legal.
    pub fn critique(before: Game, column: Column) -> Self {
        Self::optional(Request::Critique(before, column), |reply| match reply {
            Reply::Critique(critique) => Some(*critique),
            _ => None,
        })
    }
}

impl Query<Explanation> {
    /// Of a move at the end of `before`.
    pub fn deeper(before: Game, first: Explanation, previous: Vec<Four>) -> Self {
        Self::new(Request::Deeper(before, Box::new(first), previous), |reply| match reply {
            Reply::Explanation(explanation) => Some(*explanation),
            _ => None,
        })
    }
}

impl Query<Critique> {
    /// Of a move at the end of `before`.
    pub fn deeper_critique(before: Game, first: Critique, previous: Vec<Four>) -> Self {
        Self::new(Request::DeeperCritique(before, Box::new(first), previous), |reply| match reply {
            Reply::Critique(critique) => Some(*critique),
            _ => None,
        })
    }
}

impl Query<Vec<Column>> {
    pub fn visible_errors(game: Game) -> Self {
        Self::new(Request::VisibleErrors(game), |reply| match reply {
            Reply::VisibleErrors(columns) => Some(columns),
            _ => None,
        })
    }
}

impl Query<Summary> {
    pub fn summary(game: Game, circumstances: Circumstances) -> Self {
        Self::new(Request::Summary(game, circumstances), |reply| match reply {
            Reply::Summary(summary) => Some(summary),
            _ => None,
        })
    }
}

impl Query<Decider> {
    pub fn decider(game: Game, circumstances: Circumstances) -> Self {
        Self::new(Request::Decider(game, circumstances), |reply| match reply {
            Reply::Decider(decider) => Some(decider),
            _ => None,
        })
    }
}

impl Query<Vec<usize>> {
    pub fn costly_moves(game: Game, circumstances: Circumstances) -> Self {
        Self::new(Request::CostlyMoves(game, circumstances), |reply| match reply {
            Reply::CostlyMoves(places) => Some(places),
            _ => None,
        })
    }
}

impl Query<Result<Game, Unreachable>> {
    pub fn move_order(grid: Grid) -> Self {
        Self::new(Request::MoveOrder(grid), |reply| match reply {
            Reply::MoveOrder(order) => Some(order),
            _ => None,
        })
    }
}

impl Query<Option<Puzzle>> {
    pub fn puzzle(game: Game) -> Self {
        Self::optional(Request::Puzzle(game), |reply| match reply {
            Reply::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        })
    }
}

impl Query<Game> {
    pub fn drill(grade: Grade, seed: u32) -> Self {
        Self::new(Request::Drill(grade, seed), |reply| match reply {
            Reply::Drill(game) => Some(game),
            _ => None,
        })
    }
}

impl<T: 'static> Query<Option<T>> {
    fn optional(request: Request, read: fn(Reply) -> Option<T>) -> Self {
        Self::new(request, move |reply| match reply {
            Reply::Nothing => Some(None),
            reply => read(reply).map(Some),
        })
    }
}

impl<T: 'static> Query<T> {
    fn new(request: Request, read: impl Fn(Reply) -> Option<T> + 'static) -> Self {
        Self { request, read: Box::new(read) }
    }

    pub fn map<U: 'static>(self, convert: impl Fn(T) -> U + 'static) -> Query<U> {
        Query::new(self.request, move |reply| (self.read)(reply).map(&convert))
    }
}

impl<T> Query<T> {
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// `None` for a reply of another kind, which only a broken worker sends.
    pub fn read(&self, reply: Reply) -> Option<T> {
        (self.read)(reply)
    }
}

#[derive(Default)]
pub struct Thinker {
    engine: Engine,
    coach: Coach,
}

impl Thinker {
    /// One that is asked nothing for this long is not worth its memory.
    pub const IDLE_AFTER: Duration = Duration::from_secs(60);

    /// Returns whether the bytes were a sound book.
    pub fn load_book(&mut self, bytes: &[u8]) -> bool {
        Book::from_bytes(bytes).map(|book| self.engine.set_book(book)).is_ok()
    }

    /// After [`Stopped`], asking again resumes the work.
    pub fn answer(
        &mut self,
        request: &Request,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Reply, Stopped> {
        let Self { engine, coach } = self;
        let reply = match request {
            Request::Move(game, level, seed) => {
                engine.choose(game.position(), *level, (*seed).into(), stop)?.map(Reply::Move)
            }
            Request::Score(game) => {
                Some(Reply::Score(coach.score(engine.solver(), game.position(), stop)?))
            }
            Request::Explanation(game) => coach
                .hint(engine.solver(), game.position(), stop)?
                .map(Box::new)
                .map(Reply::Explanation),
            Request::Critique(before, column) => {
                let critique = coach.critique(engine.solver(), before.position(), *column, stop)?;
                critique.map(Box::new).map(Reply::Critique)
            }
            Request::Deeper(before, first, previous) => {
                let deeper =
                    coach.deepen(engine.solver(), before.position(), first, previous, stop)?;
                Some(Reply::Explanation(Box::new(deeper)))
            }
            Request::DeeperCritique(before, first, previous) => {
                let (solver, before) = (engine.solver(), before.position());
                let deeper = coach.deepen_critique(solver, before, first, previous, stop)?;
                Some(Reply::Critique(Box::new(deeper)))
            }
            Request::VisibleErrors(game) => Some(Reply::VisibleErrors(coach.visible_errors(
                engine.solver(),
                game.position(),
                stop,
            )?)),
            Request::Summary(game, known) => {
                Some(Reply::Summary(coach.summary(engine.solver(), game, *known, stop)?))
            }
            Request::Decider(game, known) => {
                Some(Reply::Decider(coach.decider(engine.solver(), game, *known, stop)?))
            }
            Request::CostlyMoves(game, known) => {
                Some(Reply::CostlyMoves(coach.costly_moves(engine.solver(), game, *known, stop)?))
            }
            Request::Puzzle(game) => Puzzle::find(engine, game, stop)?.map(Reply::Puzzle),
            Request::Drill(grade, seed) => {
                Some(Reply::Drill(grade.find(engine, coach, *seed, stop)?))
            }
            // This cannot be resumed, but it is short.
            Request::MoveOrder(grid) => Some(Reply::MoveOrder(grid.move_order(&mut || false))),
        };
        Ok(reply.unwrap_or(Reply::Nothing))
    }
}
