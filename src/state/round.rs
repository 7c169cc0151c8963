use std::time::Duration;

use super::clock::Clock;
use super::occasion::{Day, Occasion};
use super::players::{BySeat, Emblem, Name, Seat};
use super::rating::is_plainly_lost;
use crate::game::{Column, Disc, Game, IllegalMove, Outcome, Position};
use crate::solver::Strength;

/// A round is its set-up, its moves and how it was ended. All else is derived.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub id: RoundId,
    pub opponent: Opponent,
    pub first_seat: Disc,
    /// The discs that stand for black and white, if someone chose one.
    pub emblems: Option<BySeat<Emblem>>,
    /// How often one of its people was renamed. Of two copies, the later names prevail.
    pub renames: u32,
    pub clock: Option<Clock>,
    pub moves: Game,
    /// How many of the moves came from the game that this round was taken up from.
    pub preset: usize,
    pub forfeit: Option<Forfeit>,
    pub aids: Aids,
    /// The ending that stands for the player's level, once the round has gone on past it.
    pub first_ending: Option<(Game, Option<Forfeit>)>,
    /// The hash of each trace that ended and was then taken back.
    pub undone: Vec<u32>,
    /// Its place in the order of play: when it was last played on, in seconds since 1970, but once
    /// it is over, later than every game before it, whatever the clock says.
    pub played: u64,
    /// The local day on which it was last played. Old rounds did not note it.
    pub day: Option<Day>,
    /// What a later release noted about it, which goes wherever the round goes.
    pub unknown: String,
}

/// When the round was set up, and its seed. It is the same on every device.
pub type RoundId = (u64, u32);

/// Tells apart the traces that one round took, as on two devices.
pub type Trace = (RoundId, u32);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    /// `is_matched` if the app chose the level.
    Computer { strength: Strength, is_matched: bool },
    /// Two people at this device.
    Friend(BySeat<Name>),
    /// Someone far away.
    ByLink(Name),
}

/// How a colour lost without a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Resigned(Disc),
    OutOfTime(Disc),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub hint: bool,
    pub undo: bool,
    pub warning: bool,
}

impl Aids {
    pub fn any(self) -> bool {
        self.hint || self.undo || self.warning
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Line { winner: Disc },
    Resignation { winner: Disc },
    Time { winner: Disc },
    Draw,
}

/// What the computer has to answer with a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub position: Position,
    pub strength: Strength,
    pub seed: u32,
}

impl Round {
    pub(super) fn new(opponent: Opponent, first_seat: Disc, occasion: Occasion) -> Self {
        Self {
            id: (occasion.time, occasion.seed),
            opponent,
            first_seat,
            emblems: None,
            renames: 0,
            clock: None,
            moves: Game::default(),
            preset: 0,
            forfeit: None,
            aids: Aids::default(),
            first_ending: None,
            undone: Vec::new(),
            played: occasion.time,
            day: Some(occasion.day),
            unknown: String::new(),
        }
    }

    /// This is stored, so the way in which it is worked out never changes.
    pub fn trace(&self) -> Trace {
        let forfeit = self.forfeit.map(|forfeit| match forfeit {
            Forfeit::Resigned(disc) => 8 + disc as u8,
            Forfeit::OutOfTime(disc) => 10 + disc as u8,
        });
        let steps = self.moves.moves().iter().map(|column| column.number() as u8).chain(forfeit);
        (self.id, fingerprint(&steps.collect::<Vec<_>>()))
    }

    pub fn was_taken_up(&self) -> bool {
        self.preset > 0
    }

    /// The computer's level, if it is playing.
    pub fn strength(&self) -> Option<Strength> {
        match self.opponent {
            Opponent::Computer { strength, .. } => Some(strength),
            Opponent::Friend(_) | Opponent::ByLink(_) => None,
        }
    }

    /// Whether two people share this device.
    pub fn is_shared(&self) -> bool {
        matches!(self.opponent, Opponent::Friend(_))
    }

