//! A game played out without an error. Of the best moves, each side takes the one that a person
//! would think of first, which also saves asking about most of the others.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::attack::{Attack, Finish};
use super::oracle::Oracle;
use crate::coach::Outlook;
use crate::game::{Cell, Column, Position, Viewpoint};
use crate::solver::{Score, Stopped};

/// What an open four is worth to a player's eye, by the discs that it holds.
const PULL: [u32; 4] = [1, 3, 8, 20];

/// Moves to the end of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestPlay {
    /// Where each disc lands.
    pub drops: Vec<Cell>,
    /// What leaves the loser without a safe move, two drops before the end.
    pub finish: Option<Finish>,
}

impl BestPlay {
    /// The columns of the drops.
    pub fn columns(&self) -> impl Iterator<Item = Column> {
        self.drops.iter().map(|cell| cell.column())
    }

    /// The first drop of the line from `position`, without the rest.
    pub(super) fn first_drop(
        oracle: &mut Oracle,
        position: Position,
    ) -> Result<Option<Cell>, Stopped> {
        let score = oracle.score(position)?;
        Ok(best_move(oracle, position, score)?.map(|(cell, _)| cell))
    }

    pub(super) fn from(oracle: &mut Oracle, mut position: Position) -> Result<Self, Stopped> {
        let (mut line, mut score) = (Self::default(), oracle.score(position)?);
        while let Some((cell, after)) = best_move(oracle, position, score)? {
            if Outlook::of(position, score) == Outlook::LossIn(1) {
                line.finish = Finish::of(Viewpoint::of(position).opponent());
            }
            line.drops.push(cell);
            (position, score) = (after, -score);
            oracle.learn(position, score);
        }
        Ok(line)
    }
}

fn best_move(
    oracle: &mut Oracle,
    position: Position,
    score: Score,
) -> Result<Option<(Cell, Position)>, Stopped> {
    let attack = match Outlook::of(position, score) {
        Outlook::WinIn(discs @ ..=Attack::LONGEST) => {
            Attack::within(Viewpoint::of(position), discs)
        }
        _ => None,
    };
    let mut moves = by_appeal(position, score);
    if let Some(attack) = attack {
        moves.retain(|(cell, _)| attack.drops.first() == Some(cell));
    }
    // If all the others fall short, the last needs no proof.
    let last = moves.pop();
    for (cell, after) in moves {
        if oracle.move_keeps(after, score)? {
            return Ok(Some((cell, after)));
        }
    }
    Ok(last)
}

/// The legal moves of a position that scores `score`, the most natural first.
pub(super) fn by_appeal(position: Position, score: Score) -> Vec<(Cell, Position)> {
    let legal = |column| Some((position.landing_cell(column)?, position.play(column).ok()?));
    let mut moves: Vec<_> = Column::CENTRE_FIRST.into_iter().filter_map(legal).collect();
    let mover = Viewpoint::of(position);
    moves.sort_by_cached_key(|&(cell, after)| Reverse(Appeal::of(mover, cell, after, score)));
    moves
}

/// What draws a player to a move, most pressing first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Appeal {
    wins: bool,
    blocks: bool,
    is_safe: bool,
    leaves_no_attack: bool,
    has_plan: bool,
    keeps_own_threats: bool,
    /// The best chance of a side that cannot force a win.
    sets_trap: bool,
    pull: u32,
}

impl Appeal {
    fn of(mover: Viewpoint, cell: Cell, after: Position, score: Score) -> Self {
        let (opponent, moved) = (mover.opponent(), mover.with(cell));
        let pull = |side: Viewpoint| -> u32 {
            side.open_fours(cell).map(|four| PULL[side.discs_in(four)]).sum()
        };
        Self {
            wins: mover.wins().contains(cell),
            blocks: mover.blocks().contains(cell),
            is_safe: mover.safe().contains(cell),
            leaves_no_attack: Attack::within(moved.opponent(), Attack::FORESEEN).is_none(),
            has_plan: after.cells_claimed_by_following().is_some(),
            keeps_own_threats: !mover.threats().below().contains(cell),
            sets_trap: score <= Score::DRAW
                && moved.wins().is_empty()
                && Attack::within(moved, Attack::FORESEEN).is_some(),
            pull: pull(mover) + pull(opponent),
        }
    }
}
