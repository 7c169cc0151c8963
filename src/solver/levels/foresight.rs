//! The levels between Hard and Perfect: exact about every ending within so many discs, and
//! guessing beyond. They can be beaten only by a plan that is longer than that.

use crate::game::{CELLS, Cells, Position, Viewpoint};
use crate::solver::{Score, Solver, Stopped};

/// The moves that do not lose within `discs` discs, counting both sides' and the move itself.
///
/// `None` if either side can force a win that soon, so that nothing is left to guess.
pub fn undecided_moves(
    solver: &mut Solver,
    position: Position,
    discs: u32,
    stop: &mut dyn FnMut() -> bool,
) -> Result<Option<Cells>, Stopped> {
    let horizon = position.disc_count() + discs as usize;
    if solver.at_least(position, slowest_win(position, horizon), stop)? {
        return Ok(None);
    }
    let mut moves = Cells::NONE;
    for column in position.legal_moves() {
        let Ok(next) = position.play(column) else { continue };
        if !solver.at_least(next, slowest_win(next, horizon), stop)? {
            moves |= Viewpoint::of(position).landing() & Cells::column(column);
        }
    }
    Ok(moves.any().then_some(moves))
}

/// The score of the last win that the side to move can have with `horizon` discs on the board.
fn slowest_win(position: Position, horizon: usize) -> Score {
    // Black has the odd disc.
    let own_discs = (horizon.min(CELLS) + 1 - position.disc_count() % 2) / 2;
    Score::new((CELLS / 2 + 1 - own_discs) as i8).unwrap_or(Score::MAX)
}
