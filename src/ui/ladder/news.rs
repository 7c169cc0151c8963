//! What a round against the computer did for the player's place on the ladder.

use dioxus::prelude::*;

use crate::solver::Strength;
use crate::state::rating::PlayerLevel;
use crate::state::{Colour, Opponent, State};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::words::names::animal;
use crate::ui::words::{sentences, t};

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
        [] => unsettled(&driver.state()),
        [.., before, now] if before.number() < now.number() => t!("level-rose", now = now.number()),
        [.., before, now] if before.number() > now.number() => t!("level-fell", now = now.number()),
        [.., now] => t!("level-is", now = now.number()),
    };
    rsx! {
        div { class: "level-news",
            if let Some(strength) = history.newly_beaten() {
                p { class: "first-win",
                    Icon { glyph: Glyph::Tick }
                    {t!("first-win", name = animal(strength))}
                }
            }
            if let Some(&level) = levels.last() {
                LevelBar { level, label: news }
            } else {
                small { {news} }
            }
        }
    }
}

/// Until the level has settled, Rematch can bring a much stronger animal, so it is named first.
fn unsettled(state: &State) -> String {
    let (round, news) = (&state.round, t!("level-unsettled"));
    let next = state.matched_strength(round.first_seat);
    let is_new = matches!(round.opponent, Opponent::Computer { strength, is_matched: true } if strength != next);
    match is_new && state.choices.colour != Colour::Random {
        true => {
            sentences([t!("as-sentence", heading = news), t!("level-next", name = animal(next))])
        }
        false => news,
    }
}

/// How far the player is from their level to the next.
#[component]
pub fn LevelBar(level: PlayerLevel, label: Option<String>) -> Element {
    rsx! {
        div { class: "level-bar",
            if let Some(label) = label {
                small { {label} }
            }
            if let Some(next) = Strength::new(level.number() + 1) {
                progress { max: 100, value: level.progress_percent(), aria_label: t!("level-progress", number = next.number()) }
                span { aria_hidden: true, "data-next": "{next}" }
            }
        }
    }
}
