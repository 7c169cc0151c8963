//! The Play screen.

mod actions;
mod advice;
mod cards;
mod celebration;
mod extras;
mod link_due;
mod outcome;
mod person;
mod sheets;
mod status;
mod ticker;
mod verdict;

use dioxus::prelude::*;

use self::actions::Actions;
use self::cards::SeatCard;
pub use self::extras::EXTRAS;
use self::extras::{LaterSheet, use_coach};
use self::link_due::LinkDue;
use self::sheets::Sheet;
use self::status::Status;
use self::ticker::use_ticker;
use crate::game::tree::Tree;
use crate::game::{Column, Game};
use crate::state::{Action, Effect, Seat};
use crate::ui::app::driver::{Driver, use_driver};
use crate::ui::board::Board;
use crate::ui::stage::move_list::MoveList;
use crate::ui::today::morning::TodayOffer;
use crate::ui::words::calendar::today;
use crate::ui::words::t;

#[component]
pub fn PlayScreen() -> Element {
    let driver = use_driver();
    let mut sheet = use_signal(|| None);
    let mut wants_hint = use_signal(|| false);
    let mut refused = use_refusal(driver, wants_hint);
    let ticker = use_ticker(driver);
    let (advice, told) = use_coach(driver, wants_hint);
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
    let mut marks = [advice.marks, told.marks].concat();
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
            "data-first-launch": driver.is_first_launch().then_some(true),
            h1 { class: "unseen", tabindex: -1, {t!("app-name")} }
            div { class: "cards", class: if is_face_to_face { "far" },
                if !is_face_to_face {
                    SeatCard { seat: Seat::First, is_paused, on_edit }
                }
                SeatCard { seat: Seat::Second, faces: is_face_to_face, is_paused, on_edit }
            }
            div { class: "status",
                Status { heading: advice.heading, advice: advice.sentence, refused: refused(), is_paused, result: told.lines }
                if let Some(extras) = EXTRAS.if_here().filter(|_| is_over && round.strength().is_some()) {
                    {(extras.level_offer)()}
                }
                if !is_over && is_newcomer {
                    Invite {}
                } else if !is_face_to_face && !is_advised && refused().is_none() {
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
                    takes_any_drop: !driver.settings().warnings || round.is_shared(),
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
                    Actions { ticker, offers_line: advice.offers_line, sheet, on_hint: move |()| { refused.set(None); wants_hint.set(true) } }
                }
            }
        }
        {EXTRAS.if_here().map(|extras| (extras.celebration)())}
        LaterSheet { sheet }
    }
}

/// Shows a newcomer that two can play.
#[component]
fn Invite() -> Element {
    let driver = use_driver();
    let accept = move |_| driver.tell(Action::PlayAFriend);
    rsx! {
        button { class: "invite", onclick: accept,
            span { class: "chip black" }
            span { class: "chip white" }
            span { {t!("invite-friend")} }
        }
    }
}

/// The full column that was last tried, until the board changes or a hint is asked for. A hint that
/// is still waited for goes with its board too.
fn use_refusal(driver: Driver, mut wants_hint: Signal<bool>) -> Signal<Option<Column>> {
    let trace = use_memo(move || driver.state().round.trace());
    let mut refused = use_signal(|| None);
    use_effect(move || {
        trace.read();
        refused.set(None);
        wants_hint.set(false);
    });
    refused
}
