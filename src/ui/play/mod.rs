//! The Play screen.

mod advice;
mod cards;
mod new_game;
mod players;
mod status;

use dioxus::prelude::*;

use self::advice::use_advice;
pub use self::cards::name_in;
use self::cards::{Cards, name};
pub use self::new_game::NewGameSheet;
use self::players::PlayersSheet;
use self::status::Status;
use super::board::Board;
use super::controls::{Button, Check};
use super::driver::{Driver, use_driver};
use super::icon::Glyph;
use super::level_offer::LevelOffer;
use super::route::{self, Route};
use super::words::t;
use crate::game::Column;
use crate::platform;
use crate::state::{Action, Effect};

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    NewGame,
    ConfirmResign,
    Players,
}

#[component]
pub fn PlayScreen() -> Element {
    let driver = use_driver();
    let mut sheet = use_signal(|| None);
    let (advice, ask_for_advice) = use_advice(driver);
    let mut refused = use_refusal(driver);
    let round = driver.state().round.clone();
    let is_over = round.ending().is_some();
    let drop = move |column| {
        let effects = driver.send(Action::Drop(column));
        refused.set(effects.contains(&Effect::ColumnFull(column)).then_some(column));
    };
    let mut hint = move || {
        refused.set(None);
        ask_for_advice(());
    };
    let review = Route::Game(round.game().to_string());
    rsx! {
        div { class: "stage play",
            h1 { class: "unseen", tabindex: -1, {t!("app-name")} }
            Cards { on_edit: move |()| sheet.set(Some(Sheet::Players)) }
            div { class: "status",
                Status { advice: advice.sentence, refused: refused() }
                if is_over && round.level().is_some() {
                    LevelOffer { terse: true }
                }
            }
            div { class: "board-space",
                Board {
                    game: round.game().clone(),
                    open: round.awaits_person(),
                    marks: advice.marks,
                    on_drop: drop,
                }
            }
            div { class: "actions",
                Button {
                    label: t!("undo"),
                    glyph: Glyph::Undo,
                    shortcut: "U",
                    disabled: !round.can_undo(),
                    on_press: move |()| driver.tell(Action::Undo),
                }
                Button {
                    label: t!(if is_over { "review" } else { "hint" }),
                    other_label: t!(if is_over { "hint" } else { "review" }),
                    glyph: if is_over { Glyph::Chart } else { Glyph::Bulb },
                    shortcut: (!is_over).then_some("H"),
                    disabled: round.question().is_some(),
                    guarded: true,
                    on_press: move |()| if is_over { route::go(review.clone()) } else { hint() },
                }
                Button {
                    label: t!(if is_over { "rematch" } else { "resign" }),
                    other_label: t!(if is_over { "resign" } else { "rematch" }),
                    glyph: if is_over { Glyph::Rematch } else { Glyph::Flag },
                    primary: is_over,
                    guarded: true,
                    on_press: move |()| match is_over {
                        true => driver.tell(Action::Rematch(platform::occasion())),
                        false => sheet.set(Some(Sheet::ConfirmResign)),
                    },
                }
                Button {
                    label: t!("new-game"),
                    glyph: Glyph::Plus,
                    shortcut: "N",
                    on_press: move |()| sheet.set(Some(Sheet::NewGame)),
                }
            }
        }
        OpenSheet { sheet }
    }
}

/// The full column that was last tried, until the round changes.
fn use_refusal(driver: Driver) -> Signal<Option<Column>> {
    let round = use_memo(move || driver.state().round.clone());
    let mut refused = use_signal(|| None);
    use_effect(move || {
        round.read();
        refused.set(None);
    });
    refused
}

#[component]
fn OpenSheet(sheet: Signal<Option<Sheet>>) -> Element {
    let driver = use_driver();
    let on_close = move |()| sheet.set(None);
    use_effect(move || {
        // The computer's move can end the round while the player is still deciding.
        if driver.state().round.ending().is_some() && sheet() == Some(Sheet::ConfirmResign) {
            sheet.set(None);
        }
    });
    match sheet() {
        None => rsx! {},
        Some(Sheet::Players) => rsx! {
            PlayersSheet { on_close }
        },
        Some(Sheet::NewGame) => rsx! {
            NewGameSheet {
                title: t!("new-game"),
                initial: driver.state().choices,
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
                    on_confirm: move |()| driver.tell(Action::Resign),
                    on_close,
                }
            }
        }
    }
}
