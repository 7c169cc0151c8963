//! A game by link.

mod list;
mod sheets;
mod turn;

use dioxus::prelude::*;

pub use self::list::LinkGames;
use self::sheets::{OpenSheet, Sheet};
use crate::game::tree::Tree;
use crate::state::{Action, Effect, Letter, LetterFault, LinkAction, Reception};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Link, Route};
use crate::ui::board::Board;
use crate::ui::coaching::last_drop;
use crate::ui::controls::icon::Glyph;
use crate::ui::controls::{Button, IconButton};
use crate::ui::stage::move_list::MoveList;
use crate::ui::stage::{Blank, TopBar};
use crate::ui::words::names::pairing;
use crate::ui::words::result;
use crate::ui::words::t;

/// Takes in a link that has arrived, and shows its game.
#[component]
pub fn LetterScreen(text: String) -> Element {
    let driver = use_driver();
    let letter = text.parse::<Letter>();
    let mut reception = use_signal(|| None);
    let arrived = letter.clone();
    use_effect(move || {
        if let Some(Effect::Received(found)) =
            arrived.clone().ok().and_then(|letter| driver.send(Action::Receive(letter)))
        {
            reception.set(Some(found));
        }
    });
    let fault = match (letter, reception()) {
        (Err(LetterFault::CutShort), _) => t!("link-cut-short"),
        (Err(LetterFault::Altered), _) => t!("link-altered"),
        (Ok(_), None) => return rsx! {},
        (Ok(letter), Some(Reception::News | Reception::Old)) => {
            let known = driver.state_now().link(letter.number).map(|game| game.sent_moves());
            let is_old = known.is_some_and(|known| known > letter.moves.moves().len());
            return rsx! {
                LinkScreen { number: letter.number, is_old }
            };
        }
        (Ok(letter), Some(clash)) => {
            return rsx! {
                Refusal { text: t!(if clash == Reception::NotMadeHere { "link-not-made-here" } else { "link-contradicts" }),
                    Link { to: Route::Link(letter.number), class: "button primary", {t!("link-open-own")} }
                }
            };
        }
    };
    rsx! {
        Refusal { text: fault }
    }
}

#[component]
fn Refusal(text: String, children: Element) -> Element {
    rsx! {
        div { class: "page",
            TopBar { up: Route::Games, title: t!("link-game") }
            div { role: "alert",
                Blank { glyph: Glyph::Link, text, {children} }
            }
        }
    }
}

/// `is_old` if it was opened by a link from before the latest move.
#[component]
pub fn LinkScreen(number: u32, #[props(default)] is_old: bool) -> Element {
    let driver = use_driver();
    let mut sheet = use_signal(|| None);
    let mut aside = use_signal(|| is_old.then(|| t!("link-old")));
    let Some(game) = driver.state().link(number).cloned() else {
        return rsx! {
            Refusal { text: t!("link-unknown") }
        };
    };
    let mut act = move |action| {
        let effect = driver.send(Action::InLink(number, action));
        aside.set(match effect {
            Some(Effect::ColumnFull(column)) => Some(t!("column-full", column = column.number())),
            _ => None,
        });
        if let Some(Effect::LinkBegun(next)) = effect {
            route::go(Route::Link(next));
        }
    };
    let (round, is_finished) = (&game.round, game.is_finished());
    let (headline, detail) = turn::words(&game);
    let review = Route::review_of(round);
    rsx! {
        div { class: "stage link", class: if round.is_over() { "over" },
            TopBar { up: Route::Games, title: t!("link-game"), caption: pairing(round),
                if !is_finished {
                    IconButton { label: t!("link-edit"), glyph: Glyph::Pencil, on_press: move |()| sheet.set(Some(Sheet::Edit)) }
                }
            }
            div { class: "status",
                div { class: "turn-line", role: "status", aria_live: "off",
                    div { class: "turn {result::class(round)}",
                        span { class: "unseen",
                            {last_drop(&round.moves).map(|(_, spoken)| spoken)}
                            " "
                        }
                        p { class: "headline", {headline} }
                        p { class: "detail", {aside().unwrap_or(detail)} }
                    }
                }
            }
            MoveList { tree: Tree::from(&round.moves), at: round.moves.clone() }
            div { class: "board-space",
                Board { game: round.moves.clone(), open: round.awaits_person(), on_drop: move |column| act(LinkAction::Drop(column)) }
            }
            div { class: "actions",
                Button {
                    label: t!(if is_finished { "review" } else { "undo" }),
                    other_label: t!(if is_finished { "undo" } else { "review" }),
                    glyph: if is_finished { Glyph::Chart } else { Glyph::Undo },
                    shortcut: (!is_finished).then_some("U"),
                    disabled: !is_finished && !game.can_undo(),
                    guarded: true,
                    on_press: move |()| if is_finished { route::go(review.clone()) } else { act(LinkAction::Undo) },
                }
                Button {
                    label: t!(if is_finished { "rematch" } else { "resign" }),
                    other_label: t!(if is_finished { "resign" } else { "rematch" }),
                    glyph: if is_finished { Glyph::Rematch } else { Glyph::Flag },
                    primary: is_finished,
                    disabled: !is_finished && round.is_over(),
                    guarded: true,
                    on_press: move |()| if is_finished { act(LinkAction::Rematch) } else { sheet.set(Some(Sheet::ConfirmResign)) },
                }
                Button {
                    label: t!("send-move"),
                    glyph: Glyph::Send,
                    primary: game.is_unsent,
                    disabled: !game.has_letter(),
                    on_press: move |()| {
                        act(LinkAction::Send);
                        sheet.set(Some(Sheet::Send));
                    },
                }
            }
        }
        OpenSheet { game: game.clone(), sheet }
    }
}
