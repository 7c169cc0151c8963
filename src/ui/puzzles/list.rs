//! The screen that offers the puzzles.

use std::cmp::Reverse;

use dioxus::prelude::*;

use super::collection::{Collection, use_collection};
use super::drills::Grades;
use super::title;
use crate::coach::{Puzzle, PuzzleTheme};
use crate::game::Game;
use crate::state::Origin;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route, Source};
use crate::ui::board::Thumbnail;
use crate::ui::stage::Tick;
use crate::ui::words::calendar::{date, today};
use crate::ui::words::t;

/// Older ones come back in Today.
const MOST_MISSED: usize = 3;

#[component]
pub fn PuzzlesScreen() -> Element {
    let offers = use_collection().map(|collection| {
        rsx! {
            Offers { collection }
        }
    });
    rsx! {
        div { class: "page wide",
            h1 { tabindex: -1, {t!("nav-puzzles")} }
            {offers.unwrap_or_else(|placeholder| placeholder)}
        }
    }
}

#[component]
fn Offers(collection: Collection) -> Element {
    let driver = use_driver();
    let (today, progress) = (today(driver), &driver.state().progress);
    let count = |is_counted: &dyn Fn(&Puzzle) -> bool| {
        let counted = collection.puzzles.iter().filter(|puzzle| is_counted(puzzle));
        let finished = counted.clone().filter(|puzzle| progress.has_finished(puzzle));
        t!("practice-count", finished = finished.count(), total = counted.count())
    };
    let simplest = |theme: PuzzleTheme| {
        let puzzles = collection.puzzles.iter().filter(|puzzle| theme.includes(puzzle));
        let positions = puzzles.map(|puzzle| puzzle.game().position());
        positions.min_by_key(|position| position.disc_count()).unwrap_or_default()
    };
    let offer = |source: Source, line: String, note: String| {
        let choice = collection.choose(source, driver, &[]);
        let is_finished = choice.as_ref().is_some_and(|puzzle| progress.has_finished(puzzle));
        let is_done = source.is_daily() && is_finished && progress.daily.includes(today);
        rsx! {
            li { class: "card entry large",
                Link { to: Route::Puzzle(source),
                    Thumbnail { position: choice.map(|choice| choice.game().position()).unwrap_or_default() }
                    span { class: "entry-text",
                        strong { {title(source)} }
                        span { {line} }
                        small { class: "dim", {note} }
                    }
                    if is_done {
                        Tick {}
                    }
                }
            }
        }
    };
    let streak = t!("daily-streak", days = progress.daily.length_on(today));
    let mut missed = Vec::from_iter(progress.queue.of(Origin::Puzzle).filter(|it| it.1.step == 0));
    missed.sort_by_key(|(_, card)| Reverse(card.day));
    missed.truncate(MOST_MISSED.max(missed.partition_point(|(_, card)| card.day >= today)));
    rsx! {
        ul { class: "list abreast",
            {offer(Source::Daily, date(today), streak)}
            {offer(Source::Easier, date(today), t!("puzzle-easier-note"))}
            {offer(Source::Practice, t!("practice-note"), count(&|_| true))}
        }
        if !missed.is_empty() {
            h2 { {t!("puzzles-missed")} }
            ul { class: "list tiles",
                for (number, (moves, _)) in (1_usize..).zip(missed) {
                    li { class: "card tile",
                        Link { to: Route::SharedPuzzle(moves.into()),
                            Thumbnail { position: moves.parse::<Game>().unwrap_or_default().position() }
                            strong { {t!("puzzle-missed", number = number)} }
                        }
                    }
                }
            }
        }
        h2 { {t!("puzzles-by-theme")} }
        ul { class: "list tiles",
            for theme in PuzzleTheme::ALL {
                li { class: "card tile",
                    Link { to: Route::Puzzle(Source::Theme(theme)),
                        Thumbnail { position: simplest(theme) }
                        strong { {title(Source::Theme(theme))} }
                        small { class: "dim", {count(&|puzzle| theme.includes(puzzle))} }
                    }
                }
            }
        }
        Grades {}
    }
}
