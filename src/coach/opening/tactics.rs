//! Wins and losses by threats alone, as far as a player is expected to see them.

use crate::coach::explain::Attack;
use crate::game::{Cell, Column, Position, Viewpoint};

/// The most discs of an attack that a pupil finds or avoids, the winning one included.
pub const SIGHT: usize = 4;

/// Whether `mover` wins at once or by an attack.
pub fn can_force_a_win(mover: Viewpoint) -> bool {
    mover.wins().any() || Attack::within(mover, SIGHT).is_some()
}

/// Whether the opponent can force a win after `mover` drops on `cell`.
pub fn allows_a_win(mover: Viewpoint, cell: Cell) -> bool {
    can_force_a_win(mover.play(cell))
}

/// The move that wins soonest by threats alone.
pub fn forcing_move(position: Position) -> Option<Column> {
    let attack = || Attack::shortest(Viewpoint::of(position), SIGHT)?.drops.first().copied();
    position.winning_moves().next().or_else(|| attack().map(Cell::column))
}

/// The moves that do not lose at once, from the centre outwards, and the position after each.
pub fn safe_moves(position: Position) -> impl Iterator<Item = (Column, Position)> {
    let columns = Viewpoint::of(position).safe().centre_first().map(Cell::column);
    columns.filter_map(move |column| Some((column, position.play(column).ok()?)))
}

/// The one move that does not lose at once, which nobody needs to learn.
pub fn only_move(position: Position) -> Option<Column> {
    let mut moves = safe_moves(position);
    moves.next().filter(|_| moves.next().is_none()).map(|(column, _)| column)
}
