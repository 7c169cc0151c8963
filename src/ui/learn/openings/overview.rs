//! How much of the repertoire is known, and the way into today's session.

use std::rc::Rc;

use dioxus::prelude::*;

use super::loading::{standing, use_repertoire};
use crate::coach::opening::{Opponent, Repertoire};
use crate::state::{Day, Schedule};
use crate::study::openings::Standing;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route};
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::stage::TopBar;
use crate::ui::words::calendar::today;
use crate::ui::words::t;

/// For Learn, which does not wait for the repertoire.
pub fn openings_note(schedule: &Schedule, today: Day) -> String {
    let standings = Vec::from_iter(schedule.cards().map(|(_, card)| standing(Some(card), today)));
    let known = count(&standings, Standing::is_known);
    match count(&standings, Standing::is_waiting) {
        _ if standings.is_empty() => t!("openings-note"),
        0 => t!("openings-known", known = known),
        waiting => t!("openings-known-waiting", known = known, count = waiting),
    }
}

#[component]
pub fn OpeningsScreen() -> Element {
    let overview = use_repertoire().map(|repertoire| {
        rsx! {
            Overview { repertoire }
        }
    });
    rsx! {
        div { class: "page",
            TopBar { up: Route::Learn, title: t!("openings") }
            {overview.unwrap_or_else(|placeholder| placeholder)}
        }
    }
}

#[component]
fn Overview(repertoire: Rc<Repertoire>) -> Element {
    let driver = use_driver();
    let (today, schedule) = (today(driver), &driver.state().progress.openings);
    let standings = |opponent| {
        let cards = repertoire.cards().iter().filter(|card| card.comes_up_against(opponent));
        Vec::from_iter(cards.map(|card| standing(schedule.get(&card.key()), today)))
    };
    let all = standings(Opponent::Person);
    let (waiting, new) = (count(&all, Standing::is_waiting), count(&all, |s| s == Standing::New));
    let (note, offer) = match (waiting, new) {
        (1.., _) => (to_review(waiting), "openings-review"),
        (0, 0) => (to_review(0), "openings-practise"),
        _ if new == all.len() => (t!("openings-note"), "openings-begin"),
        _ => (to_review(0), "openings-learn"),
    };
    let meter = |opponent| {
        let standings = standings(opponent);
        let (known, total) = (count(&standings, Standing::is_known), standings.len());
        let label = t!(match opponent {
            Opponent::Perfect => "openings-perfect",
            Opponent::Hard => "openings-hard",
            Opponent::Person => "openings-all",
        });
        rsx! {
            div {
                dt { {label} }
                dd {
                    {t!("openings-share", known = known, total = total)}
                    progress { max: total, value: known, aria_hidden: true }
                }
            }
        }
    };
    rsx! {
        div { class: "continue",
            Link { to: Route::OpeningSession, {t!(offer)} }
            strong { {note} }
            Icon { glyph: Glyph::Forward }
        }
        section { class: "card repertoire",
            h2 { {t!("openings-meters")} }
            dl { {Opponent::ALL.into_iter().map(meter)} }
        }
        div { class: "card prose",
            h2 { {t!("openings-how")} }
            p { class: "dim", {t!("openings-how-text")} }
        }
        div { class: "card prose",
            h2 { {t!("openings-limits")} }
            p { class: "dim", {t!("openings-limits-text")} }
        }
    }
}

fn count(standings: &[Standing], is_counted: fn(Standing) -> bool) -> usize {
    standings.iter().filter(|&&standing| is_counted(standing)).count()
}

fn to_review(waiting: usize) -> String {
    match waiting {
        0 => t!("openings-rested"),
        _ => t!("openings-waiting", count = waiting),
    }
}
