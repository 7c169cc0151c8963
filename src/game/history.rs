use super::{Cell, Column, IllegalMove, Position};

/// A legal sequence of moves from the empty board.
///
/// As text it is the columns played, such as `4453`, or `-` before the first move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Game {
    moves: Vec<Column>,
    position: Position,
}

impl Game {
    /// The columns played, in order.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// The board after the last move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Where the last disc landed.
    pub fn last_cell(&self) -> Option<Cell> {
        let column = Cell::in_column(*self.moves.last()?);
        column.filter(|&cell| self.position.disc_at(cell).is_some()).last()
    }

    /// Drops a disc in `column`.
    ///
    /// # Errors
    ///
    /// If the game is over or the column is full. Nothing changes then.
    pub fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        self.position = self.position.play(column)?;
        self.moves.push(column);
        Ok(())
    }

    /// The board before the first move and after each one.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let later = self.moves.iter().scan(Position::default(), |position, &column| {
            *position = position.play(column).ok()?;
            Some(*position)
        });
        std::iter::once(Position::default()).chain(later)
    }

    /// This game with one more move, if that is legal.
    pub(crate) fn then(&self, column: Column) -> Option<Self> {
        let mut game = self.clone();
        game.play(column).ok().map(|()| game)
    }

    /// This game's first `count` moves.
    pub(crate) fn prefix(&self, count: usize) -> Self {
        let mut game = self.clone();
        game.truncate(count);
        game
    }

    /// Takes back every move after the first `count`.
    pub fn truncate(&mut self, count: usize) {
        self.moves.truncate(count);
        self.position = self.positions().last().unwrap_or_default();
    }
}
