//! Everything that the app asks of a search, as messages that can cross to another thread.

use serde::{Deserialize, Serialize};

use super::{Hint, Puzzle};
use crate::game::{Column, Game};
use crate::solver::{Book, Engine, Score, Stopped, Strength};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Move(Game, Strength, u32),
    Score(Game),
    Hint(Game),
    Puzzle(Game),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Move(Column),
    Score(Score),
    Hint(Hint),
    Puzzle(Puzzle),
    /// The game is over, or holds no puzzle.
    Nothing,
}

impl Request {
    pub fn needs_book(&self) -> bool {
        !matches!(self, Self::Move(_, level, _) if !level.needs_book())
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

impl Query<Option<Hint>> {
    /// `None` if the game is over.
    pub fn hint(game: Game) -> Self {
        Self::optional(Request::Hint(game), |reply| match reply {
            Reply::Hint(hint) => Some(hint),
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
}

impl Thinker {
    /// Returns whether the bytes were a sound book.
    pub fn load_book(&mut self, bytes: &[u8]) -> bool {
        Book::from_bytes(bytes).map(|book| self.engine.set_book(book)).is_ok()
    }

    /// As `answer`, stopping once `clock` has moved on by `millis`.
    pub fn answer_within(
        &mut self,
        request: &Request,
        millis: u64,
        clock: fn() -> u64,
    ) -> Result<Reply, Stopped> {
        let start = clock();
        self.answer(request, &mut || clock().abs_diff(start) >= millis)
    }

    /// After [`Stopped`], asking again resumes the work.
    pub fn answer(
        &mut self,
        request: &Request,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Reply, Stopped> {
        let engine = &mut self.engine;
        let reply = match request {
            Request::Move(game, level, seed) => {
                engine.choose_at(game.position(), *level, (*seed).into(), stop)?.map(Reply::Move)
            }
            Request::Score(game) => {
                Some(Reply::Score(engine.solver().solve(game.position(), stop)?))
            }
            Request::Hint(game) => {
                Hint::find(engine.solver(), game.position(), stop)?.map(Reply::Hint)
            }
            Request::Puzzle(game) => Puzzle::find(engine, game, stop)?.map(Reply::Puzzle),
        };
        Ok(reply.unwrap_or(Reply::Nothing))
    }
}
