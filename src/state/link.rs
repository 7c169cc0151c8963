//! Games with someone far away, played by sending each other links.

use super::greeting::Greeting;
use super::letter::Letter;
use super::occasion::Occasion;
use super::players::{Emblem, Name, Seat};
use super::round::{Forfeit, Opponent, Round, fingerprint};
use crate::game::{Column, Disc, IllegalMove};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkGame {
    /// The person at this device has the first seat.
    pub round: Round,
    /// How many of these have yet to be sent: a move or an invitation to open, and a resignation.
    pub unsent: usize,
    /// What the friend is told to call this player.
    pub own_name: Name,
    /// The game came here by a link, which may have been this player's own, and they have not yet
    /// moved or said which side is theirs.
    pub is_seat_guessed: bool,
}

/// What an opened link came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reception {
    News,
    /// It says nothing that was not known here.
    Old,
    /// It ends on a move of this player's that was not made here.
    NotMadeHere,
    Contradiction,
    /// Its game was deleted here.
    Deleted,
}

impl LinkGame {
    /// Each side's first move is among so many.
    pub const GREETING_MOVES: usize = 2;

    pub(super) fn new(number: u32, own: Disc, friend: Name, occasion: Occasion) -> Self {
        // No time is part of the id, so that it is the same on every device that the game reaches.
        let round =
            Round { id: (0, number), ..Round::new(Opponent::ByLink(friend), own, occasion) };
        let unsent = usize::from(own == Disc::White);
        Self { round, unsent, own_name: Name::default(), is_seat_guessed: false }
    }

    /// The next game between the same two, with the colours swapped.
    pub(super) fn rematch(&self, occasion: Occasion) -> Self {
        let own = self.round.first_seat.other();
        let mut next = Self::new(self.rematch_number(), own, self.friend(), occasion);
        next.round.emblems = self.round.emblems;
        Self { own_name: self.own_name.clone(), ..next }
    }

    pub fn number(&self) -> u32 {
        self.round.id.1
    }

    /// Both players work out the same one, so two offers of a rematch are one game.
    pub fn rematch_number(&self) -> u32 {
        fingerprint(&self.number().to_le_bytes())
    }

    pub fn friend(&self) -> Name {
        match &self.round.opponent {
            Opponent::ByLink(name) => name.clone(),
            _ => Name::default(),
        }
    }

    pub fn letter(&self) -> Letter {
        let greeting = greeting_of(&self.round, Seat::First, self.own_name.clone());
        let has_more_to_say = greeting.emblem.is_some() || !greeting.name.is_empty();
        let greeting = (self.is_greeting() && has_more_to_say).then_some(greeting);
        Letter { greeting, ..letter_of(&self.round) }
    }

    /// What carries the game to another app of this player's, on the same side.
    pub fn letter_to_self(&self) -> Letter {
        let greeting = Some(greeting_of(&self.round, Seat::Second, self.friend()));
        Letter { greeting, ..letter_of(&self.settled()) }
    }

    /// Whether a name and a disc go with this player's link.
    pub fn is_greeting(&self) -> bool {
        self.has_letter() && self.round.moves.moves().len() <= Self::GREETING_MOVES
    }

    pub fn is_unsent(&self) -> bool {
        self.unsent > 0
    }

    /// Whether the last word is this player's, so that there is a link to send, or to send again.
    pub fn has_letter(&self) -> bool {
        letter_of(&self.round).sender() == self.round.first_seat
    }

    pub fn can_undo(&self) -> bool {
        self.is_unsent() && self.round.can_undo()
    }

    /// Whether the next step is this player's.
    pub fn is_due(&self) -> bool {
        self.is_unsent() || self.round.awaits_person()
    }

    /// Whether a disc has passed between the two. Until then the friend may not know of the game.
    pub fn has_been_exchanged(&self) -> bool {
        !self.settled().moves.moves().is_empty()
    }

    /// Whether whoever sent `letter` has sent another since.
    pub fn is_past(&self, letter: &Letter) -> bool {
        let is_friends = letter.sender() != self.round.first_seat;
        self.settled().moves.moves().len() > letter.moves.moves().len() + usize::from(is_friends)
    }

