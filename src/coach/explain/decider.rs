//! What decided a finished game: how it ended on the board, and the move that let that happen.

use serde::{Deserialize, Serialize};

use super::attack::{Attack, Finish, Shape};
use super::oracle::Oracle;
use crate::coach::review::{RESPITE, SIGHT};
use crate::coach::{Circumstances, Outlook};
use crate::game::{Game, Outcome, Position, Viewpoint};
use crate::solver::{Enough, Level, Stopped};

/// Why a game ended as it did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decider {
    /// What the last board shows.
    pub clincher: Clincher,
    /// Only a learner who did not beat the computer is told of this.
    pub blame: Option<Blame>,
    /// The few fours that were enough after the move at fault, if the win was long and one of them
    /// ended it.
    pub fours: Option<Enough>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clincher {
    /// The loser could have blocked the four.
    Unblocked,
    /// The loser dropped under the winning cell, and need not have.
    Under,
    /// The loser had no safe move.
    Finish(Finish),
    /// A four, which the loser had no turn to stop or could have beaten with one of its own.
    Four,
    /// A draw.
    FullBoard,
    /// A resignation, or a loss on time.
    Forfeit,
}

/// Where the learner lost. A number is the place in the game, from 0, of a move that had a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blame {
    /// Another column won at once.
    MissedFour(usize),
    /// The move that the clincher names, or the one just before the finish was made.
    AtTheEnd(usize),
    /// After this move the game could not be saved.
    Earlier(usize),
    /// No move could have saved it.
    Nothing,
    /// They resigned a game that was not lost.
    GaveUp,
}

impl Blame {
    /// The move's place in the game, from 0.
    pub fn index(self) -> Option<usize> {
        match self {
            Self::MissedFour(index) | Self::AtTheEnd(index) | Self::Earlier(index) => Some(index),
            Self::Nothing | Self::GaveUp => None,
        }
    }
}

impl Clincher {
    /// `game` is over or, if not, was given up. Its first `preset` moves were not played.
    pub fn of(game: &Game, preset: usize) -> Self {
        let before = match (game.position().outcome(), game.moves().len().checked_sub(2)) {
            (None, _) => return Self::Forfeit,
            (Some(Outcome::Draw), _) => return Self::FullBoard,
            (_, Some(index)) if index >= preset => game.prefix(index).position(),
            _ => return Self::Four,
        };
        let is_on_top = matches!(game.moves(), [.., under, over] if under == over);
        match Finish::of(Viewpoint::of(before).opponent()) {
            _ if can_win(before) => Self::Four,
            Some(finish) => Self::Finish(finish),
            None if is_on_top => Self::Under,
            None => Self::Unblocked,
        }
    }
}

impl Decider {
    /// `None` if it takes the solver.
    pub fn at_a_glance(game: &Game, circumstances: Circumstances) -> Option<Self> {
        let Circumstances { learner, computer, preset, forfeiter, .. } = circumstances;
        let clincher = Clincher::of(game, preset);
        let is_blamed = computer.is_some()
            && match game.position().outcome() {
                Some(Outcome::Win(winner)) => learner == Some(winner.other()),
                Some(Outcome::Draw) => true,
                None => forfeiter == learner,
            };
        let mut turns = own_turns(game, circumstances);
        let blame = match (&clincher, turns.clone().next()) {
            _ if !is_blamed => None,
            (Clincher::FullBoard, _) => {
                turns.find(|&turn| can_win(turn)).map(|turn| Blame::MissedFour(turn.disc_count()))
            }
            _ if circumstances.is_against_perfect() => return None,
            (Clincher::Four, last) => last.map(|turn| Blame::MissedFour(turn.disc_count())),
            (Clincher::Unblocked | Clincher::Under, Some(last)) => {
                Some(Blame::AtTheEnd(last.disc_count()))
            }
            // Against a level that looks no further itself, any escape was a real one.
            (Clincher::Finish(finish), _)
                if finish.shape != Shape::Squeeze && computer <= Some(Level::Medium.into()) =>
            {
                let turn = turns.nth(1).filter(|&turn| !can_win(turn) && has_escape(turn))?;
                Some(Blame::AtTheEnd(turn.disc_count()))
            }
            _ => return None,
        };
        Some(Self { clincher, blame, fours: None })
    }

