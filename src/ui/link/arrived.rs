//! Takes in the links that have arrived, and says what came of them.

use dioxus::prelude::*;

use super::screen::{LinkScreen, RefusedLink};
use crate::state::{Action, Effect, Letter, LetterFault, Reception};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Link, Route};
use crate::ui::controls::Button;
use crate::ui::words::discs::{Discs, use_discs};
use crate::ui::words::{colour, t};

type Received = Vec<(Letter, Reception)>;

#[component]
pub fn LetterScreen(text: String) -> Element {
    let driver = use_driver();
    let letters: Vec<_> = text.split(Letter::MARK).map(str::parse::<Letter>).collect();
    let damage = letters.iter().find_map(|letter| letter.as_ref().err().copied());
    let mut received = use_signal(|| None::<Received>);
    let receive = use_callback(move |insisted: Option<u32>| {
        let take = |letter: &Letter| {
            let is_insisted = insisted == Some(letter.number);
            let action = if is_insisted { Action::ReceiveAnyway } else { Action::Receive };
            let Effect::Received(reception) = driver.send(action(letter.clone()))? else {
                return None;
            };
            Some((letter.clone(), reception))
        };
        let outcomes: Received = letters.iter().flatten().filter_map(take).collect();
        if outcomes.len() > 1 && outcomes.iter().all(|(_, reception)| is_taken(*reception)) {
            route::replace(Route::Games);
        }
        received.set(Some(outcomes));
    });
    use_effect(move || receive(None));

    let Some(received) = received() else { return rsx! {} };
    let has_news = received.iter().any(|(_, reception)| *reception == Reception::News);
    let refused = received.iter().find(|(_, reception)| !is_taken(*reception));
    match (refused.or(received.first()).cloned(), damage.filter(|_| !has_news)) {
        (_, Some(LetterFault::Altered)) => rsx! { RefusedLink { text: t!("link-altered") } },
        (_, Some(LetterFault::CutShort)) | (None, _) => {
            rsx! { RefusedLink { text: t!("link-cut-short") } }
        }
        (Some((letter, reception)), None) if is_taken(reception) => {
            let is_old =
                driver.state_now().link(letter.number).is_some_and(|game| game.is_past(&letter));
            rsx! { LinkScreen { number: letter.number, is_old } }
        }
        (Some((Letter { number, .. }, reception)), None) => rsx! {
            Clash { key: "{number}", number, reception, on_insist: move |()| receive(Some(number)) }
        },
    }
}

fn is_taken(reception: Reception) -> bool {
    matches!(reception, Reception::News | Reception::Old)
}

/// Why a sound link was not taken, and what the player can do about that.
#[component]
fn Clash(number: u32, reception: Reception, on_insist: EventHandler) -> Element {
    let driver = use_driver();
    use_discs(move || {
        driver.state().link(number).map(|game| Discs::of(&game.round)).unwrap_or_default()
    });
    let guessed = driver
        .state()
        .link(number)
        .filter(|game| game.is_seat_guessed)
        .map(|game| game.round.first_seat);
    let (text, way_out) = match (reception, guessed) {
        (Reception::Deleted, _) => (t!("link-deleted"), Some(t!("link-bring-back"))),
        (Reception::NotMadeHere, Some(own)) => (
            t!("link-which-side", colour = colour(own)),
            Some(t!("link-other-side", colour = colour(own.other()))),
        ),
        (Reception::NotMadeHere, None) => (t!("link-not-made-here"), None),
        _ => (t!("link-contradicts"), None),
    };
    let class = if way_out.is_some() { "button" } else { "button primary" };
    rsx! {
        RefusedLink { text,
            if let Some(label) = way_out {
                Button { label, primary: true, on_press: on_insist }
            }
            if reception != Reception::Deleted {
                Link { to: Route::Link(number), class, {t!("link-open-own")} }
            }
        }
    }
}
