//! What a puzzle is about, which follows from the coach's reason for its solution.

use super::{Puzzle, PuzzleGoal};
use crate::game::Viewpoint;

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
            Self::Double => matches!(reason, "double" | "leads-to-double" | "stops-double"),
            Self::Stacked => matches!(reason, "stacked" | "leads-to-stacked" | "stops-stacked"),
            Self::Under => {
                let mover = Viewpoint::of(puzzle.game.position());
                is_save && mover.safe() != mover.landing()
            }
            Self::Defence => is_save,
            Self::Forcing => matches!(reason, "forcing" | "stops-forcing"),
            Self::Quiet => reason == "sets-up",
            Self::Waiting => matches!(
                reason,
                "odd-threat" | "even-threat" | "undercut" | "spare-move" | "leads-to-squeeze"
            ),
            Self::FollowUp => reason.starts_with("follow-up"),
        }
    }
}

impl Puzzle {
    pub(super) fn themes(&self) -> impl Iterator<Item = PuzzleTheme> {
        PuzzleTheme::ALL.into_iter().filter(|theme| theme.includes(self))
    }

    /// The theme by which the solution wins or, in a save, the one that it stops.
    pub(crate) fn idea(&self) -> Option<PuzzleTheme> {
        let is_named = match self.goal {
            PuzzleGoal::Save => self.reason.starts_with("stops-"),
            PuzzleGoal::WinIn(_) => !self.reason.starts_with("stops-") && self.reason != "block",
        };
        let is_idea = |theme: &_| !matches!(theme, PuzzleTheme::Under | PuzzleTheme::Defence);
        self.themes().find(is_idea).filter(|_| is_named)
    }
}

/// Of the three that the solution completes or blocks, if it does either.
fn is_diagonal(puzzle: &Puzzle) -> Option<bool> {
    let position = puzzle.game.position();
    let discs = match puzzle.reason.as_str() {
        "four" => Viewpoint::of(position).own,
        "block" => Viewpoint::of(position).other,
        _ => return None,
    };
    let [upright, across, _] = discs.completing_by_slant();
    Some(!(upright | across).contains(position.landing_cell(puzzle.solution)?))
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
