//! One puzzle after another, and a puzzle that is known only by its moves.

use dioxus::prelude::*;

use super::attempt::PuzzleBoard;
use super::collection::{Collection, use_collection};
use super::title;
use crate::coach::{Puzzle, Query};
use crate::game::Game;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Link, Route, Source};
use crate::ui::app::search::ask;
use crate::ui::app::task::use_task;
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::Blank;
use crate::ui::stage::study_bar::{StudyBar, is_in_today};
use crate::ui::words::calendar::today;
use crate::ui::words::reading::{linked_game, notation_fault};
use crate::ui::words::t;

/// `moves` are those of the puzzle to begin with.
#[component]
pub fn PuzzleScreen(source: Source, moves: Option<String>) -> Element {
    match use_collection() {
        Ok(collection) if source.is_daily() => rsx! {
            Daily { source, collection }
        },
        Ok(collection) => rsx! {
            Sequence { source, collection, moves }
        },
        Err(placeholder) => page(title(source), placeholder),
    }
}

/// A puzzle from a link, whose moves may turn out not to be one.
#[component]
pub fn SharedPuzzleScreen(moves: String) -> Element {
    match linked_game(&moves) {
        Ok(game) => rsx! {
            PuzzleAt { game, title: t!("puzzle"), on_next: practise }
        },
        Err(error) => page(
            t!("puzzle"),
            rsx! {
                Blank { glyph: Glyph::Close, text: notation_fault(error) }
            },
        ),
    }
}

fn practise((): ()) {
    route::go(Route::Puzzle(Source::Practice));
}

#[component]
fn Daily(source: Source, collection: Collection) -> Element {
    let driver = use_driver();
    let day = today(driver);
    rsx! {
        for puzzle in collection.choose(source, driver, &[]) {
            PuzzleBoard { key: "{day}", puzzle, title: title(source), daily: day, on_next: practise }
        }
    }
}

/// Each stays until the player moves on, and the address names it, so a reload brings it back.
#[component]
fn Sequence(source: Source, collection: ReadSignal<Collection>, moves: Option<String>) -> Element {
    let driver = use_driver();
    let mut passed = use_signal(Vec::new);
    let mut current = use_signal(|| {
        let named = moves.and_then(|moves| collection.peek().find(&moves.parse().ok()?));
        named.or_else(|| collection.peek().choose(source, driver, &[]))
    });
    use_effect(move || match current() {
        Some(puzzle) => route::replace(Route::PuzzleOf(source, puzzle.game().to_string())),
        None => route::go(Route::Puzzles),
    });
    let on_next = use_callback(move |()| {
        passed.extend(current().map(|puzzle| puzzle.game().clone()));
        current.set(collection.read().choose(source, driver, &passed.read()));
    });
    rsx! {
        for puzzle in current() {
            PuzzleBoard { key: "{puzzle.game()}", puzzle: puzzle.clone(), title: title(source), on_next }
        }
    }
}

/// The solver works out what the puzzle asks, so a link needs only its moves and gives nothing away.
#[component]
pub fn PuzzleAt(game: ReadSignal<Game>, title: String, on_next: EventHandler) -> Element {
    let shipped = || try_consume_context::<Collection>()?.find(&game.peek());
    let mut found: Signal<Option<Option<Puzzle>>> = use_signal(|| shipped().map(Some));
    use_task(move || async move {
        if found.peek().is_none() {
            found.set(Some(ask(&Query::puzzle(game())).await));
        }
    });
    let blank = match found() {
        Some(Some(puzzle)) => {
            return rsx! {
                PuzzleBoard { puzzle, title, on_next }
            };
        }
        Some(None) => rsx! {
            Blank { glyph: Glyph::Close, text: t!("puzzle-not-one"),
                if is_in_today() {
                    Button { label: t!("next"), primary: true, on_press: on_next }
                } else {
                    Link { to: Route::Analysis(game.to_string()), class: "button primary", {t!("analysis-board")} }
                }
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
            StudyBar { up: Route::Puzzles, title }
            {content}
        }
    }
}
