//! What puzzles can be practised by: mostly the coach's reason for the solution.

use super::{Puzzle, PuzzleGoal};
use crate::solver::{Sketch, completing_cells_by_slant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleTheme {
    /// A three to complete or to block, upright or across.
    Threes,
    Diagonals,
    Double,
    Stacked,
    /// A save in which some drop lands under a threat.
    Under,
    Defence,
    Forcing,
    Quiet,
    Waiting,
    FollowUp,
}

impl PuzzleTheme {
    pub const ALL: [Self; 10] = [
        Self::Threes,
        Self::Diagonals,
        Self::Double,
        Self::Stacked,
        Self::Under,
        Self::Defence,
        Self::Forcing,
        Self::Quiet,
        Self::Waiting,
        Self::FollowUp,
    ];

    /// As it stands in an address.
    pub fn name(self) -> &'static str {
        match self {
            Self::Threes => "threes",
            Self::Diagonals => "diagonals",
            Self::Double => "double",
            Self::Stacked => "stacked",
            Self::Under => "under",
            Self::Defence => "defence",
            Self::Forcing => "forcing",
            Self::Quiet => "quiet",
            Self::Waiting => "waiting",
            Self::FollowUp => "following",
        }
    }

    pub fn includes(self, puzzle: &Puzzle) -> bool {
        let (reason, is_save) = (puzzle.reason.as_str(), puzzle.goal == PuzzleGoal::Save);
        match self {
            Self::Threes => is_diagonal(puzzle) == Some(false),
            Self::Diagonals => is_diagonal(puzzle) == Some(true),
            Self::Double => reason == "double",
            Self::Stacked => reason == "stacked",
            Self::Under => {
                let sketch = Sketch::from(puzzle.game.position());
                is_save && sketch.safe_moves() != sketch.moves()
            }
            Self::Defence => is_save,
            Self::Forcing => reason == "forcing",
            Self::Quiet => reason == "sets-up",
            Self::Waiting => matches!(
                reason,
                "odd-threat" | "even-threat" | "undercut" | "spare-move" | "leads-to-squeeze"
            ),
            Self::FollowUp => reason.starts_with("follow-up"),
        }
    }
}

/// Of the three that the solution completes or blocks, if it does either.
fn is_diagonal(puzzle: &Puzzle) -> Option<bool> {
    let position = puzzle.game.position();
    let discs = match puzzle.reason.as_str() {
        "four" => position.mover_bits(),
        "block" => position.waiter_bits(),
        _ => return None,
    };
    let [upright, across, _] = completing_cells_by_slant(discs);
    Some((upright | across) & position.landing_cell(puzzle.solution)?.bit() == 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::tests::shipped_puzzles;
    use crate::game::{Direction, Position};

    fn of_theme(theme: PuzzleTheme) -> Vec<Puzzle> {
        shipped_puzzles().into_iter().filter(|puzzle| theme.includes(puzzle)).collect()
    }

    #[test]
    fn every_theme_has_enough_puzzles_for_several_sittings() {
        for theme in PuzzleTheme::ALL {
            assert!(of_theme(theme).len() >= 40, "{theme:?}: {}", of_theme(theme).len());
        }
    }

    #[test]
    fn the_themes_that_are_read_off_the_board_agree_with_the_rules() {
        for puzzle in of_theme(PuzzleTheme::Diagonals) {
            let position = puzzle.game().position();
            let cell = position.landing_cell(puzzle.solution()).unwrap();
            let sides = [position.turn(), position.turn().other()];
            let mut lines = sides.iter().flat_map(|&disc| position.lines_through(disc, &[], cell));
            let is_diagonal = |way| !matches!(way, Direction::Across | Direction::Up);
            assert!(lines.any(|line| is_diagonal(line.direction())), "{puzzle}");
        }
        for puzzle in of_theme(PuzzleTheme::Under) {
            let position = puzzle.game().position();
            let wins_on_top = |column, after: Position| after.winning_moves().any(|c| c == column);
            let mut moves = position.legal_moves();
            assert!(moves.any(|column| wins_on_top(column, position.play(column).unwrap())));
        }
    }
}
