//! The wins and losses against each level, and between each pair.

use dioxus::prelude::*;

use crate::state::{Rivalry, Seat, Tally};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::Button;
use crate::ui::ladder::Ladder;
use crate::ui::new_game::level_offer::challenge;
use crate::ui::new_game::start::{StartCheck, use_starter};
use crate::ui::words::names::{animal, player};
use crate::ui::words::t;

/// The pairs that played last are in plain view, and the rest are folded away.
const PAIRS_IN_VIEW: usize = 3;

/// The ladder, with the record against the chosen animal. It opens on the one that was played last.
#[component]
pub fn Record() -> Element {
    let (driver, starter) = (use_driver(), use_starter());
    let mut picked = use_signal(|| None);
    let history = driver.history();
    let latest = history.against_computer().next_back().and_then(|round| round.strength());
    let Some(chosen) = latest.map(|latest| picked().unwrap_or(latest)) else { return rsx! {} };
    let beaten = history.beaten().len();
    rsx! {
        Fold { class: "card fold record", label: t!("animals-beaten", beaten = beaten),
            div {
                Ladder { chosen, on_choose: move |strength| picked.set(Some(strength)) }
                dl { class: "tallies",
                    for (label, count) in figures(history.tally(chosen)) {
                        div {
                            dt { class: "dim", {t!(label)} }
                            dd { "{count}" }
                        }
                    }
                }
                Button { label: t!("play-animal", name = animal(chosen)), on_press: move |()| starter.start(challenge(driver, chosen)) }
            }
        }
        StartCheck { starter }
    }
}

/// What it holds is drawn only once it has been opened, so that the screen comes sooner.
#[component]
fn Fold(class: &'static str, label: String, children: Element) -> Element {
    let mut was_opened = use_signal(|| false);
    rsx! {
        details { class,
            summary { onclick: move |_| was_opened.set(true), {label} }
            if was_opened() {
                {children}
            }
        }
    }
}

fn figures(tally: Tally) -> [(&'static str, usize); 5] {
    let Tally { wins, draws, losses, streak, best_streak, .. } = tally;
    [
        ("tally-wins", wins),
        ("tally-draws", draws),
        ("tally-losses", losses),
        ("tally-streak", streak),
        ("tally-best", best_streak),
    ]
}

#[component]
pub fn Rivalries() -> Element {
    let rivalries = use_driver().history().rivalries();
    let (latest, others) = rivalries.split_at(rivalries.len().min(PAIRS_IN_VIEW));
    rsx! {
        if !latest.is_empty() {
            section { class: "card rivalries",
                h2 { class: "dim", {t!("rivalries")} }
                ul { {latest.iter().map(rivalry)} }
                if !others.is_empty() {
                    Fold { class: "fold", label: t!("more-pairs"),
                        ul { {others.iter().map(rivalry)} }
                    }
                }
            }
        }
    }
}

fn rivalry(Rivalry { names, wins: [first, second], draws }: &Rivalry) -> Element {
    let [first_name, second_name] = Seat::ALL.map(|seat| player(&names[seat], seat));
    rsx! {
        li {
            span { "{first_name} " }
            strong { "{first} – {second}" }
            span { " {second_name} " }
            if *draws > 0 {
                small { class: "dim", {t!("rivalry-draws", draws = *draws)} }
            }
        }
    }
}
