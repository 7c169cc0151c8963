//! The end of Today: what was gained.

use dioxus::prelude::*;

use crate::coach::lessons::CHALLENGE;
use crate::state::{Errand, Progress};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route};
use crate::ui::learn::lesson_title;
use crate::ui::stage::Tick;
use crate::ui::words::calendar::today;
use crate::ui::words::t;

#[component]
pub fn Gains() -> Element {
    let driver = use_driver();
    let progress = &driver.state().progress;
    let was_missed = |errand| is_known(progress, errand) == Some(false);
    rsx! {
        // `announce.js` speaks it.
        div { class: "gains", role: "status", aria_live: "off",
            Tick {}
            h2 { {t!("today-done")} }
            p { class: "dim", {t!("daily-streak", days = progress.daily.length_on(today(driver)))} }
            ul { class: "card",
                for gain in gains(progress) {
                    li { {gain} }
                }
                if progress.agenda.errands.iter().any(was_missed) {
                    li { {t!("gain-missed")} }
                }
            }
        }
        Link { to: Route::Play, class: "button primary", {t!("play-a-game")} }
    }
}

/// Of a position or a puzzle, whether it needed no second try and no help.
fn is_known(progress: &Progress, errand: &Errand) -> Option<bool> {
    let (Errand::Position(moves) | Errand::Puzzle(moves)) = errand else { return None };
    Some(progress.queue.get(moves).is_none_or(|card| card.step > 0))
}

fn gains(progress: &Progress) -> Vec<String> {
    let errands = &progress.agenda.errands;
    let mut gains = Vec::from_iter(errands.iter().filter_map(|errand| match errand {
        Errand::Lesson(id) => Some(t!("gain-lesson", lesson = lesson_title(id))),
        Errand::Lines => Some(t!("gain-openings", known = progress.queue.openings_known())),
        Errand::Challenge if progress.has_learnt(CHALLENGE) => Some(t!("challenge-won")),
        Errand::Challenge => Some(t!("challenge-best", moves = progress.best_hold)),
        Errand::Position(_) | Errand::Puzzle(_) => None,
    }));
    let (puzzles, positions): (Vec<_>, Vec<_>) =
        errands.iter().partition(|errand| matches!(errand, Errand::Puzzle(_)));
    for (id, errands) in [("gain-positions", positions), ("gain-puzzles", puzzles)] {
        let count = errands.into_iter().filter(|it| is_known(progress, it) == Some(true)).count();
        gains.extend((count > 0).then(|| t!(id, count = count)));
    }
    gains
}
