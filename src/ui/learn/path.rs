//! The path, as a list that knows where the player is.

use dioxus::prelude::*;

use super::lesson_title;
use crate::game::Game;
use crate::solver::Strength;
use crate::state::{Footing, Path, Progress, Stop};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route};
use crate::ui::board::Thumbnail;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::ladder::Face;
use crate::ui::stage::Tick;
use crate::ui::words::t;

const OPENINGS_PICTURE: &str = "444442222666626";

#[component]
pub fn PathList() -> Element {
    let driver = use_driver();
    let progress = &driver.state().progress;
    let path = Path::of(progress, &driver.history());
    let (next, total) = (path.ahead().next(), path.stops().len());
    let mut standing = t!("path-done", done = total - path.ahead().count(), total = total);
    if let Some(level) = driver.levels().last() {
        let level = t!("level-number", number = level.number());
        standing = t!("side-by-side", first = level, next = standing);
    }
    // What is next comes first, so that nobody scrolls past their ticks to find it.
    let ticked = path.stops().iter().filter(|(_, footing)| footing.is_ticked()).copied();
    let ahead = path.ahead().filter_map(|stop| path.stops().iter().find(|it| it.0 == stop));
    rsx! {
        header { class: "path-heading",
            h2 { {t!("path")} }
            p { class: "dim", {standing} }
        }
        for stops in [Vec::from_iter(ahead.copied()), Vec::from_iter(ticked)] {
            if !stops.is_empty() {
                ol { class: "card path",
                    for (stop, footing) in stops {
                        {row(stop, footing, next == Some(stop), progress)}
                    }
                }
            }
        }
    }
}

fn row(stop: Stop, footing: Footing, is_next: bool, progress: &Progress) -> Element {
    let (to, title, picture) = match stop {
        Stop::Lesson(lesson) => {
            (Route::Lesson(lesson), lesson_title(lesson.id), lesson.steps.last().map(|it| it.moves))
        }
        Stop::Openings => (Route::Openings, t!("openings"), Some(OPENINGS_PICTURE)),
        Stop::Challenge => (Route::Challenge, t!("challenge"), None),
    };
    let note = match (stop, footing, progress.queue.openings_known()) {
        (_, Footing::Shown, _) => Some(t!("path-shown")),
        (_, Footing::Costly(games), _) => Some(t!("path-costly", games = games)),
        (Stop::Openings, _, 0) => Some(t!("openings-note")),
        (Stop::Openings, _, known) => Some(t!("openings-known", known = known)),
        (Stop::Challenge, Footing::Ahead, _) => {
            Some(t!("challenge-best", moves = progress.best_hold))
        }
        _ => None,
    };
    rsx! {
        li { class: "entry", class: if is_next { "next" }, aria_current: is_next.then_some("step"),
            Link { to,
                match picture.and_then(|moves| moves.parse::<Game>().ok()) {
                    Some(game) => rsx! { Thumbnail { position: game.position() } },
                    None => rsx! { Face { strength: Strength::HIGHEST } },
                }
                span { class: "entry-text",
                    strong { {title} }
                    small { class: "dim", {note} }
                }
                if footing.is_ticked() {
                    Tick {}
                } else if is_next {
                    Icon { glyph: Glyph::Forward }
                }
            }
        }
    }
}
