//! One puzzle after another, and a puzzle that is known only by its moves.

use dioxus::prelude::*;

use super::attempt::PuzzleBoard;
use super::collection::{Choice, Collection, use_collection};
use super::title;
use crate::coach::Query;
use crate::game::Game;
use crate::state::{Action, Day, Deck};
use crate::study::drill::{Passed, Purpose};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Link, Route, Source};
use crate::ui::app::search::ask;
use crate::ui::app::task::use_task;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::drill::DrillBoard;
use crate::ui::stage::{Blank, TopBar};
use crate::ui::words::calendar::today;
use crate::ui::words::reading::{linked_game, notation_fault};
use crate::ui::words::t;

#[component]
pub fn PuzzleScreen(source: Source) -> Element {
    match use_collection() {
        Ok(collection) => rsx! {
            Sequence { source, collection }
        },
        Err(placeholder) => page(title(source), placeholder),
    }
}

/// A puzzle from a link, whose moves may turn out not to be one.
#[component]
pub fn SharedPuzzleScreen(moves: String) -> Element {
    match linked_game(&moves) {
        Ok(game) => rsx! {
            PuzzleAt {
                game,
                title: t!("puzzle-shared"),
                on_next: |()| route::go(Route::Puzzle(Source::Practice)),
            }
        },
        Err(error) => page(
            t!("puzzle-shared"),
            rsx! {
                Blank { glyph: Glyph::Close, text: notation_fault(error) }
            },
        ),
    }
}

/// Each stays until the player moves on, though finishing it changes the choice.
#[component]
fn Sequence(source: Source, collection: ReadSignal<Collection>) -> Element {
    let driver = use_driver();
    let day: Day = use_hook(|| today(driver));
    let choose = move |passed: &[Game]| {
        collection.read().choose(source, &driver.state_now().progress, day, passed)
    };
    let mut passed = use_signal(Vec::new);
    let mut current = use_signal(|| choose(&[]));
    let on_next = use_callback(move |()| {
        if source == Source::Daily {
            return route::go(Route::Puzzle(Source::Practice));
        }
        passed.extend(current().map(|choice| choice.game().clone()));
        match choose(&passed.read()) {
            None => route::go(Route::Puzzles),
            next => current.set(next),
        }
    });
    let Some(choice) = current() else {
        let text = t!(if source == Source::Missed { "missed-none" } else { "own-none" });
        let blank = rsx! {
            Blank { glyph: Glyph::Tick, text,
                if source == Source::Missed {
                    Link { to: Route::Puzzle(Source::Practice), class: "button primary", {t!("puzzle-practice")} }
                } else {
                    Link { to: Route::Games, class: "button primary", {t!("review-a-game")} }
                }
            }
        };
        return page(title(source), blank);
    };
    let daily = (source == Source::Daily).then_some(day);
    rsx! {
        for choice in [choice] {
            Chosen { key: "{choice.game()}", choice, title: title(source), daily, on_next }
        }
    }
}

#[component]
fn Chosen(choice: Choice, title: String, daily: Option<Day>, on_next: EventHandler) -> Element {
    match choice {
        Choice::Puzzle(puzzle) => rsx! {
            PuzzleBoard { puzzle, title, daily, on_next }
        },
        Choice::PuzzleAt(game) => rsx! {
            PuzzleAt { game, title, on_next }
        },
        Choice::Mistake(start) => {
            let key = start.to_string();
            rsx! {
                DrillBoard {
                    top_bar: rsx! {
                        TopBar { up: Route::Puzzles, title }
                    },
                    start,
                    purpose: Purpose::Mend,
                    can_skip: true,
                    remember: move |Passed { is_unaided }| Action::Recall {
                        deck: Deck::Mistakes,
                        key: key.clone(),
                        knew: is_unaided,
                    },
                    on_next,
                }
            }
        }
    }
}

/// The solver works out what the puzzle asks, so a link needs only its moves and gives nothing away.
#[component]
fn PuzzleAt(game: ReadSignal<Game>, title: String, on_next: EventHandler) -> Element {
    let mut found = use_signal(|| None);
    use_task(move || async move { found.set(Some(ask(&Query::puzzle(game())).await)) });
    let blank = match found() {
        Some(Some(puzzle)) => {
            return rsx! {
                PuzzleBoard { puzzle, title, on_next }
            };
        }
        Some(None) => rsx! {
            Blank { glyph: Glyph::Close, text: t!("puzzle-not-one"),
                Link { to: Route::Analysis(game.to_string()), class: "button primary", {t!("analysis-board")} }
            }
        },
        None => rsx! {
            Blank { glyph: Glyph::Target, text: t!("drill-preparing") }
        },
    };
    page(title, blank)
}

fn page(title: String, content: Element) -> Element {
    rsx! {
        div { class: "page",
            TopBar { up: Route::Puzzles, title }
            {content}
        }
    }
}
