//! The puzzle file: loading it, and choosing from it.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::coach::Puzzle;
use crate::game::Game;
use crate::platform::lack::{self, Lack, Part};
use crate::platform::{self, Asset, download};
use crate::state::{Day, Deck, Progress, daily_puzzle};
use crate::ui::app::route::Source;
use crate::ui::app::task::use_task;
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::Blank;
use crate::ui::words::t;

/// In practice, one puzzle in so many is a missed one, while any is due.
const MISSED_EVERY: usize = 3;

/// The shipped puzzles, with the seed that orders them until the app is closed.
#[derive(Clone, PartialEq)]
pub struct Collection {
    pub puzzles: Rc<[Puzzle]>,
    seed: u32,
}

#[derive(Clone, PartialEq)]
pub enum Choice {
    Puzzle(Puzzle),
    /// A missed puzzle that is not a shipped one.
    PuzzleAt(Game),
    /// The position before an error that makes no puzzle.
    Mistake(Game),
}

impl Choice {
    pub fn game(&self) -> &Game {
        match self {
            Self::Puzzle(puzzle) => puzzle.game(),
            Self::PuzzleAt(game) | Self::Mistake(game) => game,
        }
    }
}

impl Collection {
    /// The next from `source`, of those not `passed` in this sitting.
    pub fn choose(
        &self,
        source: Source,
        progress: &Progress,
        today: Day,
        passed: &[Game],
    ) -> Option<Choice> {
        let is_new = |puzzle: &&Puzzle| !passed.contains(puzzle.game());
        let waiting = |deck| progress.waiting(deck).filter(|(game, _)| !passed.contains(game));
        let missed = || {
            let (game, _) = waiting(Deck::Missed).find(|(_, card)| card.is_due(today))?;
            let shipped = self.puzzles.iter().find(|puzzle| *puzzle.game() == game);
            Some(shipped.cloned().map_or(Choice::PuzzleAt(game), Choice::Puzzle))
        };
        let nearest = |suits: &dyn Fn(&&Puzzle) -> bool| {
            let puzzles = self.puzzles.iter().filter(is_new).filter(suits);
            progress.next(puzzles, self.seed).cloned().map(Choice::Puzzle)
        };
        match source {
            Source::Daily => daily_puzzle(&self.puzzles, today).cloned().map(Choice::Puzzle),
            Source::Practice if passed.len() % MISSED_EVERY == MISSED_EVERY - 1 => {
                missed().or_else(|| nearest(&|_| true))
            }
            Source::Practice => nearest(&|_| true),
            Source::Theme(theme) => nearest(&|puzzle| theme.includes(puzzle)),
            Source::Missed => missed(),
            Source::Own => {
                progress.own.iter().find(is_new).cloned().map(Choice::Puzzle).or_else(|| {
                    // The later in a game, the easier a mistake is to understand.
                    let latest = waiting(Deck::Mistakes).max_by_key(|(game, _)| game.moves().len());
                    latest.map(|(game, _)| Choice::Mistake(game))
                })
            }
        }
    }
}

fn puzzles_in(bytes: &[u8]) -> impl Iterator<Item = Puzzle> {
    str::from_utf8(bytes).unwrap_or_default().lines().filter_map(Puzzle::parse)
}

/// Loads the collection once. The error is what to show until then.
pub fn use_collection() -> std::result::Result<Collection, Element> {
    let mut loaded = use_signal(try_consume_context::<Collection>);
    use_task(move || async move {
        if loaded.peek().is_none() {
            let is_sound = |bytes: &[u8]| puzzles_in(bytes).next().is_some();
            let puzzles = puzzles_in(&download::asset(Asset::Puzzles, is_sound).await).collect();
            let collection = Collection { puzzles, seed: platform::random() };
            loaded.set(Some(dioxus::core::provide_root_context(collection)));
        }
    });
    loaded().ok_or_else(|| {
        let lacks = lack::lacks();
        let (glyph, id) = match lacks.contains(&Lack::Failed(Part::Puzzles)) {
            true => (Glyph::Close, "puzzles-unavailable"),
            false => (Glyph::Target, "puzzles-loading"),
        };
        rsx! {
            Blank { glyph, text: t!(id),
                if lack::is_missing(&lacks, Part::Puzzles) {
                    Button { label: t!("retry"), primary: true, on_press: |()| download::retry() }
                }
            }
        }
    })
}
