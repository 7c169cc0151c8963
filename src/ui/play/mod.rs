//! The Play screen.

mod advice;
mod cards;
mod outcome;
mod players;
mod sheets;
mod status;
mod ticker;

use dioxus::prelude::*;

use self::advice::use_advice;
use self::cards::Card;
use self::sheets::{OpenSheet, Sheet};
use self::status::Status;
use self::ticker::use_ticker;
use super::board::Board;
use super::controls::Button;
use super::driver::{Driver, use_driver};
use super::icon::Glyph;
use super::level_offer::LevelOffer;
use super::move_list::MoveList;
use super::route::{self, Route};
use super::words::t;
use crate::game::tree::Tree;
use crate::game::{Column, Game};
use crate::state::{Action, Choices, Effect, Mode, Seat};

#[component]
pub fn PlayScreen() -> Element {
    let driver = use_driver();
    let mut sheet = use_signal(|| None);
    let (advice, ask_for_advice) = use_advice(driver);
    let mut refused = use_refusal(driver);
    let ticker = use_ticker(driver);
    let (round, table) = (driver.state().round.clone(), driver.state().choices.table.clone());
    let (is_over, is_paused, mover) =
        (round.is_over(), ticker.is_paused(), round.seat_of(round.turn()));
    let is_face_to_face = round.is_shared() && table.is_face_to_face;

    // A pause hides the discs from screen readers and the list of moves too.
    let shown = if is_paused { Game::default() } else { round.moves.clone() };
    let mut marks = advice.marks;
    if round.is_shared() && !is_over && marks.is_empty() && advice.line.is_none() {
        marks = table.help[mover].marks(shown.position());
    }
    let drop = move |column| {
        if advice.takes_drop.call(column) {
            return refused.set(None);
        }
        let effect = ticker.send(Action::Drop(column));
        refused.set((effect == Some(Effect::ColumnFull(column))).then_some(column));
    };
    let on_edit = move |()| sheet.set(Some(Sheet::Players));

    let review = Route::Round(round.moves.to_string(), round.id);
    let (second_label, second_glyph) = match (is_over, &round.clock) {
        (true, _) => ("review", Glyph::Chart),
        (false, None) if advice.offers_line => ("show-me", Glyph::Eye),
        (false, None) => ("hint", Glyph::Bulb),
        (false, Some(_)) if is_paused => ("resume", Glyph::Play),
        (false, Some(_)) => ("pause", Glyph::Pause),
    };
    let has_clock = round.clock.is_some();
    let second_action = move |()| match (is_over, has_clock) {
        (true, _) => route::go(review.clone()),
        (false, true) if is_paused => ticker.resume(),
        (false, true) => ticker.pause(),
        (false, false) => {
            refused.set(None);
            ask_for_advice(());
        }
    };
    rsx! {
        div {
            class: "stage play",
            class: if is_face_to_face { "face-to-face" },
            class: if mover == Seat::Second { "far-turn" },
            class: if is_paused { "paused" },
            h1 { class: "unseen", tabindex: -1, {t!("app-name")} }
            div { class: "cards", class: if is_face_to_face { "far" },
                if !is_face_to_face {
                    Card { seat: Seat::First, on_edit }
                }
                Card { seat: Seat::Second, faces: is_face_to_face, on_edit }
            }
            div { class: "status",
                Status { heading: advice.heading, advice: advice.sentence, refused: refused(), is_paused }
                if is_over && round.strength().is_some() {
                    LevelOffer {}
                } else {
                    Invite {}
                }
            }
            MoveList { tree: Tree::from(&shown), at: shown.clone() }
            div { class: "board-space",
                Board {
                    open: round.awaits_person() && !is_paused && advice.line.is_none(),
                    game: advice.line.unwrap_or(shown),
                    marks,
                    on_drop: drop,
                }
            }
            if is_face_to_face {
                div { class: "cards near",
                    Card { seat: Seat::First, faces: true, on_edit }
                }
            }
            div { class: "actions",
                if let Some(buttons) = advice.buttons {
                    {buttons}
                } else {
                    Button {
                        label: t!("undo"),
                        glyph: Glyph::Undo,
                        shortcut: "U",
                        once: true,
                        disabled: !round.can_undo(),
                        on_press: move |()| _ = ticker.send(Action::Undo),
                    }
                    Button {
                        label: t!(second_label),
                        other_label: t!(if has_clock { "resume" } else if is_over { "hint" } else { "review" }),
                        glyph: second_glyph,
                        shortcut: (!is_over && !has_clock).then_some("H"),
                        primary: is_paused,
                        disabled: round.question().is_some() || (has_clock && !is_over && !round.is_on_the_clock()),
                        guarded: true,
                        on_press: second_action,
                    }
                    Button {
                        label: t!(if is_over { "rematch" } else { "resign" }),
                        other_label: t!(if is_over { "resign" } else { "rematch" }),
                        glyph: if is_over { Glyph::Rematch } else { Glyph::Flag },
                        primary: is_over,
                        guarded: true,
                        on_press: move |()| match is_over {
                            true => driver.tell(Action::Rematch),
                            false => sheet.set(Some(Sheet::ConfirmResign)),
                        },
                    }
                    Button { label: t!("new-game"), glyph: Glyph::Plus, shortcut: "N", on_press: move |()| sheet.set(Some(Sheet::NewGame)) }
                }
            }
        }
        OpenSheet { sheet }
    }
}

/// Until a newcomer has moved or chosen anything, it shows that two can play.
#[component]
fn Invite() -> Element {
    let driver = use_driver();
    let state = driver.state();
    let is_first_launch =
        state.is_untouched() && state.library.games().next().is_none() && !state.library.is_loading;
    let accept =
        move |_| driver.tell(Action::NewGame(Choices { mode: Mode::Friend, ..Choices::default() }));
    rsx! {
        if is_first_launch {
            button { class: "invite", onclick: accept,
                span { class: "chip black" }
                span { class: "chip white" }
                span { {t!("invite-friend")} }
            }
        }
    }
}

/// The full column that was last tried, until the board changes.
fn use_refusal(driver: Driver) -> Signal<Option<Column>> {
    let course = use_memo(move || driver.state().round.course());
    let mut refused = use_signal(|| None);
    use_effect(move || {
        course.read();
        refused.set(None);
    });
    refused
}
