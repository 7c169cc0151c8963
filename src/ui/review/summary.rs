use dioxus::prelude::*;

use crate::coach::explain::Highlights;
use crate::game::Disc;
use crate::ui::words::{colour, t};

/// Each side's best find and costliest slip, as buttons that go there.
#[component]
pub fn SummaryTable(highlights: [Highlights; 2], on_step: EventHandler<usize>) -> Element {
    let entry = |side: Disc, kind: &str, step: Option<usize>| match step {
        None => rsx! {
            td { class: "dim", {t!("summary-none")} }
        },
        Some(step) => rsx! {
            td {
                button {
                    aria_label: t!("summary-entry", colour = colour(side), kind = t!(kind), number = step + 1),
                    onclick: move |_| on_step(step),
                    {t!("move-number", number = step + 1)}
                }
            }
        },
    };
    rsx! {
        table { class: "card summary",
            tr {
                td {}
                th { scope: "col", {t!("summary-find")} }
                th { scope: "col", {t!("summary-slip")} }
            }
            for (side, of_side) in Disc::ALL.into_iter().zip(highlights) {
                tr {
                    th { scope: "row", {t!("colour", colour = colour(side))} }
                    {entry(side, "summary-find", of_side.best_find)}
                    {entry(side, "summary-slip", of_side.costliest_slip)}
                }
            }
        }
    }
}
