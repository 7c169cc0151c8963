//! Perfect: always a move with the best exact score. When that is no win, the one of those moves
//! that leaves the opponent the most ways to go wrong.

use fastrand::Rng;

use super::chance::{pick, shuffled_columns};
use crate::game::{Cells, Column, Position, Viewpoint};
use crate::solver::{Score, Solver, Stopped};

/// Moves whose share of tempting wrong replies is this close to the highest are equally tricky.
const TOLERANCE_PERCENT: usize = 15;

pub fn choose(
    solver: &mut Solver,
    position: Position,
    rng: &mut Rng,
    stop: &mut dyn FnMut() -> bool,
) -> Result<Option<Column>, Stopped> {
    let best = solver.solve(position, stop)?;
    if best <= Score::DRAW {
        return Ok(pick(defences(solver, position, stop)?, rng));
    }
    for column in shuffled_columns(rng) {
        let Ok(child) = position.play(column) else { continue };
        if solver.at_most(child, -best, stop)? {
            return Ok(Some(column));
        }
    }
    Ok(None)
}

/// The cells among which Perfect picks when it cannot win.
pub fn defences(
    solver: &mut Solver,
    position: Position,
    stop: &mut dyn FnMut() -> bool,
) -> Result<Cells, Stopped> {
    let best = solver.solve(position, stop)?;
    let view = Viewpoint::of(position);
    // When every move loses at once, a block still makes the opponent find the other win.
    if best < Score::DRAW && view.safe().is_empty() && view.blocks().any() {
        return Ok(view.blocks());
    }
    let mut weighed = Vec::new();
    for column in Column::ALL {
        let Ok(child) = position.play(column) else { continue };
        if solver.at_most(child, -best, stop)? {
            let cell = view.landing() & Cells::column(column);
            weighed.push((cell, wrong_reply_percent(solver, child, -best, stop)?));
        }
    }
    let trickiest = weighed.iter().map(|&(_, percent)| percent).max().unwrap_or(0);
    weighed.retain(|(_, percent)| percent + TOLERANCE_PERCENT >= trickiest);
    Ok(weighed.iter().map(|&(cell, _)| cell).collect())
}

/// Of the replies that look safe, how many give up the draw or win that `score` promises.
fn wrong_reply_percent(
    solver: &mut Solver,
    position: Position,
    score: Score,
    stop: &mut dyn FnMut() -> bool,
) -> Result<usize, Stopped> {
    if position.winning_moves().next().is_some() {
        return Ok(0);
    }
    let too_good_for_us = Score::new(1 - score.value().signum()).unwrap_or(Score::DRAW);
    let replies = position.legal_moves().filter_map(|column| position.play(column).ok());
    let (mut tempting, mut wrong) = (0, 0);
    for reply in replies.filter(|reply| reply.winning_moves().next().is_none()) {
        tempting += 1;
        wrong += usize::from(solver.at_least(reply, too_good_for_us, stop)?);
    }
    Ok(100 * wrong / tempting.max(1))
}
