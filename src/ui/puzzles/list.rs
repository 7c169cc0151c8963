//! The screen that offers the puzzles.

use dioxus::prelude::*;

use super::collection::{Collection, use_collection};
use super::title;
use crate::coach::{Puzzle, PuzzleTheme};
use crate::state::Deck;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route, Source};
use crate::ui::board::Thumbnail;
use crate::ui::stage::Tick;
use crate::ui::words::calendar::{date, today};
use crate::ui::words::t;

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
    let offer = |source, line: String, note: String, is_done| {
        let choice = collection.choose(source, progress, today, &[]);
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
    let own = progress.own.len() + progress.waiting(Deck::Mistakes).count();
    let missed = progress.waiting(Deck::Missed).count();
    let due = progress.waiting(Deck::Missed).filter(|(_, card)| card.is_due(today)).count();
    rsx! {
        ul { class: "list abreast",
            {offer(Source::Daily, date(today), streak, progress.daily.includes(today))}
            {offer(Source::Practice, t!("practice-skill", skill = progress.skill), count(&|_| true), false)}
            {offer(Source::Own, t!("own-count", count = own), t!("own-note"), false)}
            if missed > 0 {
                {offer(Source::Missed, t!("own-count", count = due), t!("missed-note", count = missed - due), false)}
            }
        }
        h2 { {t!("puzzles-by-theme")} }
        ul { class: "list lessons",
            for theme in PuzzleTheme::ALL {
                li { class: "card stop",
                    Link { to: Route::Puzzle(Source::Theme(theme)),
                        Thumbnail { position: simplest(theme) }
                        strong { {title(Source::Theme(theme))} }
                        small { class: "dim", {count(&|puzzle| theme.includes(puzzle))} }
                    }
                }
            }
        }
    }
}
