//! Everything that the app asks of a search, as messages that can cross to another thread.

use serde::{Deserialize, Serialize};

use crate::game::{Column, Game};
use crate::solver::{Engine, Level, Stopped};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Move { game: Game, level: Level, seed: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Move(Option<Column>),
}

#[derive(Default)]
pub struct Thinker {
    engine: Engine,
}

impl Thinker {
    /// After [`Stopped`], asking again resumes the work.
    pub fn answer(
        &mut self,
        request: &Request,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Reply, Stopped> {
        match *request {
            Request::Move { ref game, level, seed } => {
                self.engine.choose(game.position(), level, seed.into(), stop).map(Reply::Move)
            }
        }
    }
}
