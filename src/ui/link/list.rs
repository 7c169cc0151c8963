use dioxus::prelude::*;

use super::turn;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route};
use crate::ui::board::Thumbnail;
use crate::ui::words::calendar::{date, day_played};
use crate::ui::words::names::pairing;
use crate::ui::words::t;

/// The games by link that are under way. Those that wait for this player come first.
#[component]
pub fn LinkGames() -> Element {
    let driver = use_driver();
    let links = driver.state().links.clone();
    let live =
        |is_due| links.iter().filter(move |game| !game.is_finished() && game.is_due() == is_due);
    let games: Vec<_> = live(true).chain(live(false)).collect();
    rsx! {
        if !games.is_empty() {
            h2 { {t!("link-games")} }
            ul { class: "list link-games",
                for game in games {
                    li { class: "card entry", class: if game.is_due() { "due" },
                        Link { to: Route::Link(game.number()),
                            Thumbnail { position: game.round.moves.position() }
                            span { class: "entry-text",
                                strong { if game.is_unsent { {t!("link-ready")} } else { {turn::words(game).0} } }
                                span { {pairing(&game.round)} }
                                small { class: "dim", {date(day_played(driver, &game.round))} }
                            }
                        }
                    }
                }
            }
        }
    }
}