    /// The colour of the one person at this device, unless two share it.
    pub fn own_disc(&self) -> Option<Disc> {
        (!self.is_shared()).then_some(self.first_seat)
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

    pub fn emblem_of(&self, disc: Disc) -> Option<Emblem> {
        Some(self.emblems?[self.seat_of(disc)])
    }

    /// Those of the two people at this device, if it is theirs.
    pub fn names(&self) -> &[Name] {
        if let Opponent::Friend(names) = &self.opponent { names } else { &[] }
    }

    pub fn ending(&self) -> Option<Ending> {
        Some(match (self.moves.position().outcome(), self.forfeit) {
            (Some(Outcome::Win(winner)), _) => Ending::Line { winner },
            (Some(Outcome::Draw), _) => Ending::Draw,
            (None, Some(Forfeit::Resigned(loser))) => Ending::Resignation { winner: loser.other() },
            (None, Some(Forfeit::OutOfTime(loser))) => Ending::Time { winner: loser.other() },
            (None, None) => return None,
        })
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.ending()? {
            Ending::Line { winner } | Ending::Resignation { winner } | Ending::Time { winner } => {
                Some(self.seat_of(winner))
            }
            Ending::Draw => None,
        }
    }

    /// `Some` exactly while it is the computer's turn.
    pub fn question(&self) -> Option<Question> {
        let strength = self.strength().filter(|_| !self.is_over() && !self.awaits_person())?;
        Some(Question { position: self.moves.position(), strength, seed: self.id.1 })
    }

    /// Whether someone at this device is to move.
    pub fn awaits_person(&self) -> bool {
        !self.is_over() && self.own_disc().is_none_or(|own| own == self.turn())
    }

    pub fn can_undo(&self) -> bool {
        self.forfeit.is_some() || self.before_last_person_move().is_some()
    }

    /// An empty board is no game, and the computer never gives up.
    pub fn can_resign(&self, seat: Seat) -> bool {
        self.is_under_way() && (self.is_shared() || seat == Seat::First)
    }

    /// Whether replacing this round would throw away somebody's play.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && self.before_last_person_move().is_some()
    }

    /// Whether the way in which it ends from here on says something about the player's strength.
    pub fn still_counts(&self) -> bool {
        self.strength().is_some() && !self.aids.any() && !self.was_taken_up()
    }

    /// The moves and the result that count for the player's level.
    pub fn rated(&self) -> Option<(&Game, Outcome)> {
        let (moves, forfeit) = match &self.first_ending {
            Some((moves, forfeit)) => (moves, *forfeit),
            None if self.still_counts() => (&self.moves, self.forfeit),
            None => return None,
        };
        let has_moved = moves.moves().len() > self.first_seat as usize;
        let forfeited =
            forfeit.filter(|_| has_moved).map(|_| Outcome::Win(self.first_seat.other()));
        Some((moves, moves.position().outcome().or(forfeited)?))
    }

    /// Whether leaving it now, or taking help, is losing it.
    pub fn is_as_good_as_lost(&self) -> bool {
        self.still_counts()
            && self.is_under_way()
            && is_plainly_lost(self.moves.position(), self.first_seat)
    }

    /// How it goes into the list of games: as it ended, or else as it first ended.
    pub fn as_listed(&self) -> Option<Self> {
        match self.is_over() {
            true => Some(self.clone()),
            false => self.first_ending.clone().map(|(moves, forfeit)| Self {
                moves,
                forfeit,
                undone: Vec::new(),
                ..self.clone()
            }),
        }
    }

    /// Whether `other` is an ending of this round that was taken back.
    pub fn has_undone(&self, other: &Self) -> bool {
        self.id == other.id
            && self.undone.len() > other.undone.len()
            && self.undone.contains(&other.trace().1)
            && self.trace() != other.trace()
    }

    /// Whether it ended on an earlier day, and not just before midnight.
    pub fn is_stale(&self, now: Occasion) -> bool {
        const HOUR: u64 = 60 * 60;
        self.is_over()
            && self.day.is_some_and(|day| day < now.day)
            && self.played.abs_diff(now.time) > HOUR
    }

    /// A whole round against Perfect, without help.
    pub fn is_the_challenge(&self) -> bool {
        self.strength() == Some(Strength::HIGHEST) && self.still_counts()
    }

    pub fn time_left(&self, disc: Disc) -> Option<Duration> {
        Some(self.clock.as_ref()?.left(disc, self.moves.moves().len()))
    }

