//! Puzzles: the screen that offers them, and the choice of the next one.

mod attempt;
mod collection;

use dioxus::prelude::*;

use self::attempt::PuzzleBoard;
use self::collection::{Collection, use_collection};
use super::board::Thumbnail;
use super::calendar::{date, today};
use super::driver::use_driver;
use super::icon::Glyph;
use super::route::{self, Link, Route, Source};
use super::stage::{Blank, Tick, TopBar};
use super::words::t;
use crate::coach::Puzzle;

fn title(source: Source) -> String {
    t!(match source {
        Source::Daily => "puzzle-daily",
        Source::Practice => "puzzle-practice",
        Source::Own => "puzzle-own",
    })
}

#[component]
pub fn PuzzlesScreen() -> Element {
    let offers = use_collection().map(|collection| {
        rsx! {
            Offers { collection }
        }
    });
    rsx! {
        div { class: "page",
            h1 { tabindex: -1, {t!("nav-puzzles")} }
            {offers.unwrap_or_else(|placeholder| placeholder)}
        }
    }
}

#[component]
fn Offers(collection: Collection) -> Element {
    let driver = use_driver();
    let (today, progress) = (today(driver), &driver.state().progress);
    let finished = collection.puzzles.iter().filter(|puzzle| progress.has_finished(puzzle)).count();
    let offer = |source, line: String, note: String, is_done| {
        let puzzle = collection.choose(source, progress, today, &[]);
        let position = puzzle.map(|puzzle| puzzle.game().position()).unwrap_or_default();
        rsx! {
            li { class: "card entry large",
                Link { to: Route::Puzzle(source),
                    Thumbnail { position }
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
    rsx! {
        ul { class: "list",
            {
                offer(
                    Source::Daily,
                    date(today),
                    t!("daily-streak", days = progress.daily.length_on(today)),
                    progress.daily.includes(today),
                )
            }
            {
                offer(
                    Source::Practice,
                    t!("practice-skill", skill = progress.skill),
                    t!("practice-count", finished = finished, total = collection.puzzles.len()),
                    false,
                )
            }
            {
                offer(
                    Source::Own,
                    t!("own-count", count = progress.own.len()),
                    t!("own-note"),
                    false,
                )
            }
        }
    }
}

#[component]
pub fn PuzzleScreen(source: Source) -> Element {
    match use_collection() {
        Ok(collection) => rsx! {
            Sequence { source, collection }
        },
        Err(placeholder) => rsx! {
            div { class: "page",
                TopBar { up: Route::Puzzles, title: title(source) }
                {placeholder}
            }
        },
    }
}

/// One puzzle after another. Each stays until the player moves on, though finishing it changes the choice.
#[component]
fn Sequence(source: Source, collection: ReadSignal<Collection>) -> Element {
    let driver = use_driver();
    let day = use_hook(|| today(driver));
    let choose = move |passed: &[Puzzle]| {
        collection.read().choose(source, &driver.state_now().progress, day, passed)
    };
    let mut passed = use_signal(Vec::new);
    let mut current = use_signal(|| choose(&[]));
    let on_next = move |()| {
        if source == Source::Daily {
            return route::go(Route::Puzzle(Source::Practice));
        }
        passed.extend(current());
        let unpassed = choose(&passed.read());
        current.set(unpassed.or_else(|| {
            passed.clear();
            choose(&[])
        }));
    };
    rsx! {
        for puzzle in current() {
            PuzzleBoard {
                key: "{puzzle.game()}",
                puzzle,
                title: title(source),
                daily: (source == Source::Daily).then_some(day),
                on_next,
            }
        }
        if current.read().is_none() {
            div { class: "page",
                TopBar { up: Route::Puzzles, title: title(source) }
                Blank { glyph: Glyph::Tick, text: t!("own-empty"),
                    Link { to: Route::Games, class: "button primary", {t!("review-a-game")} }
                }
            }
        }
    }
}
