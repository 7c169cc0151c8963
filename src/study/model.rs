//! What every board's model has in common.

use super::show_me::ShowMe;
use crate::coach::{Query, Request};
use crate::game::{Cell, Column, Game, IllegalMove};

pub trait Model: 'static {
    /// A tap, a button, or the end of a job.
    type Event: 'static;
    /// What should outlive the screen.
    type Fact: 'static;

    /// An event that makes no sense at the moment changes nothing.
    fn update(&mut self, event: Self::Event) -> Vec<BoardEffect<Self::Fact>>;

    /// What it is waiting for. When that changes the old job is stopped, so no answer is stale.
    fn job(&self) -> Option<Job<Self::Event>> {
        None
    }

    /// What Show me would show now. [`Staged`](super::Staged) does the rest.
    fn line_to_show(&self) -> Option<ShowMe> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardEffect<Fact> {
    Dropped(Cell),
    /// A puzzle or a lesson has just been got right.
    Solved,
    /// That column is full.
    Refused(Column),
    Remember(Fact),
}

/// Something that takes time, and ends in an event.
pub enum Job<Event> {
    Ask(Query<Event>),
    /// Until this game's last disc has landed and the computer has seemed to think.
    Pause(Game, Event),
}

/// Tells one job from another.
#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    Ask(Request),
    Pause(Game),
}

impl<Event> Job<Event> {
    pub fn work(&self) -> Work {
        match self {
            Self::Ask(query) => Work::Ask(query.request().clone()),
            Self::Pause(after, _) => Work::Pause(after.clone()),
        }
    }
}

impl<Fact> BoardEffect<Fact> {
    /// Drops a disc in `game` if the rules allow it, adds what that sounds like to `effects`, and
    /// returns whether they did.
    pub fn play(game: &mut Game, column: Column, effects: &mut Vec<Self>) -> bool {
        let played = game.play(column);
        effects.extend(match played {
            Ok(()) => game.last_cell().map(Self::Dropped),
            Err(IllegalMove::ColumnFull(column)) => Some(Self::Refused(column)),
            Err(IllegalMove::GameOver) => None,
        });
        played.is_ok()
    }
}
