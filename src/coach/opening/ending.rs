//! The plans of the course, at which a line can stop because the rest needs no learning.

use super::following::Following;
use super::tactics::{SIGHT, can_force_a_win, forcing_move, safe_moves};
use crate::coach::explain::{Attack, Reason};
use crate::game::{Column, Position, Viewpoint};

/// What Black's last move in a line has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The move starts an attack.
    Attack,
    /// The move threatens an attack, and every reply leaves one.
    SetsUp,
    /// Black need only follow, with an odd threat in this column.
    FollowUp(Column),
    /// Following wins with the odd threat in this column, if Black also blocks and attacks.
    OddThreat(Column),
    /// The game is won in theory, but the repertoire has no more to say.
    Open,
}

impl Destination {
    /// The plan that a drop in `column` reaches, of those that can be seen on the board.
    pub fn seen_after(before: Position, column: Column) -> Option<Self> {
        let after = before.play(column).ok()?;
        (attack(before, column).map(|_| Self::Attack))
            .or_else(|| Self::follow_up(after))
            .or_else(|| Self::sets_up(after))
    }

    /// A move that reaches a plan which can be seen on the board, and so need not be learnt.
    pub(super) fn in_sight(before: Position) -> Option<(Column, Self)> {
        (forcing_move(before).map(|column| (column, Self::Attack)))
            .or_else(|| first_move(before, Self::follow_up))
            .or_else(|| first_move(before, Self::sets_up))
    }

    /// A move after which an odd threat decides the game. Only playing it all out shows that.
    pub(super) fn by_odd_threat(before: Position) -> Option<(Column, Self)> {
        first_move(before, |after| {
            let won =
                Following::all(Viewpoint::of(after).opponent()).find(|rules| rules.wins(after))?;
            Some(Self::OddThreat(won.threat.column()))
        })
    }

    fn follow_up(after: Position) -> Option<Self> {
        Some(Self::FollowUp(Following::by_count(after)?.threat.column()))
    }

    fn sets_up(after: Position) -> Option<Self> {
        let (white, black) = (Viewpoint::of(after), Viewpoint::of(after).opponent());
        let is_set_up = Attack::within(black, SIGHT).is_some()
            && white.wins().is_empty()
            && white.safe().into_iter().all(|reply| can_force_a_win(black.answered(reply)));
        is_set_up.then_some(Self::SetsUp)
    }

    /// Whether a pupil can find the move that reaches this ending, without having learnt it.
    pub fn is_in_sight(self) -> bool {
        matches!(self, Self::Attack | Self::SetsUp | Self::FollowUp(_))
    }

    /// The rules by which Black goes on in `after`, if this ending has any.
    pub(super) fn following(self, after: Position) -> Option<Following> {
        let (Self::FollowUp(column) | Self::OddThreat(column)) = self else { return None };
        Following::all(Viewpoint::of(after).opponent())
            .find(|rules| rules.threat.column() == column)
    }

    /// The cells that show this ending, which a drop in `column` has reached.
    pub fn reason(self, before: Position, column: Column) -> Option<Reason> {
        let after = before.play(column).ok()?;
        let black = Viewpoint::of(after).opponent();
        match self {
            Self::Attack => attack(before, column).map(Reason::Attack),
            Self::SetsUp => Attack::shortest(black, SIGHT).map(Reason::Threatens),
            _ => Some(Reason::Plan(self.following(after)?.plan(black))),
        }
    }

    #[must_use]
    pub(super) fn turned(self, turn: fn(Column) -> Column) -> Self {
        match self {
            Self::FollowUp(column) => Self::FollowUp(turn(column)),
            Self::OddThreat(column) => Self::OddThreat(turn(column)),
            other => other,
        }
    }
}

/// The shortest attack that starts in `column`.
fn attack(before: Position, column: Column) -> Option<Attack> {
    let cell = before.landing_cell(column)?;
    (2..=SIGHT).find_map(|discs| Attack::starting_on(Viewpoint::of(before), cell, discs))
}

fn first_move(
    before: Position,
    ending: impl Fn(Position) -> Option<Destination>,
) -> Option<(Column, Destination)> {
    safe_moves(before).find_map(|(column, after)| Some((column, ending(after)?)))
}
