//! The twenty animals to choose from.

use dioxus::prelude::*;

use super::face::Face;
use crate::solver::Strength;
use crate::ui::app::driver::use_driver;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::words::names::{animal, level};
use crate::ui::words::t;

/// Ticks those that the player has beaten, and says how the chosen one plays.
#[component]
pub fn Ladder(chosen: Strength, on_choose: EventHandler<Strength>) -> Element {
    let driver = use_driver();
    let beaten = use_memo(move || driver.history().beaten());
    // Games may show one ladder under a sheet that has another.
    let id = format!("ladder-{}", dioxus::core::current_scope_id().0);
    let rung = |strength: Strength| {
        let (name, number) = (animal(strength), strength.number());
        let (label, mark) = match strength.named() {
            Some(stop) => {
                let label = t!("rung-named", name = &name, number = number, level = stop.name());
                (label, level(strength))
            }
            None => (t!("rung", name = &name, number = number), number.to_string()),
        };
        let is_beaten = beaten.read().contains(&strength);
        let notes = [(is_beaten, "beaten"), (strength == chosen, "line")];
        let notes = notes.iter().filter(|(holds, _)| *holds).map(|(_, it)| format!("{id}-{it} "));
        rsx! {
            label { class: if strength.named().is_some() { "named" },
                input {
                    r#type: "radio",
                    name: "{id}",
                    checked: strength == chosen,
                    aria_label: label,
                    aria_describedby: notes.collect::<String>(),
                    // Not `onchange`: to tap the animal that the app has matched is to choose it.
                    onclick: move |_| on_choose(strength),
                }
                Face { strength }
                small { aria_hidden: true, {mark} }
                span { class: "animal", aria_hidden: true, {name} }
                if is_beaten {
                    Icon { glyph: Glyph::Tick }
                }
            }
        }
    };
    rsx! {
        fieldset { class: "ladder", aria_label: t!("level-heading"), {Strength::all().map(rung)} }
        span { id: "{id}-beaten", hidden: true, {t!("beaten")} }
        p { id: "{id}-line", class: "level-note", {t!("level-line", number = chosen.number())} }
    }
}
