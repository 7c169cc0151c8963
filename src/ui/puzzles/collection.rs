//! The puzzle file: loading it, and choosing from it.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::coach::Puzzle;
use crate::platform::lack::{self, Lack, Part};
use crate::platform::{self, Asset, download};
use crate::state::{Day, Progress, daily_puzzle};
use crate::ui::controls::Button;
use crate::ui::icon::Glyph;
use crate::ui::route::Source;
use crate::ui::stage::Blank;
use crate::ui::task::use_task;
use crate::ui::words::t;

/// The shipped puzzles, with the seed that orders them until the app is closed.
#[derive(Clone, PartialEq)]
pub struct Collection {
    pub puzzles: Rc<[Puzzle]>,
    seed: u32,
}

impl Collection {
    pub fn choose(
        &self,
        source: Source,
        progress: &Progress,
        today: Day,
        passed: &[Puzzle],
    ) -> Option<Puzzle> {
        let chosen = match source {
            Source::Daily => daily_puzzle(&self.puzzles, today),
            Source::Practice => progress
                .next(self.puzzles.iter().filter(|puzzle| !passed.contains(puzzle)), self.seed),
            Source::Own => progress.own.iter().find(|puzzle| !passed.contains(puzzle)),
        };
        chosen.cloned()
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
