//! Today: the day's practice, one errand after another.

mod card;
mod gains;
pub mod morning;

use dioxus::prelude::*;

pub use self::card::TodayCard;
use self::gains::Gains;
use crate::coach::lessons::Lesson;
use crate::game::Game;
use crate::state::{Agenda, Day, Errand, Origin, Path, Practice};
use crate::study::drill::{Passed, Purpose};
use crate::ui::app::driver::{Driver, use_driver};
use crate::ui::app::route::Route;
use crate::ui::controls::icon::Glyph;
use crate::ui::learn::{ChallengeScreen, LessonScreen, TrainerScreen};
use crate::ui::puzzles::{Collection, PuzzleAt, level, use_collection};
use crate::ui::review::use_findings;
use crate::ui::stage::drill::DrillBoard;
use crate::ui::stage::study_bar::{Place, StudyBar};
use crate::ui::stage::{Blank, TopBar};
use crate::ui::words::calendar::today;
use crate::ui::words::t;

#[component]
pub fn TodayScreen() -> Element {
    let (driver, collection) = (use_driver(), use_collection());
    let opened = use_hook(|| today(driver));
    // Midnight does not take away an agenda that is being worked on.
    let is_planned = use_memo(move || {
        let agenda = &driver.state().progress.agenda;
        agenda.is_for(today(driver)) || (agenda.is_for(opened) && agenda.current().is_some())
    });
    match collection {
        Ok(_) if is_planned() => rsx! {
            Errands {}
        },
        Ok(collection) => rsx! {
            Planner { collection }
        },
        Err(placeholder) => page(placeholder),
    }
}

/// The day's agenda as it is stored, or else as it would be planned now.
fn agenda(driver: Driver, collection: Option<&Collection>, day: Day) -> Agenda {
    let progress = &driver.state().progress;
    if progress.agenda.is_for(day) {
        return progress.agenda.clone();
    }
    let puzzles = collection.map_or(&[][..], |collection| &collection.puzzles[..]);
    Agenda::plan(progress, &Path::of(progress, &driver.history()), puzzles, level(driver), day)
}

#[component]
fn Planner(collection: ReadSignal<Collection>) -> Element {
    let (driver, is_ready) = (use_driver(), use_findings());
    use_effect(move || {
        let planned = agenda(driver, Some(&collection.read()), today(driver));
        if is_ready() && driver.state_now().progress.agenda != planned {
            driver.tell(Practice::Plan(planned).into());
        }
    });
    page(rsx! {
        div { class: "awaited",
            Blank { glyph: Glyph::Target, text: t!("today-planning") }
        }
    })
}

/// An errand stays on the board until the player moves on, though solving it has finished it.
#[component]
fn Errands() -> Element {
    let driver = use_driver();
    let done = move || driver.state_now().progress.agenda.done;
    let mut shown = use_signal(done);
    let errands = use_memo(move || driver.state().progress.agenda.errands.clone());
    let place = Place { index: shown(), total: errands.read().len() };
    let Some(errand) = errands.read().get(place.index).cloned() else {
        return page(rsx! {
            Gains {}
        });
    };
    let on_next = move |errand| {
        driver.tell(Practice::FinishErrand(errand).into());
        shown.set(done());
    };
    rsx! {
        for errand in [errand] {
            ErrandBoard { key: "{place.index}{errand:?}", errand, place, on_done: on_next }
        }
    }
}

#[component]
fn ErrandBoard(errand: ReadSignal<Errand>, place: Place, on_done: EventHandler<Errand>) -> Element {
    let driver = use_driver();
    use_context_provider(|| place);
    let on_next = use_callback(move |()| on_done(errand()));
    let puzzle = |moves: &str, title| {
        rsx! {
            PuzzleAt { game: moves.parse::<Game>().unwrap_or_default(), title, on_next }
        }
    };
    let origin = |moves: &str| driver.state_now().progress.queue.get(moves).map(|card| card.origin);
    match errand() {
        Errand::Puzzle(moves) => puzzle(&moves, t!("puzzle")),
        Errand::Position(moves) if origin(&moves) == Some(Origin::Puzzle) => {
            puzzle(&moves, t!("today-missed"))
        }
        Errand::Position(key) => rsx! {
            DrillBoard {
                top_bar: rsx! {
                    StudyBar { up: Route::Learn, title: t!("today-own") }
                },
                start: key.parse().unwrap_or_default(),
                purpose: Purpose::Mend,
                remember: move |Passed { is_unaided }| {
                    Practice::Recall { origin: Origin::Game, key: key.clone(), knew: is_unaided }
                },
                on_next,
            }
        },
        Errand::Lesson(id) => rsx! {
            LessonScreen { lesson: Lesson::named(&id).unwrap_or(Lesson::FIRST), on_next }
        },
        Errand::Lines => rsx! {
            TrainerScreen { on_next }
        },
        Errand::Challenge => rsx! {
            ChallengeScreen { on_next }
        },
    }
}

fn page(content: Element) -> Element {
    rsx! {
        div { class: "page",
            TopBar { up: Route::Learn, title: t!("today") }
            {content}
        }
    }
}
