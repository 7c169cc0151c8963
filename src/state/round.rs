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
    /// How many of the moves came from the game that this round was taken up from.
    preset: usize,
    help: Help,
}

/// Tells rounds apart, also across devices, and orders them by age.
pub type RoundId = (u64, u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Help {
    pub hint: bool,
    pub undo: bool,
}

impl Help {
    pub fn any(self) -> bool {
        self.hint || self.undo
    }
}

/// A round without its field names, for the library: `[started, seed, level, first_seat, moves,
/// preset, flags]`. The flags add up 1 for resigned, 2 for a hint and 4 for an undo.
pub type Packed = (u64, u32, Option<Level>, Disc, Game, usize, u8);

impl From<Round> for Packed {
    fn from(round: Round) -> Self {
        let Round { level, first_seat, seed, started, moves, resigned, preset, help } = round;
        let flags = u8::from(resigned) + 2 * u8::from(help.hint) + 4 * u8::from(help.undo);
        (started, seed, level, first_seat, moves, preset, flags)
    }
}

impl From<Packed> for Round {
    fn from((started, seed, level, first_seat, moves, preset, flags): Packed) -> Self {
        let help = Help { hint: flags & 2 != 0, undo: flags & 4 != 0 };
        Self { level, first_seat, seed, started, moves, resigned: flags & 1 != 0, preset, help }
    }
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
        let (moves, resigned, preset, help) = Default::default();
        Self { level, first_seat, seed, started, moves, resigned, preset, help }
    }

    pub(super) fn starting_from(self, moves: Game) -> Self {
        Self { preset: moves.moves().len(), moves, ..self }
    }

    pub fn id(&self) -> RoundId {
        (self.started, self.seed)
    }

    /// Seconds since 1970, UTC.
    pub fn started(&self) -> u64 {
        self.started
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn was_taken_up(&self) -> bool {
        self.preset > 0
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

    /// Whether this is the same round as `earlier`, at the same move or a later one.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        self.id() == earlier.id() && self.moves.moves().starts_with(earlier.moves.moves())
    }

    /// Tells apart the courses that one round took on two devices.
    pub(super) fn fingerprint(&self) -> u32 {
        let mix =
            |hash: u32, column: &Column| hash.wrapping_mul(31).wrapping_add(column.number() as u32);
        self.moves.moves().iter().fold(1 + u32::from(self.resigned), mix)
    }

    pub(super) fn fork(&mut self) {
        self.seed ^= self.fingerprint();
    }

    pub(super) fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        self.moves.play(column)
    }

    pub(super) fn resign(&mut self) {
        self.resigned = true;
    }

    pub(super) fn note_hint(&mut self) {
        self.help.hint = true;
    }

    pub(super) fn undo(&mut self) {
        self.help.undo = true;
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
        (self.preset..self.moves.moves().len()).rfind(by_person)
    }
}
