//! The Play screen.

mod cards;
mod new_game;
mod players;
mod status;

use dioxus::prelude::*;

pub use self::cards::name_in;
use self::cards::{Cards, name};
pub use self::new_game::NewGameSheet;
use self::players::PlayersSheet;
use self::status::Status;
use super::board::Board;
use super::coaching::{advice, lit_by};
use super::controls::{Button, Check};
use super::driver::{Driver, use_driver};
use super::games::LevelOffer;
use super::icon::Glyph;
use super::route::{self, Route};
use super::task::use_task;
use super::words::t;
use crate::coach::Hint;
use crate::platform;
use crate::state::Action;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    NewGame,
    ConfirmResign,
    Players,
}

#[derive(Clone, Copy, PartialEq)]
enum Help {
    None,
    Wanted,
    Given(Hint),
}

#[component]
pub fn PlayScreen() -> Element {
    let driver = use_driver();
    let mut sheet = use_signal(|| None);
    let (help, ask_for_help) = use_help(driver);
    let round = driver.state().round.clone();
    let (position, is_over) = (round.game().position(), round.ending().is_some());
    let (hint, advice) = match help {
        Help::None => (None, None),
        Help::Wanted => (None, Some(t!("hint-pending"))),
        Help::Given(hint) => (Some(hint), Some(advice(position, hint))),
    };
    let review = Route::Game(round.game().to_string());
    rsx! {
        div { class: "stage play",
            h1 { class: "unseen", tabindex: -1, {t!("app-name")} }
            Cards { on_edit: move |()| sheet.set(Some(Sheet::Players)) }
            div { class: "status",
                Status { advice, refused: (driver.full_column)() }
                if is_over && round.level().is_some() {
                    LevelOffer { terse: true }
                }
            }
            div { class: "board-space",
                Board {
                    game: round.game().clone(),
                    open: round.awaits_person(),
                    lit: lit_by(position, hint),
                    best: hint.map(|hint| hint.column),
                    on_drop: move |column| driver.send(Action::Drop(column)),
                }
            }
            div { class: "actions",
                Button {
                    label: t!("undo"),
                    glyph: Glyph::Undo,
                    shortcut: "U",
                    disabled: !round.can_undo(),
                    on_press: move |()| driver.send(Action::Undo),
                }
                Button {
                    label: t!(if is_over { "review" } else { "hint" }),
                    other_label: t!(if is_over { "hint" } else { "review" }),
                    glyph: if is_over { Glyph::Chart } else { Glyph::Bulb },
                    shortcut: (!is_over).then_some("H"),
                    disabled: round.question().is_some(),
                    guarded: true,
                    on_press: move |()| if is_over { route::go(review.clone()) } else { ask_for_help(()) },
                }
                Button {
                    label: t!(if is_over { "rematch" } else { "resign" }),
                    other_label: t!(if is_over { "resign" } else { "rematch" }),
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
                    shortcut: "N",
                    on_press: move |()| sheet.set(Some(Sheet::NewGame)),
                }
            }
        }
        OpenSheet { sheet }
    }
}

/// A hint belongs to one turn of one round. It goes with that turn, and its search stops.
fn use_help(driver: Driver) -> (Help, Callback) {
    let turn = use_memo(move || {
        let round = &driver.state().round;
        round.awaits_person().then(|| (round.id(), round.game().clone()))
    });
    let mut asked = use_signal(|| None);
    let mut answer = use_signal(|| None);
    use_task(move || async move {
        answer.set(None);
        match asked() {
            Some((id, game)) if turn() == Some((id, Clone::clone(&game))) => {
                answer.set(driver.hint(game).await);
                driver.send(Action::Hinted);
            }
            Some(_) => asked.set(None),
            None => {}
        }
    });
    let is_current = asked.read().is_some() && *asked.read() == *turn.read();
    let help = if is_current { answer().map_or(Help::Wanted, Help::Given) } else { Help::None };
    (
        help,
        use_callback(move |()| {
            if !is_current {
                asked.set(turn())
            }
        }),
    )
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
                    on_confirm: move |()| driver.send(Action::Resign),
                    on_close,
                }
            }
        }
    }
}
