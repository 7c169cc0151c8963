//! Puzzles and drills: the screen that offers them, and the boards on which they are solved.

mod attempt;
mod collection;
mod drills;
mod list;
mod sequence;

pub use self::collection::{Collection, level, use_collection};
pub use self::drills::{DrillScreen, PlayOutScreen, UNGRADED};
pub use self::list::PuzzlesScreen;
pub use self::sequence::{PuzzleAt, PuzzleScreen, SharedPuzzleScreen};
use crate::coach::PuzzleTheme;
use crate::ui::app::route::Source;
use crate::ui::words::t;

fn title(source: Source) -> String {
    t!(match source {
        Source::Daily => "puzzle-daily",
        Source::Easier => "puzzle-easier",
        Source::Practice => "puzzle-practice",
        Source::Theme(PuzzleTheme::Threes) => "puzzles-threes",
        Source::Theme(PuzzleTheme::Diagonals) => "puzzles-diagonals",
        Source::Theme(PuzzleTheme::Double) => "puzzles-double",
        Source::Theme(PuzzleTheme::Stacked) => "puzzles-stacked",
        Source::Theme(PuzzleTheme::Under) => "puzzles-under",
        Source::Theme(PuzzleTheme::Defence) => "puzzles-defence",
        Source::Theme(PuzzleTheme::Forcing) => "puzzles-forcing",
        Source::Theme(PuzzleTheme::Quiet) => "puzzles-quiet",
        Source::Theme(PuzzleTheme::Waiting) => "puzzles-waiting",
        Source::Theme(PuzzleTheme::FollowUp) => "puzzles-following",
    })
}
