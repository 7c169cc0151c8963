//! The Play screen.

mod cards;
mod new_game;
mod players;
mod status;

use dioxus::prelude::*;

use self::cards::{Cards, name};
use self::new_game::NewGameSheet;
use self::players::PlayersSheet;
use self::status::Status;
use super::board::Board;
use super::controls::{Button, Check};
use super::driver::use_driver;
use super::icon::Glyph;
use super::words::t;
use crate::platform;
use crate::state::{Action, Choices};

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    NewGame,
    ConfirmRestart(Choices),
    ConfirmResign,
    Players,
}

#[component]
pub fn PlayScreen() -> Element {
    let driver = use_driver();
    let mut sheet = use_signal(|| None);
    let round = driver.state().round.clone();
    let is_over = round.ending().is_some();
    rsx! {
        div { class: "stage play",
            h1 { class: "unseen", tabindex: -1, {t!("app-name")} }
            Cards { on_edit: move |()| sheet.set(Some(Sheet::Players)) }
            Status {}
            div { class: "board-space",
                Board {
                    game: round.game().clone(),
                    open: round.awaits_person(),
                    on_drop: move |column| driver.send(Action::Drop(column)),
                }
            }
            div { class: "actions",
                Button {
                    label: t!("undo"),
                    glyph: Glyph::Undo,
                    disabled: !round.can_undo(),
                    on_press: move |()| driver.send(Action::Undo),
                }
                Button {
                    label: t!(if is_over { "rematch" } else { "resign" }),
                    glyph: if is_over { Glyph::Rematch } else { Glyph::Flag },
                    primary: is_over,
                    guarded: true,
                    on_press: move |()| match is_over {
                        true => driver.send(Action::Rematch(platform::occasion())),
                        false => sheet.set(Some(Sheet::ConfirmResign)),
                    },
                }
                Button {
                    label: t!("new-game"),
                    glyph: Glyph::Plus,
                    on_press: move |()| sheet.set(Some(Sheet::NewGame)),
                }
            }
        }
        OpenSheet { sheet }
    }
}

#[component]
fn OpenSheet(sheet: Signal<Option<Sheet>>) -> Element {
    let driver = use_driver();
    let on_close = move |()| sheet.set(None);
    let start = move |choices| driver.send(Action::NewGame(choices, platform::occasion()));
    use_effect(move || {
        // The computer's move can end the round while the player is still deciding.
        if driver.state().round.ending().is_some() && sheet() == Some(Sheet::ConfirmResign) {
            sheet.set(None);
        }
    });
    match sheet() {
        None => rsx! {},
        Some(Sheet::Players) => rsx! { PlayersSheet { on_close } },
        Some(Sheet::NewGame) => rsx! {
            NewGameSheet {
                on_close,
                on_start: move |choices| {
                    let must_ask = driver.state().round.is_under_way();
                    sheet.set(must_ask.then_some(Sheet::ConfirmRestart(choices)));
                    if !must_ask {
                        start(choices);
                    }
                },
            }
        },
        Some(Sheet::ConfirmRestart(choices)) => rsx! {
            Check {
                title: t!("restart-title"),
                consequence: t!("restart-consequence"),
                confirm: t!("restart-confirm"),
                decline: t!("keep-playing"),
                on_confirm: move |()| start(choices),
                on_close,
            }
        },
        Some(Sheet::ConfirmResign) => {
            let state = driver.state();
            let loser = state.round.resigner();
            let [loser, winner] =
                [loser, loser.other()].map(|disc| name(&state, state.round.seat_of(disc)));
            rsx! {
                Check {
                    title: t!("resign-title"),
                    consequence: match state.round.level() {
                        Some(_) => t!("resign-to-computer"),
                        None => t!("resign-to-friend", loser = loser, winner = winner),
                    },
                    confirm: t!("resign"),
                    decline: t!("keep-playing"),
                    on_confirm: move |()| driver.send(Action::Resign),
                    on_close,
                }
            }
        }
    }
}
