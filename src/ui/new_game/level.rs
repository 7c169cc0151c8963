use dioxus::prelude::*;

use crate::game::Disc;
use crate::solver::{Level, Strength};
use crate::state::{Choices, Colour};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::{Switch, segmented};
use crate::ui::words::{list, t};

const STOPS: &[Option<Level>] =
    &[Some(Level::Easy), Some(Level::Medium), Some(Level::Hard), Some(Level::Perfect)];

/// The named levels, the whole scale, and the switch that leaves the choice to the app.
#[component]
pub fn LevelChoice(draft: Signal<Choices>) -> Element {
    let driver = use_driver();
    let matched = use_memo(move || {
        let disc = if draft.read().colour == Colour::White { Disc::White } else { Disc::Black };
        driver.state().matched_strength(disc)
    });
    let is_matched = draft.read().is_matched;
    let strength = if is_matched { matched() } else { draft.read().strength };
    let mut choose = move |strength: Option<Strength>, is_matched| {
        let mut draft = draft.write();
        (draft.strength, draft.is_matched) = (strength.unwrap_or(draft.strength), is_matched);
    };
    let name = |level: Option<Level>| level.map(|level| t!("level", level = level.name()));
    let (stop, line) =
        (strength.named().filter(|_| !is_matched), t!("level-line", number = strength.number()));
    rsx! {
        {segmented("level-heading", STOPS, stop, |stop| name(stop).unwrap_or_default().into(), move |stop| choose(stop.map(Into::into), false))}
        div { class: "slider",
            input {
                class: "level",
                r#type: "range",
                min: Strength::LOWEST.number(),
                max: Strength::HIGHEST.number(),
                value: strength.number(),
                aria_label: t!("level-heading"),
                aria_valuetext: list([strength.to_string()].into_iter().chain(name(strength.named()))),
                aria_describedby: "level-note",
                oninput: move |event| choose(event.value().parse().ok().and_then(Strength::new), false),
            }
            span { aria_hidden: true, "{strength}" }
        }
        p { id: "level-note", class: "dim level-note", {line} }
        Switch { label: t!("match-strength"), on: is_matched, on_toggle: move |on: bool| choose((!on).then_some(strength), on) }
    }
}
