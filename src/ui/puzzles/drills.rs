//! Finish it: the grades of drill, and one drill after another.

use dioxus::prelude::*;

use crate::coach::Query;
use crate::coach::drill::{Grade, Target};
use crate::state::{Bookmark, Practice};
use crate::study::drill::Purpose;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Link, Route};
use crate::ui::app::search::ask;
use crate::ui::app::task::use_task;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::drill::DrillBoard;
use crate::ui::stage::{Blank, TopBar};
use crate::ui::words::reading::{linked_game, notation_fault};
use crate::ui::words::t;

/// How many drills can be skipped before those that follow a finished one are reached.
const SEEDS_BETWEEN: u32 = 1 << 10;
/// Positions that were played out, of no grade, are counted under this name.
pub const UNGRADED: &str = "other";

fn title(target: Target) -> String {
    t!(match target {
        Target::Win => "drills-win",
        Target::Draw => "drills-draw",
    })
}

fn length(grade: Grade) -> String {
    t!("drill-length", fewest = grade.fewest, most = grade.most)
}

#[component]
pub fn Grades() -> Element {
    let driver = use_driver();
    let done = move |name| driver.state().progress.drills_done(name);
    rsx! {
        h2 { {t!("drills")} }
        p { class: "dim", {t!("drills-intro")} }
        for grades in Grade::ALL.chunk_by(|one, other| one.1.target == other.1.target) {
            h3 { {title(grades[0].1.target)} }
            ol { class: "list tiles",
                for &(name, grade) in grades {
                    li { class: "card tile grade",
                        Link { to: Route::Drill(name, grade),
                            strong { {length(grade)} }
                            small { class: "dim", {t!("drills-done", count = done(name))} }
                        }
                    }
                }
            }
        }
    }
}

/// A drill follows from its seed, so one that is left comes back.
#[component]
pub fn DrillScreen(name: &'static str, grade: Grade) -> Element {
    let driver = use_driver();
    let first_seed = move || {
        let progress = &driver.state_now().progress;
        progress.drills_done(name).wrapping_mul(SEEDS_BETWEEN).max(progress.bookmark(name).stage)
    };
    let mut seed = use_signal(first_seed);
    let mut current = use_signal(|| None);
    use_task(move || async move {
        let seed = seed();
        let start = ask(&Query::drill(grade, seed)).await;
        current.set(Some((seed, start)));
    });
    let top_bar = rsx! {
        TopBar { up: Route::Puzzles, title: title(grade.target), caption: length(grade) }
    };
    let Some((shown_seed, start)) = current() else {
        return rsx! {
            div { class: "page",
                {top_bar}
                Blank { glyph: Glyph::Board, text: t!("drill-preparing") }
            }
        };
    };
    rsx! {
        for start in [start] {
            DrillBoard {
                key: "{shown_seed}",
                top_bar: top_bar.clone(),
                start,
                purpose: Purpose::PlayOut,
                kept_at: (name, shown_seed),
                can_skip: true,
                remember: move |_| Practice::FinishDrill(name),
                on_next: move |()| {
                    let next = first_seed().max(shown_seed.wrapping_add(1));
                    driver.tell(Practice::Bookmark(name, Bookmark::at(next)).into());
                    seed.set(next);
                },
            }
        }
    }
}

/// Any position, played out. The moves may turn out not to be a game.
#[component]
pub fn PlayOutScreen(moves: String) -> Element {
    let top_bar = rsx! {
        TopBar { up: Route::Puzzles, title: t!("drill-title") }
    };
    match linked_game(&moves) {
        Ok(start) => rsx! {
            DrillBoard {
                top_bar,
                start,
                purpose: Purpose::PlayOut,
                remember: |_| Practice::FinishDrill(UNGRADED),
                on_next: |()| route::go(Route::Puzzles),
            }
        },
        Err(error) => rsx! {
            div { class: "page",
                {top_bar}
                Blank { glyph: Glyph::Close, text: notation_fault(error) }
            }
        },
    }
}
