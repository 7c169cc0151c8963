//! How the player is doing against the computer.

use dioxus::prelude::*;

use crate::solver::Level;
use crate::state::Tally;
use crate::ui::driver::use_driver;
use crate::ui::words::t;

#[component]
pub fn Record() -> Element {
    let driver = use_driver();
    let state = driver.state();
    let games = state.past_games();
    let tallies = Level::ALL.iter().map(|&level| (level, Tally::of(level, &games)));
    let played: Vec<_> = tallies.filter(|(_, tally)| *tally != Tally::default()).collect();
    rsx! {
        if !played.is_empty() {
            ul { class: "card tallies",
                for (level, tally) in played {
                    li {
                        h2 { {t!("level", level = level.name())} }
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
