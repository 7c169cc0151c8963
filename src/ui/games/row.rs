use std::rc::Rc;

use dioxus::prelude::*;

use crate::game::Disc;
use crate::state::{Ending, Round, Seat, Trace};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route};
use crate::ui::board::Thumbnail;
use crate::ui::controls::IconButton;
use crate::ui::controls::icon::Glyph;
use crate::ui::words::calendar::{date, day_played};
use crate::ui::words::discs::{Discs, use_discs};
use crate::ui::words::names::{name, pairing};
use crate::ui::words::{list, practice, t};

/// `is_resumed` if the player has just come back from its review.
#[component]
pub fn GameRow(
    round: ReadSignal<Rc<Round>>,
    is_resumed: bool,
    on_delete: EventHandler<Trace>,
) -> Element {
    let driver = use_driver();
    let (discs, round) = (use_discs(move || Discs::of(&round.read())), round());
    let result = match round.winner() {
        None => t!("draw"),
        Some(seat) if round.is_shared() => t!("result-player-won", name = name(&round, seat)),
        Some(Seat::First) => t!("result-won"),
        Some(Seat::Second) => t!("result-lost"),
    };
    let notes = [
        (matches!(round.ending(), Some(Ending::Time { .. })), "won-on-time"),
        (round.aids.hint, "used-hints"),
        (round.aids.warning, "used-warnings"),
        (round.aids.undo, "used-undo"),
        (round.was_taken_up(), "played-on"),
    ];
    let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| t!(id));
    let counted = round.first_ending.as_ref().filter(|(moves, _)| *moves != round.moves);
    let counted = counted.and_then(|_| practice::counted_as(&round));
    let facts = list([date(day_played(driver, &round))].into_iter().chain(notes).chain(counted));
    let trace = round.trace();
    rsx! {
        li { class: "card entry", "data-resume": is_resumed.then_some(""), "data-black": discs.word(Disc::Black), "data-white": discs.word(Disc::White),
            Link { to: Route::review_of(&round),
                Thumbnail { position: round.moves.position() }
                span { class: "entry-text",
                    strong { {result} }
                    span { {pairing(&round)} }
                    small { class: "dim", {facts} }
                }
            }
            IconButton { label: t!("delete-game"), glyph: Glyph::Bin, on_press: move |()| on_delete(trace) }
        }
    }
}
