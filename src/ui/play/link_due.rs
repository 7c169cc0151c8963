//! A quiet word on Play that games by link are waiting for this player.

use dioxus::prelude::*;

use crate::state::Seat;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route};
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::words::names::name;
use crate::ui::words::t;

#[component]
pub fn LinkDue() -> Element {
    let links = use_driver().state().links.clone();
    let due: Vec<_> = links.iter().filter(|game| game.is_due()).collect();
    let (to, label) = match due[..] {
        [] => return rsx! {},
        [game] if game.has_been_exchanged() => {
            (Route::Link(game.number()), t!("link-due", name = name(&game.round, Seat::Second)))
        }
        [game] => (Route::Link(game.number()), t!("links-due", games = 1_usize)),
        _ => (Route::Games, t!("links-due", games = due.len())),
    };
    rsx! {
        Link { to, class: "invite link-due",
            Icon { glyph: Glyph::Link }
            span { {label} }
        }
    }
}
