//! What a round against the computer did for the player's place on the ladder.

use dioxus::prelude::*;

use crate::solver::Strength;
use crate::state::rating::PlayerLevel;
use crate::ui::app::driver::use_driver;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::words::names::animal;
use crate::ui::words::t;

/// The foot of the result on Play. It is empty unless the round counted.
#[component]
pub fn LevelNews() -> Element {
    let driver = use_driver();
    let (history, round) = (driver.history(), driver.state().round.clone());
    if !history.is_latest_rated(&round) {
        return rsx! {};
    }
    let levels = driver.levels();
    let news = match *levels {
        [] => t!("level-unsettled"),
        [.., before, now] if before.number() < now.number() => t!("level-rose", now = now.number()),
        [.., before, now] if before.number() > now.number() => t!("level-fell", now = now.number()),
        [.., now] => t!("level-is", now = now.number()),
    };
    rsx! {
        div { class: "level-news",
            if let Some(strength) = history.newly_beaten() {
                strong { class: "first-win",
                    Icon { glyph: Glyph::Tick }
                    {t!("first-win", name = animal(strength))}
                    span { class: "unseen", ". " }
                }
            }
            if let Some(&level) = levels.last() {
                div { aria_hidden: true, LevelBar { level } }
            }
            small { {news} }
        }
    }
}

/// How far the player is from their level to the next.
#[component]
pub fn LevelBar(level: PlayerLevel) -> Element {
    let Some(next) = Strength::new(level.number() + 1) else { return rsx! {} };
    rsx! {
        div { class: "level-bar",
            span { aria_hidden: true, "{level.number()}" }
            progress { max: 100, value: level.progress_percent(), aria_label: t!("level-progress", number = next.number()) }
            span { aria_hidden: true, "{next}" }
        }
    }
}
