//! The list of saved and recent trees.

use dioxus::prelude::*;

use super::address;
use crate::state::{Action, Analyses, Analysis, Occasion, Subject};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route};
use crate::ui::board::Thumbnail;
use crate::ui::controls::icon::Glyph;
use crate::ui::controls::{Check, Dialog, IconButton};
use crate::ui::words::calendar::date;
use crate::ui::words::{list, quoted, t};

pub fn title(subject: &Subject) -> String {
    match subject {
        Subject::Board => t!("analysis-unsaved"),
        Subject::Game(_) => t!("analysis-of-game"),
        Subject::Named(name) => quoted(name.as_str()).into(),
    }
}

#[component]
pub fn KeptSheet(current: Subject, on_close: EventHandler) -> Element {
    let driver = use_driver();
    let mut doomed = use_signal(|| None::<Subject>);
    let state = driver.state();
    if let Some(subject) = doomed() {
        let moves = state.analyses.get(&subject).map_or(0, |tree| tree.size());
        return rsx! {
            Check {
                title: t!("analysis-delete-title", moves = moves),
                consequence: t!("analysis-delete-consequence"),
                confirm: t!("delete"),
                decline: t!("keep-it"),
                on_confirm: move |()| driver.tell(Action::DeleteAnalysis(subject.clone())),
                on_close: move |()| doomed.set(None),
            }
        };
    }
    let is_saved = |kept: &&Analysis| matches!(kept.subject, Subject::Named(_));
    let saved = state.analyses.iter().filter(is_saved);
    let recent = state.analyses.iter().filter(|kept| !is_saved(kept) && !kept.tree.is_empty());
    let row = |Analysis { subject, tree, touched }: &Analysis| {
        let (subject, line) = (subject.clone(), tree.main_line());
        let facts = [
            t!("analysis-size", moves = tree.size()),
            date(Occasion::day_of(*touched, (driver.utc_offset_minutes)())),
        ];
        let face = rsx! {
            Thumbnail { position: line.position() }
            span { class: "entry-text",
                strong { {title(&subject)} }
                small { class: "dim", {list(facts)} }
            }
        };
        rsx! {
            li { class: "card entry",
                if subject == current {
                    button { aria_current: true, onclick: move |_| on_close(()), {face} }
                } else {
                    Link { to: Route::Analysis(address::leading_to(&subject, &line)), {face} }
                    IconButton {
                        label: t!("analysis-forget", name = title(&subject)),
                        glyph: Glyph::Bin,
                        on_press: move |()| doomed.set(Some(subject.clone())),
                    }
                }
            }
        }
    };
    rsx! {
        Dialog { title: t!("analysis-open"), on_close,
            p { class: "dim", {t!("analysis-kept", games = Analyses::RECENT_GAMES)} }
            ul { class: "list kept", {saved.chain(recent).map(row)} }
        }
    }
}
