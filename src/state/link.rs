//! Games with someone far away, played by sending each other links.

use super::letter::Letter;
use super::occasion::Occasion;
use super::players::{Name, Seat};
use super::round::{Forfeit, Opponent, Round, fingerprint};
use crate::game::{Column, Disc, IllegalMove};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkGame {
    /// The person at this device has the first seat.
    pub round: Round,
    /// The latest move or resignation, or an invitation to open, has yet to be sent.
    pub is_unsent: bool,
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
}

impl LinkGame {
    pub(super) fn new(number: u32, own: Disc, friend: Name, occasion: Occasion) -> Self {
        // No time is part of the id, so that it is the same on every device that the game reaches.
        let round =
            Round { id: (0, number), ..Round::new(Opponent::ByLink(friend), own, occasion) };
        Self { round, is_unsent: own == Disc::White }
    }

    pub(super) fn from_letter(letter: Letter, friend: Name, occasion: Occasion) -> Self {
        let mut game = Self::new(letter.number, letter.sender().other(), friend, occasion);
        game.take(letter, occasion);
        game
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
        let resigner =
            self.round.forfeit.map(|(Forfeit::Resigned(disc) | Forfeit::OutOfTime(disc))| disc);
        Letter { number: self.number(), moves: self.round.moves.clone(), resigner }
    }

    /// Whether the last word is this player's, so that there is a link to send, or to send again.
    pub fn has_letter(&self) -> bool {
        self.letter().sender() == self.round.first_seat
    }

    pub fn can_undo(&self) -> bool {
        self.is_unsent && self.round.can_undo()
    }

    /// Whether the next step is this player's.
    pub fn is_due(&self) -> bool {
        self.is_unsent || self.round.awaits_person()
    }

    /// How many moves the friend may know of.
    pub fn sent_moves(&self) -> usize {
        self.settled().moves.moves().len()
    }

    /// Whether this is `other` with more played, or more sent.
    pub(super) fn is_ahead_of(&self, other: &Self) -> bool {
        let is_only_sent = other.is_unsent && !self.is_unsent;
        self.round.first_seat == other.round.first_seat
            && self.round.continues(&other.round)
            && (self.round.course() != other.round.course() || is_only_sent)
    }

    /// Over, and past taking back.
    pub fn is_finished(&self) -> bool {
        self.round.is_over() && !self.is_unsent
    }

    pub(super) fn play(&mut self, column: Column, occasion: Occasion) -> Result<(), IllegalMove> {
        self.round.play(column, occasion)?;
        self.is_unsent = true;
        Ok(())
    }

    pub(super) fn resign(&mut self, occasion: Occasion) {
        *self = Self { round: self.settled(), is_unsent: true };
        self.round.resign(Seat::First, occasion);
    }

    pub(super) fn undo(&mut self) {
        *self = Self { round: self.settled(), is_unsent: false };
    }

    pub(super) fn receive(&mut self, letter: Letter, occasion: Occasion) -> Reception {
        let settled = self.settled();
        let (known, told) = (settled.moves.moves(), letter.moves.moves());
        let is_own = letter.sender() == settled.first_seat;
        let is_old =
            letter == self.letter() || (letter.resigner.is_none() && known.starts_with(told));
        // A resignation may cross with one move in the post.
        let crossed = letter.resigner.is_some()
            && known.split_last().is_some_and(|(_, before)| before == told);
        if is_old {
            Reception::Old
        } else if !told.starts_with(known) && !crossed {
            Reception::Contradiction
        } else if settled.is_over() {
            Reception::Old
        } else if is_own {
            Reception::NotMadeHere
        } else {
            self.take(letter, occasion);
            Reception::News
        }
    }

    fn take(&mut self, letter: Letter, occasion: Occasion) {
        (self.round.moves, self.round.forfeit) =
            (letter.moves, letter.resigner.map(Forfeit::Resigned));
        self.round.date(occasion);
        self.is_unsent = false;
    }

    /// The round as far as the friend may know it.
    fn settled(&self) -> Round {
        let mut round = self.round.clone();
        if self.is_unsent {
            round.take_back();
        }
        round
    }
}
