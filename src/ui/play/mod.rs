//! The Play screen.

mod actions;
mod advice;
mod cards;
mod celebration;
mod link_due;
mod outcome;
mod person;
mod sheets;
mod status;
mod ticker;
mod verdict;

use dioxus::prelude::*;

use self::actions::Actions;
use self::advice::use_advice;
use self::cards::SeatCard;
use self::celebration::Celebration;
use self::link_due::LinkDue;
use self::sheets::{OpenSheet, Sheet};
use self::status::Status;
use self::ticker::use_ticker;
use self::verdict::use_verdict;
use crate::game::tree::Tree;
use crate::game::{Column, Game};
use crate::state::{Action, Choices, Effect, Mode, Seat};
use crate::ui::app::driver::{Driver, use_driver};
use crate::ui::board::Board;
use crate::ui::new_game::level_offer::LevelOffer;
use crate::ui::stage::move_list::MoveList;
use crate::ui::today::morning::TodayOffer;
use crate::ui::words::calendar::today;
use crate::ui::words::t;

#[component]
pub fn PlayScreen() -> Element {
    let driver = use_driver();
    let mut sheet = use_signal(|| None);
    let (advice, ask_for_advice) = use_advice(driver);
    let mut refused = use_refusal(driver, advice.sentence.clone());
    let ticker = use_ticker(driver);
    let (round, table) = (driver.state().round.clone(), driver.state().choices.table.clone());
    let (is_over, is_paused, mover) =
        (round.is_over(), ticker.is_paused(), round.seat_of(round.turn()));
    let is_face_to_face = round.is_shared() && table.is_face_to_face;
    let is_advised = advice.sentence.is_some();
    let is_newcomer = driver.is_first_launch()
        && driver.state().links.is_empty()
        && !driver.state().offers_today(today(driver));

    // A pause hides the discs from screen readers and the list of moves too.
    let shown = if is_paused { Game::default() } else { round.moves.clone() };
    let told = use_verdict(&round);
    let mut marks = [advice.marks, told.marks.clone()].concat();
    if round.is_shared() && !is_over && marks.is_empty() && advice.line.is_none() {
        marks = table.people[mover].help.marks(shown.position());
    }
    let drop = move |column| {
        if advice.takes_drop.call(column) {
            return refused.set(None);
        }
        let effect = ticker.send(Action::Drop(column));
        refused.set((effect == Some(Effect::ColumnFull(column))).then_some(column));
    };
    let on_edit = move |seat| sheet.set(Some(Sheet::Person(seat)));

    rsx! {
        div {
            class: "stage play",
            class: if is_face_to_face { "face-to-face" },
            class: if mover == Seat::Second { "far-turn" },
            class: if is_paused { "paused" },
            class: if is_over { "over" },
            class: if is_advised { "advised" },
            h1 { class: "unseen", tabindex: -1, {t!("app-name")} }
            div { class: "cards", class: if is_face_to_face { "far" },
                if !is_face_to_face {
                    SeatCard { seat: Seat::First, is_paused, on_edit }
                }
                SeatCard { seat: Seat::Second, faces: is_face_to_face, is_paused, on_edit }
            }
            div { class: "status",
                Status { heading: advice.heading, advice: advice.sentence, refused: refused(), is_paused, told }
                if is_over && round.strength().is_some() {
                    LevelOffer {}
                }
                if !is_over && is_newcomer {
                    Invite {}
                } else if !is_over && !round.is_shared() && !is_advised && refused().is_none() {
                    LinkDue {}
                    TodayOffer {}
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
                    SeatCard { seat: Seat::First, faces: true, is_paused, on_edit }
                }
            }
            div { class: "actions",
                if let Some(buttons) = advice.buttons {
                    {buttons}
                } else {
                    Actions { ticker, offers_line: advice.offers_line, sheet, on_hint: ask_for_advice }
                }
            }
        }
        Celebration {}
        OpenSheet { sheet }
    }
}

/// Shows a newcomer that two can play.
#[component]
fn Invite() -> Element {
    let driver = use_driver();
    let accept = move |_| {
        let usual = driver.state().choices.clone();
        driver.tell(Action::NewGame(Choices { mode: Mode::Friend, ..usual }));
    };
    rsx! {
        button { class: "invite", onclick: accept,
            span { class: "chip black" }
            span { class: "chip white" }
            span { {t!("invite-friend")} }
        }
    }
}

/// The full column that was last tried, until the board or the coach's words change.
fn use_refusal(driver: Driver, advice: Option<String>) -> Signal<Option<Column>> {
    let trace = use_memo(move || driver.state().round.trace());
    let mut refused = use_signal(|| None);
    use_effect(use_reactive(&advice, move |_| {
        trace.read();
        refused.set(None);
    }));
    refused
}
