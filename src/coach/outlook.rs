use crate::game::{CELLS, Position};
use crate::solver::Score;

/// A score as people count it: in the winner's own discs from here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    WinIn(usize),
    Draw,
    LossIn(usize),
}

impl Outlook {
    /// `score` is for the side to move in `position`.
    pub fn of(position: Position, score: Score) -> Self {
        let winners_discs = CELLS / 2 + 1 - usize::from(score.value().unsigned_abs());
        let on_board = position.disc_count();
        match score.value() {
            0 => Self::Draw,
            1.. => Self::WinIn(winners_discs.saturating_sub(on_board / 2)),
            _ => Self::LossIn(winners_discs.saturating_sub(on_board.div_ceil(2))),
        }
    }

    /// The score of a win with the mover's `discs`th disc from here, if the rules allow one.
    pub fn score_of_win_in(position: Position, discs: usize) -> Option<Score> {
        let score = (CELLS / 2 + 1).checked_sub(position.disc_count() / 2 + discs)?;
        Score::new(score as i8).filter(|&score| score > Score::DRAW)
    }
}
