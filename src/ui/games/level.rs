//! The player's level, and how it got there.

use dioxus::prelude::*;

use crate::state::rating::PlayerLevel;
use crate::ui::app::driver::use_driver;
use crate::ui::ladder::{Face, LevelBar};
use crate::ui::words::names::animal;
use crate::ui::words::t;

/// A longer record is thinned to about this many points.
const POINTS: usize = 60;
/// The graph spans at least this many tenths, so that a wobble does not look like a cliff.
const LEAST_SPAN: u8 = 20;

#[component]
pub fn LevelCard() -> Element {
    let driver = use_driver();
    let levels = driver.levels();
    let (Some(&first), Some(&now)) = (levels.first(), levels.last()) else {
        return rsx! {
            if driver.history().against_computer().next().is_some() {
                section { class: "card standing",
                    h2 { class: "dim", {t!("your-level")} }
                    p { {t!("level-unsettled-why")} }
                }
            }
        };
    };
    rsx! {
        section { class: "card standing",
            div { class: "level-and-peer",
                div {
                    h2 { class: "dim", {t!("your-level")} }
                    p { class: "figure", "{now.number()}" }
                }
                p { class: "dim", {t!("level-peer", name = animal(now.strength()))} }
                Face { strength: now.strength() }
            }
            LevelBar { level: now }
            if levels.len() > 1 {
                svg {
                    view_box: "0 0 100 100",
                    preserve_aspect_ratio: "none",
                    role: "img",
                    "aria-label": t!("level-graph", before = first.number(), now = now.number()),
                    path { d: line(&levels) }
                }
            }
        }
    }
}

fn line(levels: &[PlayerLevel]) -> String {
    let tenths = || levels.iter().map(|level| level.tenths());
    let (low, high) = (tenths().min().unwrap_or(0), tenths().max().unwrap_or(0));
    let span = usize::from((high - low).max(LEAST_SPAN));
    let floor = (span - usize::from(high - low)) / 2;
    let (last, steps) = (levels.len() - 1, (levels.len() - 1).min(POINTS));
    let point = |step: usize| {
        let height = floor + usize::from(levels[step * last / steps].tenths() - low);
        format!(
            "{}{} {}",
            if step == 0 { 'M' } else { 'L' },
            100 * step / steps,
            100 - 100 * height / span
        )
    };
    (0..=steps).map(point).collect()
}
