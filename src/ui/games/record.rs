//! The wins and losses against each level, and between each pair.

use dioxus::prelude::*;

use crate::solver::Strength;
use crate::state::{Rivalry, Seat, Tally};
use crate::ui::app::driver::use_driver;
use crate::ui::words::names::{level, player};
use crate::ui::words::t;

/// The pairs that played last are in plain view, and the rest are folded away.
const PAIRS_IN_VIEW: usize = 3;

#[component]
pub fn Record() -> Element {
    let history = use_driver().history();
    let tallies = Strength::all().map(|strength| (strength, history.tally(strength)));
    let played: Vec<_> = tallies.filter(|(_, tally)| *tally != Tally::default()).collect();
    rsx! {
        if !played.is_empty() {
            details { class: "card fold",
                summary { {t!("record-by-level")} }
                ul { class: "tallies",
                    for (strength, tally) in played {
                        li {
                            h2 { {level(strength)} }
                            dl {
                                for (label, count) in figures(tally) {
                                    div {
                                        dt { class: "dim", {t!(label)} }
                                        dd { "{count}" }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn figures(tally: Tally) -> [(&'static str, usize); 5] {
    let Tally { wins, draws, losses, streak, best_streak } = tally;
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
                    details { class: "fold",
                        summary { {t!("more-pairs")} }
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
