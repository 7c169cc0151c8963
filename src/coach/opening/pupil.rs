//! A scripted player of Black who has taken the course. It never asks the solver.

use std::cmp::Reverse;
use std::collections::HashMap;

use fastrand::Rng;

use super::ending::Destination;
use super::following::Following;
use super::repertoire::{Repertoire, Variation};
use super::tactics::{can_force_a_win, forcing_move, only_move, safe_moves};
use crate::game::{Cell, Cells, Column, Disc, Game, Position, Viewpoint};

/// Discs looked ahead, counting both sides'.
const LOOK_AHEAD: u32 = 4;
const WIN: i32 = 10_000;
/// To Black, a game that White can hold by following, or that has been drawn.
const HELD: i32 = -WIN / 2;
const THREAT: usize = 6;
const ODD_THREAT: usize = 40;

/// Knows the first positions of a repertoire, and the plans that the course teaches.
///
/// It takes a win by threats alone of up to four discs. Otherwise it carries on with a plan that
/// it has reached, or plays the move that it has learnt. Failing those it looks four discs ahead,
/// counting both sides', for a plan, or else for odd threats and open lines.
#[derive(Clone, Debug)]
pub struct Pupil {
    moves: HashMap<Position, Column>,
    /// By the position after the last move of a line.
    plans: HashMap<Position, Following>,
}

impl Pupil {
    /// A pupil who has learnt the first `positions` of `repertoire`.
    pub fn new(repertoire: &Repertoire, positions: usize) -> Self {
        let (learnt, rest) = repertoire.cards().split_at(positions.min(repertoire.positions()));
        let mut moves = HashMap::new();
        for card in learnt {
            moves.insert(card.before.position().mirrored(), card.column.mirrored());
            moves.insert(card.before.position(), card.column);
        }
        let finished = repertoire.lines().take(rest.first().map_or(usize::MAX, |card| card.line));
        let plan = |line: Variation| {
            let after = line.game.position();
            Some((after, line.ending.following(after)?))
        };
        let plans = finished.flat_map(|line| [line.mirrored(), line.clone()]).filter_map(plan);
        Self { moves, plans: plans.collect() }
    }

    /// Black's move, with `seed` to choose among those that seem equal. `None` if there is none.
    pub fn choose(&self, game: &Game, seed: u64) -> Option<Column> {
        self.guided(game, seed).or_else(|| {
            let mut moves = weighed_moves(game.position());
            let best = moves.first().map(|&(_, worth)| worth);
            moves.retain(|&(_, worth)| Some(worth) == best);
            any(moves.into_iter().map(|(column, _)| column), seed)
                .or_else(|| game.position().legal_moves().next())
        })
    }

    /// Whether a learnt move, a plan or the only safe move spares the pupil a guess.
    pub fn has_guidance(&self, game: &Game) -> bool {
        self.guided(game, 0).is_some()
    }

    fn guided(&self, game: &Game, seed: u64) -> Option<Column> {
        let position = game.position();
        let by_plan = || {
            let answers = self.plan(game)?.answers(Viewpoint::of(position), game.last_cell()?);
            any(answers.into_iter().map(Cell::column), seed)
        };
        forcing_move(position)
            .or_else(by_plan)
            .or_else(|| self.moves.get(&position).copied())
            .or_else(|| Destination::in_sight(position).map(|(column, _)| column))
            .or_else(|| only_move(position))
    }

    /// The plan that Black reached with an earlier move of `game`.
    fn plan(&self, game: &Game) -> Option<Following> {
        let plan = |after| self.plans.get(&after).copied().or_else(|| Following::by_count(after));
        game.positions().skip(1).step_by(2).find_map(plan)
    }
}

fn any(columns: impl Iterator<Item = Column>, seed: u64) -> Option<Column> {
    let columns = Vec::from_iter(columns);
    // Drawn as a `u32`, so that every platform draws the same.
    columns.get(Rng::with_seed(seed).u32(..columns.len().max(1) as u32) as usize).copied()
}

/// The safe moves with what a pupil thinks them worth, the best first.
pub fn weighed_moves(position: Position) -> Vec<(Column, i32)> {
    let weigh = |(column, after)| (column, -worth(after, LOOK_AHEAD - 1, -2 * WIN, 2 * WIN));
    let mut moves: Vec<_> = safe_moves(position).map(weigh).collect();
    moves.sort_by_key(|&(_, worth)| Reverse(worth));
    moves
}

/// For the side to move, by alpha-beta search. Sooner wins are worth more.
fn worth(position: Position, depth: u32, alpha: i32, beta: i32) -> i32 {
    let (mover, win) = (Viewpoint::of(position), WIN + depth as i32);
    let is_black = position.turn() == Disc::Black;
    if is_black && (mover.landing().is_empty() || position.cells_claimed_by_following().is_some()) {
        return HELD;
    } else if can_force_a_win(mover) {
        return win;
    } else if mover.safe().is_empty() || (!is_black && Following::by_count(position).is_some()) {
        return -win;
    } else if depth == 0 {
        return prospects(mover) - prospects(mover.opponent());
    }
    let mut best = -2 * WIN;
    for (_, after) in safe_moves(position) {
        best = best.max(-worth(after, depth - 1, -beta, -alpha.max(best)));
        if best >= beta {
            break;
        }
    }
    best
}

/// Counts open lines by how full they are, and threats, of which the odd ones decide games.
fn prospects(side: Viewpoint) -> i32 {
    let lines = side.open_fours(side.own).map(|four| side.discs_in(four).pow(2));
    // A threat right above the opponent's is never reached.
    let threats = side.threats() - side.opponent().threats().above() - side.landing();
    let odd = (threats & Cells::ODD_ROWS).centre_first().count();
    (lines.sum::<usize>() + THREAT * threats.len() + ODD_THREAT * odd) as i32
}
