use dioxus::prelude::*;

use crate::game::Disc;
use crate::state::{PastGame, PastGameRef, RoundId, Seat};
use crate::ui::board::Thumbnail;
use crate::ui::calendar::{date, day_of};
use crate::ui::controls::IconButton;
use crate::ui::driver::use_driver;
use crate::ui::icon::Glyph;
use crate::ui::play::name_in;
use crate::ui::route::{Link, Route};
use crate::ui::words::{colour, list, t};

/// Who played whom.
pub fn pairing(game @ (round, _): PastGameRef) -> String {
    let [black, white] = Disc::ALL.map(|disc| name_in(game, round.seat_of(disc)));
    match round.level() {
        Some(level) => t!(
            "pairing-computer",
            colour = colour(round.disc_of(Seat::First)),
            level = level.name()
        ),
        None => t!("pairing-friends", black = black, white = white),
    }
}

#[component]
pub fn Row(game: PastGame, on_delete: EventHandler<RoundId>) -> Element {
    let driver = use_driver();
    let PastGame { round, names } = &game;
    let result = match (round.winner(), round.level()) {
        (None, _) => t!("draw"),
        (Some(Seat::First), Some(_)) => t!("result-won"),
        (Some(Seat::Second), Some(_)) => t!("result-lost"),
        (Some(seat), None) => t!("result-player-won", name = name_in((round, names), seat)),
    };
    let date = date(day_of(driver, round.started()));
    let aids = [
        (round.help().hint, "used-hints"),
        (round.help().undo, "used-undo"),
        (round.was_taken_up(), "taken-up"),
    ];
    let facts = list(
        [date].into_iter().chain(aids.into_iter().filter(|(used, _)| *used).map(|(_, id)| t!(id))),
    );
    let id = round.id();
    rsx! {
        li { class: "card entry",
            Link {
                to: Route::Round(round.game().to_string(), id),
                Thumbnail { position: round.game().position() }
                span { class: "entry-text",
                    strong { {result} }
                    span { {pairing((round, names))} }
                    small { class: "dim", {facts} }
                }
            }
            IconButton {
                label: t!("delete-game"),
                glyph: Glyph::Bin,
                on_press: move |()| on_delete(id),
            }
        }
    }
}
