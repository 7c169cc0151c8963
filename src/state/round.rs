use serde::{Deserialize, Serialize};

use super::{Occasion, Seat};
use crate::game::{Column, Disc, Game, IllegalMove, Outcome, Position};
use crate::solver::Level;

/// A round is its set-up, its moves and a possible resignation. All else is derived.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// `None` between two people.
    #[serde(deserialize_with = "Option::deserialize")]
    level: Option<Level>,
    first_seat: Disc,
    seed: u32,
    started: u64,
    moves: Game,
    resigned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Line { winner: Disc },
    Resignation { winner: Disc },
    Draw,
}

/// What the computer has to answer with a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub position: Position,
    pub level: Level,
    pub seed: u32,
}

impl Round {
    pub(super) fn new(level: Option<Level>, first_seat: Disc, occasion: Occasion) -> Self {
        let Occasion { seed, time: started } = occasion;
        Self { level, first_seat, seed, started, moves: Game::default(), resigned: false }
    }

    pub fn game(&self) -> &Game {
        &self.moves
    }

    /// The computer's level; `None` between two people.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    pub fn turn(&self) -> Disc {
        self.moves.position().turn()
    }

    pub fn disc_of(&self, seat: Seat) -> Disc {
        match seat {
            Seat::First => self.first_seat,
            Seat::Second => self.first_seat.other(),
        }
    }

    pub fn seat_of(&self, disc: Disc) -> Seat {
        if disc == self.first_seat { Seat::First } else { Seat::Second }
    }

    /// Who would lose by resigning now.
    pub fn resigner(&self) -> Disc {
        if self.level.is_some() { self.first_seat } else { self.turn() }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.moves.position().outcome() {
            Some(Outcome::Win(winner)) => Some(Ending::Line { winner }),
            Some(Outcome::Draw) => Some(Ending::Draw),
            None => self.resigned.then(|| Ending::Resignation { winner: self.resigner().other() }),
        }
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.ending()? {
            Ending::Line { winner } | Ending::Resignation { winner } => Some(self.seat_of(winner)),
            Ending::Draw => None,
        }
    }

    /// `Some` exactly while it is the computer's turn.
    pub fn question(&self) -> Option<Question> {
        let is_due = self.ending().is_none() && self.turn() != self.first_seat;
        let level = self.level.filter(|_| is_due)?;
        Some(Question { position: self.moves.position(), level, seed: self.seed })
    }

    pub fn awaits_person(&self) -> bool {
        self.ending().is_none() && self.question().is_none()
    }

    pub fn can_undo(&self) -> bool {
        self.resigned || self.before_last_person_move().is_some()
    }

    /// Whether replacing this round would throw away somebody's play.
    pub fn is_under_way(&self) -> bool {
        self.ending().is_none() && self.before_last_person_move().is_some()
    }

    pub(super) fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        self.moves.play(column)
    }

    pub(super) fn resign(&mut self) {
        self.resigned = true;
    }

    pub(super) fn undo(&mut self) {
        if self.resigned {
            self.resigned = false;
        } else if let Some(count) = self.before_last_person_move() {
            self.moves.truncate(count);
        }
    }

    /// How many discs were on the board when a person last moved.
    fn before_last_person_move(&self) -> Option<usize> {
        let by_person =
            |&index: &usize| self.level.is_none() || Disc::ALL[index % 2] == self.first_seat;
        (0..self.moves.moves().len()).rfind(by_person)
    }
}