    pub(super) fn of(
        oracle: &mut Oracle,
        game: &Game,
        circumstances: Circumstances,
    ) -> Result<Self, Stopped> {
        if let Some(decider) = Self::at_a_glance(game, circumstances) {
            return Ok(decider);
        }
        let (clincher, end) = (Clincher::of(game, circumstances.preset), game.position());
        let score = oracle.score(end)?;
        let moves_left = match (Outlook::of(end, score), circumstances.learner == Some(end.turn()))
        {
            (Outlook::LossIn(moves), true) | (Outlook::WinIn(moves), false) => moves,
            _ => return Ok(Self { clincher, blame: Some(Blame::GaveUp), fours: None }),
        };
        // An opponent that errs might never have found so long a win.
        if moves_left > SIGHT && !circumstances.is_against_perfect() {
            return Ok(Self { clincher, blame: None, fours: None });
        }
        // A finish is made two discs before the end.
        let lead_up = match &clincher {
            Clincher::Finish(finish) if finish.shape != Shape::Squeeze => Some(4),
            Clincher::Unblocked | Clincher::Under => Some(2),
            _ => None,
        };
        let blame = match last_error(oracle, game, circumstances)? {
            None => Blame::Nothing,
            Some(index) if can_win(game.prefix(index).position()) => Blame::MissedFour(index),
            Some(index) if lead_up == Some(end.disc_count() - index) => Blame::AtTheEnd(index),
            Some(index) => Blame::Earlier(index),
        };
        Ok(Self { clincher, blame: Some(blame), fours: None })
    }
}

/// In a game that the learner lost, the last move that gave up a win or a draw, or that walked
/// into the short win that followed when another held out much longer.
fn last_error(
    oracle: &mut Oracle,
    game: &Game,
    circumstances: Circumstances,
) -> Result<Option<usize>, Stopped> {
    for before in own_turns(game, circumstances) {
        let index = before.disc_count();
        let is_near_the_end = game.position().outcome().is_some()
            && game.moves().len() - index <= 2 * SIGHT
            && !circumstances.is_against_perfect();
        let mut better = 0;
        if is_near_the_end {
            let played = -oracle.score(game.prefix(index + 1).position())?;
            if matches!(Outlook::of(before, played), Outlook::LossIn(..=SIGHT)) {
                better = (played.value() + RESPITE).min(0);
            }
        }
        if oracle.at_least(before, better)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// The positions in which the learner moved, from the last.
fn own_turns(game: &Game, circumstances: Circumstances) -> impl Iterator<Item = Position> + Clone {
    let turns = (circumstances.preset..game.moves().len()).rev();
    let positions = turns.map(|index| game.prefix(index).position());
    positions.filter(move |position| circumstances.learner == Some(position.turn()))
}

/// Whether some move leaves the opponent no attack, and no other way to finish with its next disc.
fn has_escape(before: Position) -> bool {
    let is_quiet = |opponent| Attack::within(opponent, Attack::FORESEEN).is_none();
    let is_finished = |at: Position| Finish::of(Viewpoint::of(at).opponent()).is_some();
    let moves = |at: Position| at.legal_moves().filter_map(move |column| at.play(column).ok());
    moves(before).any(|after| {
        // A threat of one's own only puts an attack off, so look beyond the block.
        let opponent = Viewpoint::of(after);
        let blocked = opponent.with(opponent.opponent().wins());
        !can_win(after) && is_quiet(opponent) && is_quiet(blocked) && !moves(after).any(is_finished)
    })
}

fn can_win(position: Position) -> bool {
    position.winning_moves().next().is_some()
}
