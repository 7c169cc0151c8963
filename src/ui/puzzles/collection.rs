//! The puzzle file: loading it, and choosing from it.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::coach::Puzzle;
use crate::game::{Disc, Game};
use crate::platform::lack::{self, Download, Lack};
use crate::platform::{Asset, download};
use crate::solver::Strength;
use crate::state::{daily_puzzle, easier_puzzle};
use crate::ui::app::driver::Driver;
use crate::ui::app::route::Source;
use crate::ui::app::task::use_task;
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::Blank;
use crate::ui::words::calendar::today;
use crate::ui::words::t;

/// The shipped puzzles.
#[derive(Clone, PartialEq)]
pub struct Collection {
    pub puzzles: Rc<[Puzzle]>,
}

impl Collection {
    pub fn find(&self, game: &Game) -> Option<Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.game() == game).cloned()
    }

    /// The next from `source`, of those not `passed` in this sitting.
    pub fn choose(&self, source: Source, driver: Driver, passed: &[Game]) -> Option<Puzzle> {
        let nearest = |suits: &dyn Fn(&&Puzzle) -> bool| {
            let new = self.puzzles.iter().filter(|puzzle| !passed.contains(puzzle.game()));
            driver.state_now().progress.next(new.filter(suits), level(driver))
        };
        match source {
            Source::Daily => daily_puzzle(&self.puzzles, today(driver)),
            Source::Easier => easier_puzzle(&self.puzzles, today(driver)),
            Source::Practice => nearest(&|_| true),
            Source::Theme(theme) => nearest(&|puzzle| theme.includes(puzzle)),
        }
        .cloned()
    }
}

/// The opponent that would match the player, which there is even before their level has settled.
pub fn level(driver: Driver) -> Strength {
    driver.history().rating().next_opponent(Disc::Black)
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
            loaded.set(Some(dioxus::core::provide_root_context(Collection { puzzles })));
        }
    });
    loaded().ok_or_else(|| {
        let lacks = lack::lacks();
        let (glyph, id) = match lacks.contains(&Lack::Failed(Download::Puzzles)) {
            true => (Glyph::Close, "puzzles-unavailable"),
            false => (Glyph::Target, "puzzles-loading"),
        };
        rsx! {
            Blank { glyph, text: t!(id),
                if lack::is_missing(&lacks, Download::Puzzles) {
                    Button { label: t!("retry"), primary: true, on_press: |()| download::retry() }
                }
            }
        }
    })
}
