//! What the app remembers, and how each action changes it. Pure: no I/O, clock or randomness.
//!
//! A tap, a key and the computer's reply are all [`Action`]s. Applying one returns the
//! [`Effect`]s for the driver to carry out.

mod choices;
mod players;
mod round;
mod settings;
#[cfg(test)]
pub mod tests;

use fastrand::Rng;

pub use self::choices::{Choices, Colour, Mode};
pub use self::players::{Name, Players, Seat};
pub use self::round::{Ending, Question, Round};
pub use self::settings::{Settings, Speed, TextSize, Theme};
use crate::game::{Cell, Column, Disc, IllegalMove, Outcome};

/// Everything that outlives a restart.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub round: Round,
    pub choices: Choices,
    pub players: Players,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A person drops a disc.
    Drop(Column),
    /// The computer answers a question, which may since have gone stale.
    Reply(Question, Column),
    Undo,
    Resign,
    NewGame(Choices, Occasion),
    Rematch(Occasion),
    Rename(Seat, Name),
    ResetScore,
    Configure(Settings),
}

/// What a new round takes from the outside world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Occasion {
    pub seed: u32,
    /// Seconds since 1970, UTC.
    pub time: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Save(Record),
    Dropped { cell: Cell, wins: bool },
    ColumnFull(Column),
}

/// A part of the state that is stored as one whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Record {
    /// The round, with the choices and the score, which change along with it.
    Round,
    Settings,
}

impl State {
    /// A first launch: Black against Medium.
    pub fn new(occasion: Occasion) -> Self {
        let choices = Choices::default();
        Self {
            round: Round::new(Some(choices.level), Disc::Black, occasion),
            choices,
            players: Players::default(),
            settings: Settings::default(),
        }
    }

    /// An action that makes no sense at the moment changes nothing.
    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Drop(column) if self.round.awaits_person() => return self.drop(column),
            Action::Reply(question, column) if self.round.question() == Some(question) => {
                return self.drop(column);
            }
            Action::Undo if self.round.can_undo() => {
                self.round.undo();
                self.players.count_live_round = true;
            }
            Action::Resign if self.round.ending().is_none() => self.round.resign(),
            Action::NewGame(choices, occasion) => {
                self.choices = choices;
                self.replace_round(choices.round(occasion));
            }
            Action::Rematch(occasion) if self.round.ending().is_some() => {
                self.replace_round(self.rematch(occasion));
            }
            Action::Rename(seat, name) => self.players.names[seat as usize] = name,
            Action::ResetScore => {
                self.players.earlier_wins = [0, 0];
                self.players.count_live_round = self.round.ending().is_none();
            }
            Action::Configure(settings) => {
                self.settings = settings;
                return vec![Effect::Save(Record::Settings)];
            }
            _ => return Vec::new(),
        }
        vec![Effect::Save(Record::Round)]
    }

    /// The live round's result is never banked while it can be undone, so it counts only once.
    pub fn score(&self, seat: Seat) -> u32 {
        let won_live_round = self.players.count_live_round
            && self.round.level().is_none()
            && self.round.winner() == Some(seat);
        self.players.earlier_wins[seat as usize].saturating_add(won_live_round.into())
    }

    fn drop(&mut self, column: Column) -> Vec<Effect> {
        match self.round.play(column) {
            Ok(()) => {
                let mut effects = vec![Effect::Save(Record::Round)];
                let game = self.round.game();
                let wins = matches!(game.position().outcome(), Some(Outcome::Win(_)));
                effects.extend(game.last_cell().map(|cell| Effect::Dropped { cell, wins }));
                effects
            }
            Err(IllegalMove::ColumnFull(column)) => vec![Effect::ColumnFull(column)],
            Err(IllegalMove::GameOver) => Vec::new(),
        }
    }

    fn rematch(&self, occasion: Occasion) -> Round {
        let (level, disc) = (self.round.level(), self.round.disc_of(Seat::First));
        let disc = match (level, self.choices.colour) {
            (None, _) => disc.other(),
            (Some(_), Colour::Random) => occasion.toss(),
            (Some(_), _) => disc,
        };
        Round::new(level, disc, occasion)
    }

    fn replace_round(&mut self, next: Round) {
        self.players.earlier_wins = Seat::ALL.map(|seat| self.score(seat));
        self.players.count_live_round = true;
        self.round = next;
    }
}

impl Occasion {
    fn toss(self) -> Disc {
        if Rng::with_seed(self.seed.into()).bool() { Disc::Black } else { Disc::White }
    }
}
