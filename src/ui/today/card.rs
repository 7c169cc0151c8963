//! The way into Today from Learn.

use std::mem::discriminant;

use dioxus::prelude::*;

use super::agenda;
use crate::state::Errand;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route};
use crate::ui::puzzles::use_collection;
use crate::ui::review::use_findings;
use crate::ui::stage::study_bar::Pips;
use crate::ui::words::calendar::today;
use crate::ui::words::t;

#[component]
pub fn TodayCard() -> Element {
    let (driver, collection) = (use_driver(), use_collection());
    use_findings();
    let day = today(driver);
    let agenda = agenda(driver, collection.ok().as_ref(), day);
    let (done, total) = (agenda.done, agenda.errands.len());
    let (contents, offer) = match done {
        0 => (contents(&agenda.errands), Some("today-start")),
        _ if done < total => (contents(&agenda.errands[done..]), Some("continue")),
        _ => (t!("today-done"), None),
    };
    rsx! {
        Link { to: Route::Today, class: "today-card",
            strong { {t!("today")} }
            small { {t!("today-day", day = driver.state().progress.daily.day_number(day))} }
            span { {contents} }
            if done > 0 {
                Pips { count: done, total, label: t!("today-progress", done = done, total = total) }
            }
            if let Some(offer) = offer {
                b { {t!(offer)} }
            }
        }
    }
}

fn contents(errands: &[Errand]) -> String {
    let are_alike = |one: &Errand, other: &Errand| discriminant(one) == discriminant(other);
    let parts = errands.chunk_by(are_alike).map(|alike| match &alike[0] {
        Errand::Position(_) => t!("today-positions", count = alike.len()),
        Errand::Lesson(_) => t!("today-lessons", count = alike.len()),
        Errand::Lines => t!("today-lines"),
        Errand::Challenge => t!("challenge"),
        Errand::Puzzle(_) => t!("today-puzzles", count = alike.len()),
    });
    parts.reduce(|first, next| t!("side-by-side", first = first, next = next)).unwrap_or_default()
}