    /// This game with what another device's copy adds: more played or sent, or the right seat.
    pub(super) fn mended_by(&self, other: &Self) -> Option<Self> {
        let is_further = other.round.continues(&self.round)
            && (self.round.trace() != other.round.trace() || other.unsent < self.unsent);
        if self.is_seat_guessed && !other.is_seat_guessed {
            let mut mended = other.clone();
            if !other.round.continues(&self.round) {
                (mended.round.moves, mended.round.forfeit) =
                    (self.round.moves.clone(), self.round.forfeit);
                mended.unsent = 0;
            }
            return Some(mended);
        }
        (is_further && self.round.first_seat == other.round.first_seat)
            .then(|| Self { is_seat_guessed: self.is_seat_guessed, ..other.clone() })
    }

    /// Over, and past taking back.
    pub fn is_finished(&self) -> bool {
        self.round.is_over() && !self.is_unsent()
    }

    pub(super) fn play(&mut self, column: Column, occasion: Occasion) -> Result<(), IllegalMove> {
        self.round.play(column, occasion)?;
        (self.unsent, self.is_seat_guessed) = (1, false);
        Ok(())
    }

    pub(super) fn resign(&mut self, occasion: Occasion) {
        self.round.resign(Seat::First, occasion);
        (self.unsent, self.is_seat_guessed) = (self.unsent + 1, false);
    }

    pub(super) fn undo(&mut self) {
        self.round.take_back();
        self.unsent -= 1;
    }

    pub(super) fn rename_friend(&mut self, name: Name) {
        self.round.opponent = Opponent::ByLink(name);
        self.round.renames = self.round.renames.saturating_add(1);
    }

    pub(super) fn swap_sides(&mut self) {
        // A name that came with the player's own link is their own.
        let is_own = self.is_seat_guessed && self.round.renames == 0 && !self.friend().is_empty();
        let mut friend = self.friend();
        if is_own {
            self.own_name = std::mem::take(&mut friend);
        }
        self.rename_friend(friend);
        self.round.change_seats();
        self.is_seat_guessed = false;
    }

    pub(super) fn receive(&mut self, letter: Letter, occasion: Occasion) -> Reception {
        let settled = self.settled();
        let (known, told) = (settled.moves.moves(), letter.moves.moves());
        let is_own_unsent =
            (&letter.moves, letter.resigner) == (&self.round.moves, resigner(&self.round));
        let is_old = is_own_unsent || (letter.resigner.is_none() && known.starts_with(told));
        // A resignation may cross with one move in the post.
        let crossed = letter.resigner.is_some()
            && known.split_last().is_some_and(|(_, before)| before == told);
        if is_old {
            Reception::Old
        } else if !told.starts_with(known) && !crossed {
            Reception::Contradiction
        } else if letter.standing() <= letter_of(&settled).standing() {
            Reception::Old
        } else if letter.reader() != settled.first_seat {
            Reception::NotMadeHere
        } else {
            self.take(letter, occasion);
            Reception::News
        }
    }

    pub(super) fn take(&mut self, letter: Letter, occasion: Occasion) {
        let means_to_resign = self.is_unsent() && self.round.forfeit.is_some();
        (self.round.moves, self.round.forfeit) =
            (letter.moves, letter.resigner.map(Forfeit::Resigned));
        self.round.date(occasion);
        self.unsent = 0;
        if let Some(greeting) = letter.greeting {
            self.meet(greeting);
        }
        if means_to_resign && !self.round.is_over() {
            self.resign(occasion);
        }
    }

    /// The name that the player gave the friend stays. A disc is the friend's to choose.
    fn meet(&mut self, Greeting { name, emblem, .. }: Greeting) {
        if self.friend().is_empty() {
            self.round.opponent = Opponent::ByLink(name);
        }
        if emblem.is_some() {
            let own = self.round.emblem_of(self.round.first_seat);
            self.round.emblems = Emblem::pair([emblem, own]).map(|[theirs, own]| [own, theirs]);
        }
    }

    /// The round as far as the friend may know it.
    fn settled(&self) -> Round {
        let mut round = self.round.clone();
        (0..self.unsent).for_each(|_| round.take_back());
        round
    }
}

fn resigner(round: &Round) -> Option<Disc> {
    round.forfeit.map(|(Forfeit::Resigned(disc) | Forfeit::OutOfTime(disc))| disc)
}

fn letter_of(round: &Round) -> Letter {
    Letter {
        number: round.id.1,
        moves: round.moves.clone(),
        resigner: resigner(round),
        greeting: None,
    }
}

fn greeting_of(round: &Round, seat: Seat, name: Name) -> Greeting {
    let side = round.disc_of(seat);
    Greeting { side, name, emblem: round.emblem_of(side) }
}
