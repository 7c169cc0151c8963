//! The puzzle file: loading it, and choosing from it.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::coach::Puzzle;
use crate::platform::{self, Asset};
use crate::state::{Day, Progress, daily_puzzle};
use crate::ui::icon::Glyph;
use crate::ui::route::Source;
use crate::ui::stage::Blank;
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
            Source::Practice => progress.next(&self.puzzles, passed, self.seed),
            Source::Own => progress.own.iter().find(|puzzle| !passed.contains(puzzle)),
        };
        chosen.cloned()
    }
}

/// Loads the collection once. The error is what to show until then, or if it cannot be had.
pub fn use_collection() -> std::result::Result<Collection, Element> {
    let attempt = use_resource(|| async {
        let bytes = match try_consume_context() {
            Some(collection) => return Some(collection),
            None => platform::asset(Asset::Puzzles).await?,
        };
        let puzzles: Rc<[_]> =
            String::from_utf8_lossy(&bytes).lines().filter_map(Puzzle::parse).collect();
        let collection = Collection { puzzles, seed: platform::occasion().seed };
        (!collection.puzzles.is_empty()).then(|| dioxus::core::provide_root_context(collection))
    });
    match attempt() {
        Some(Some(collection)) => Ok(collection),
        Some(None) => Err(rsx! {
            Blank { glyph: Glyph::Close, text: t!("puzzles-unavailable") }
        }),
        None => Err(rsx! {
            Blank { glyph: Glyph::Target, text: t!("puzzles-loading") }
        }),
    }
}
