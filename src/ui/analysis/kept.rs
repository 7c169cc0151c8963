//! The list of analyses.

use dioxus::prelude::*;

use super::address;
use crate::state::{Action, Analyses, Analysis, Subject};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route};
use crate::ui::board::Thumbnail;
use crate::ui::controls::icon::Glyph;
use crate::ui::controls::{Check, Dialog, IconButton, use_pager};
use crate::ui::words::{quoted, t};

pub fn title(analyses: &Analyses, subject: &Subject) -> String {
    match subject {
        Subject::Game(game) if game.moves().is_empty() => t!("analysis-unsaved"),
        Subject::Game(game) => t!("analysis-of-game", moves = game.to_string()),
        Subject::Position(_) => t!("analysis-of-position"),
        Subject::Saved(_) => {
            analyses.get(subject).map(|kept| quoted(kept.name.as_str()).into()).unwrap_or_default()
        }
    }
}

#[component]
pub fn KeptSheet(current: Subject, on_close: EventHandler) -> Element {
    let driver = use_driver();
    let mut doomed = use_signal(|| None::<Subject>);
    let analyses = driver.state().analyses.clone();
    let (page, pager) = use_pager(analyses.kept.len(), 0);
    if let Some(subject) = doomed() {
        let moves = analyses.tree(&subject).size();
        return rsx! {
            Check {
                title: t!("analysis-delete-title", moves = moves),
                consequence: t!("analysis-delete-consequence"),
                confirm: t!("delete"),
                decline: t!("keep-it"),
                on_confirm: move |()| driver.tell(Action::ForgetAnalysis(subject.clone())),
                on_close: move |()| doomed.set(None),
            }
        };
    }
    let (saved, unnamed): (Vec<_>, Vec<_>) =
        analyses.kept.iter().partition(|kept| !kept.name.is_empty());
    let row = |Analysis { subject, tree, shown, .. }: &Analysis| {
        let (subject, title) = (subject.clone(), title(&analyses, subject));
        let face = rsx! {
            Thumbnail { position: shown.position() }
            span { class: "entry-text",
                strong { {title.clone()} }
                small { class: "dim", {t!("analysis-size", moves = tree.size())} }
            }
        };
        rsx! {
            li { class: "card entry",
                if subject == current {
                    button { aria_current: true, onclick: move |_| on_close(()), {face} }
                } else {
                    Link { to: Route::Analysis(address::of(&subject, shown)), {face} }
                    IconButton {
                        label: t!("analysis-forget", name = title),
                        glyph: Glyph::Bin,
                        on_press: move |()| doomed.set(Some(subject.clone())),
                    }
                }
            }
        }
    };
    rsx! {
        Dialog { title: t!("analysis-open"), on_close,
            p { class: "dim", {t!("analysis-kept")} }
            {pager}
            ul { class: "list kept", {saved.into_iter().chain(unnamed).skip(page.start).take(page.len()).map(row)} }
        }
    }
}
