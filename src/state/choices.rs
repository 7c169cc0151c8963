use super::clock::TimeLimit;
use super::occasion::Occasion;
use super::players::{BySeat, Emblem, Name, Person, Seat};
use super::rating::Rating;
use crate::game::Disc;
use crate::solver::Strength;

/// What was last chosen on the New game sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub mode: Mode,
    pub colour: Colour,
    pub strength: Strength,
    /// Whether the app chooses the level.
    pub is_matched: bool,
    /// The player's disc against the computer.
    pub own_emblem: Option<Emblem>,
    pub table: Sitting,
}

/// How two people at one device like to play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sitting {
    pub people: BySeat<Person>,
    /// Who drops first in a new game.
    pub opener: Seat,
    /// The wins that take a match. Without it the score runs on.
    pub goal: Option<u8>,
    pub time_limit: Option<TimeLimit>,
    pub is_face_to_face: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Computer,
    Friend,
    ByLink,
}

/// The player's discs against the computer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Black,
    White,
    Random,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            mode: Mode::Computer,
            colour: Colour::Black,
            strength: Rating::default().next_opponent(Disc::Black),
            is_matched: true,
            own_emblem: None,
            table: Sitting::default(),
        }
    }
}

impl Choices {
    /// Where `other` differs, `takes` is told whether that choice and this one differ from `base`.
    pub(super) fn blend(
        &mut self,
        other: &Self,
        base: &Self,
        mut takes: impl FnMut(bool, bool) -> bool,
    ) {
        macro_rules! blend {
            ($($($field:ident).+),+) => {$(
                let (own, theirs) = (&mut self.$($field).+, &other.$($field).+);
                if own != theirs && takes(*theirs != base.$($field).+, *own != base.$($field).+) {
                    own.clone_from(theirs);
                }
            )+};
        }
        blend!(mode, colour, strength, is_matched, own_emblem);
        blend!(table.people, table.opener, table.goal, table.time_limit, table.is_face_to_face);
    }
}

impl Sitting {
    pub const GOALS: [u8; 3] = [2, 3, 5];

    pub fn names(&self) -> BySeat<Name> {
        self.people.each_ref().map(|person| person.name.clone())
    }

    pub fn emblems(&self) -> Option<BySeat<Emblem>> {
        Emblem::pair(self.people.each_ref().map(|person| person.emblem))
    }
}

impl Colour {
    pub(super) fn disc(self, occasion: Occasion) -> Disc {
        match self {
            Self::Black => Disc::Black,
            Self::White => Disc::White,
            Self::Random => occasion.toss(),
        }
    }
}

impl From<Disc> for Colour {
    fn from(disc: Disc) -> Self {
        if disc == Disc::Black { Self::Black } else { Self::White }
    }
}