    /// Clocks start with the first disc.
    pub fn is_on_the_clock(&self) -> bool {
        self.clock.is_some() && self.is_under_way()
    }

    /// Whether this is `earlier`, at the same point or a later one.
    pub fn continues(&self, earlier: &Self) -> bool {
        let is_prefix = self.moves.moves().starts_with(earlier.moves.moves());
        self.trace() == earlier.trace()
            || (self.id == earlier.id && is_prefix && !earlier.is_over())
    }

    /// Takes in what another copy of this trace knows, with the same result in any order.
    pub(super) fn absorb(&mut self, twin: &Self) {
        self.aids.hint |= twin.aids.hint;
        self.aids.undo |= twin.aids.undo;
        self.aids.warning |= twin.aids.warning;
        (self.day, self.played) = (self.day, self.played).max((twin.day, twin.played));
        if twin.people() > self.people() {
            (self.renames, self.opponent) = (twin.renames, twin.opponent.clone());
            (self.first_seat, self.emblems) = (twin.first_seat, twin.emblems);
        }
        if twin.past() > self.past() {
            (self.undone, self.first_ending) = (twin.undone.clone(), twin.first_ending.clone());
        }
        self.clock = (&self.clock).max(&twin.clock).clone();
        self.unknown = (&self.unknown).max(&twin.unknown).clone();
    }

    pub(super) fn play(&mut self, column: Column, occasion: Occasion) -> Result<(), IllegalMove> {
        self.moves.play(column)?;
        self.date(occasion);
        Ok(())
    }

    pub(super) fn resign(&mut self, seat: Seat, occasion: Occasion) {
        self.forfeit = Some(Forfeit::Resigned(self.disc_of(seat)));
        self.date(occasion);
    }

    /// Comes before any help. An ending stands, and so does a loss that can no longer be stopped.
    pub(super) fn note_ending(&mut self) {
        let forfeit = match self.is_as_good_as_lost() {
            true => Some(Forfeit::Resigned(self.first_seat)),
            false => self.forfeit,
        };
        let ended = Self { forfeit, ..self.clone() };
        if ended.is_over() {
            self.undone.push(ended.trace().1);
            if self.still_counts() {
                self.first_ending = Some((ended.moves, forfeit));
            }
        }
    }

    /// Each of the two people keeps their discs.
    pub(super) fn change_seats(&mut self) {
        self.first_seat = self.first_seat.other();
        self.emblems.iter_mut().for_each(|emblems| emblems.reverse());
        if let Opponent::Friend(names) = &mut self.opponent {
            names.reverse();
        }
    }

    pub(super) fn date(&mut self, occasion: Occasion) {
        (self.played, self.day) = (occasion.time, Some(occasion.day));
    }

    pub(super) fn charge(&mut self, time: Duration, occasion: Occasion) {
        let (mover, discs) = (self.turn(), self.moves.moves().len());
        let Some(clock) = &mut self.clock else { return };
        clock.charge(discs, time);
        if clock.left(mover, discs).is_zero() {
            self.forfeit = Some(Forfeit::OutOfTime(mover));
            self.date(occasion);
        }
    }

    /// Takes back a forfeit, or else a person's last disc and whatever answered it.
    pub(super) fn take_back(&mut self) {
        if self.forfeit.take().is_none()
            && let Some(count) = self.before_last_person_move()
        {
            self.moves.truncate(count);
        }
        if let Some(clock) = &mut self.clock {
            clock.rewind(self.moves.moves().len());
        }
    }

    fn past(&self) -> impl Ord {
        (self.undone.len(), &self.undone, self.first_ending.is_some())
    }

    fn people(&self) -> impl Ord {
        (self.renames, &self.opponent, self.first_seat as u8, self.emblems)
    }

    /// How many discs were on the board when a person at this device last moved.
    fn before_last_person_move(&self) -> Option<usize> {
        let by_person =
            |&index: &usize| self.own_disc().is_none_or(|own| own == Disc::ALL[index % 2]);
        (self.preset..self.moves.moves().len()).rfind(by_person)
    }
}

/// 32-bit FNV-1a. Records and links hold it, so it cannot be a hasher that may change.
pub fn fingerprint(bytes: &[u8]) -> u32 {
    const_fnv1a_hash::fnv1a_hash_32(bytes, None)
}
