use dioxus::prelude::*;

use super::person::{OwnSheet, PersonSheet};
use crate::state::{Action, Seat};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::{Button, Check, Dialog, segmented};
use crate::ui::new_game::NewGameSheet;
use crate::ui::words::names::name;
use crate::ui::words::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    NewGame,
    ConfirmResign,
    Person(Seat),
}

#[component]
pub fn OpenSheet(sheet: Signal<Option<Sheet>>) -> Element {
    let driver = use_driver();
    let on_close = move |()| sheet.set(None);
    use_effect(move || {
        // The computer's move can end the round while the player is still deciding.
        if sheet() == Some(Sheet::ConfirmResign) && driver.state().round.is_over() {
            sheet.set(None);
        }
    });
    let is_shared = driver.state().round.is_shared();
    match sheet() {
        None => rsx! {},
        Some(Sheet::Person(seat)) if is_shared => rsx! {
            PersonSheet { seat, on_close }
        },
        Some(Sheet::Person(_)) => rsx! {
            OwnSheet { on_close }
        },
        Some(Sheet::NewGame) => rsx! {
            NewGameSheet { title: t!("new-game"), initial: driver.state().choices.clone(), on_close }
        },
        Some(Sheet::ConfirmResign) if is_shared => rsx! {
            WhoResigns { on_close }
        },
        Some(Sheet::ConfirmResign) => rsx! {
            Check {
                title: t!("resign-title"),
                consequence: t!("resign-to-computer"),
                confirm: t!("resign"),
                decline: t!("keep-playing"),
                on_confirm: move |()| driver.tell(Action::Resign(Seat::First)),
                on_close,
            }
        },
    }
}

#[component]
fn WhoResigns(on_close: EventHandler) -> Element {
    let driver = use_driver();
    let round = &driver.state().round;
    let mut resigner = use_signal(|| round.seat_of(round.turn()));
    let [loser, winner] = [resigner(), resigner().other()].map(|seat| name(round, seat));
    rsx! {
        Dialog { title: t!("resign-title"), on_close,
            {segmented("who-resigns", &Seat::ALL, resigner(), |seat| name(round, seat).into(), move |seat| resigner.set(seat))}
            p { class: "dim", aria_live: "polite", {t!("resign-to-friend", loser = loser, winner = winner)} }
            div { class: "button-row",
                Button { label: t!("keep-playing"), on_press: on_close }
                Button { label: t!("resign"), primary: true, on_press: move |()| driver.tell(Action::Resign(resigner())) }
            }
        }
    }
}
