//! One game by link.

use dioxus::prelude::*;

use super::message::message;
use super::sheets::{OpenSheet, Sheet};
use super::turn;
use crate::game::Disc;
use crate::game::tree::Tree;
use crate::platform::{self, Shared};
use crate::state::{Action, Effect, LinkAction, LinkGame};
use crate::ui::app::arrival::PASTE;
use crate::ui::app::driver::{Driver, use_driver};
use crate::ui::app::route::{self, Route};
use crate::ui::board::Board;
use crate::ui::coaching::last_drop;
use crate::ui::controls::icon::Glyph;
use crate::ui::controls::{Button, IconButton};
use crate::ui::stage::move_list::MoveList;
use crate::ui::stage::{Blank, TopBar};
use crate::ui::words::discs::{Discs, use_discs};
use crate::ui::words::names::pairing;
use crate::ui::words::{result, t};

#[component]
pub fn RefusedLink(text: String, children: Element) -> Element {
    rsx! {
        div { class: "page",
            TopBar { up: Route::Games, title: t!("link-game") }
            div { role: "alert",
                Blank { glyph: Glyph::Link, text, {children} }
            }
        }
    }
}

/// `is_old` if it was opened by a link that is not its sender's latest.
#[component]
pub fn LinkScreen(number: u32, #[props(default)] is_old: bool) -> Element {
    let driver = use_driver();
    let discs = use_discs(move || {
        driver.state().link(number).map(|game| Discs::of(&game.round)).unwrap_or_default()
    });
    let mut sheet = use_signal(|| None);
    let mut aside = use_signal(|| is_old.then(|| t!("link-old")));
    let Some(game) = driver.state().link(number).cloned() else {
        return rsx! {
            RefusedLink { text: t!("link-unknown") }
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
    let (review, sent) = (Route::review_of(round), game.clone());
    let title = t!(if turn::is_invitation(&game) { "app-name" } else { "link-game" });
    rsx! {
        div {
            class: "stage link",
            class: if round.is_over() { "over" },
            "data-black": discs.word(Disc::Black),
            "data-white": discs.word(Disc::White),
            TopBar { up: Route::Games, title, caption: pairing(round),
                if !is_finished {
                    IconButton { label: t!("link-edit"), glyph: Glyph::Pencil, on_press: move |()| sheet.set(Some(Sheet::Edit)) }
                }
            }
            div { class: "status",
                div { class: "turn-line", role: "status", aria_live: "off",
                    div { class: "turn {result::class(round)}",
                        span { class: "unseen",
                            {last_drop(&round.moves)}
                            " "
                        }
                        p { class: "headline", {headline} }
                        p { class: "detail", {aside().unwrap_or(detail)} }
                    }
                }
                if game.is_seat_guessed {
                    button { class: "link-aside", onclick: move |_| act(LinkAction::SwapSides), {t!("link-guessed-side")} }
                } else if game.is_unsent() && game.is_greeting() && game.own_name.is_empty() {
                    button { class: "link-aside", onclick: move |_| sheet.set(Some(Sheet::Edit)), {t!("link-add-name")} }
                }
            }
            MoveList { tree: Tree::from(&round.moves), at: round.moves.clone() }
            div { class: "board-space",
                Board { game: round.moves.clone(), marks: result::marks(round), open: round.awaits_person(), takes_any_drop: true, on_drop: move |column| act(LinkAction::Drop(column)) }
            }
            div { class: "actions",
                Button {
                    label: t!(if is_finished { "review" } else { "undo" }),
                    other_label: t!(if is_finished { "undo" } else { "review" }),
                    glyph: if is_finished { Glyph::Chart } else { Glyph::Undo },
                    shortcut: (!is_finished).then_some("U"),
                    disabled: !is_finished && !game.can_undo(),
                    on_press: move |()| if is_finished { route::go(review.clone()) } else { act(LinkAction::Undo) },
                }
                Button {
                    label: t!(if is_finished { "rematch" } else { "resign" }),
                    other_label: t!(if is_finished { "resign" } else { "rematch" }),
                    glyph: if is_finished { Glyph::Rematch } else { Glyph::Flag },
                    primary: is_finished,
                    disabled: !is_finished && round.is_over(),
                    on_press: move |()| if is_finished { act(LinkAction::Rematch) } else { sheet.set(Some(Sheet::ConfirmResign)) },
                }
                Button {
                    label: t!("paste"),
                    glyph: Glyph::Paste,
                    primary: !game.is_due() && !is_finished,
                    on_press: |()| *PASTE.write() = Some(String::new()),
                }
                Button {
                    label: t!("send-move"),
                    glyph: Glyph::Send,
                    primary: game.is_unsent(),
                    disabled: !game.has_letter(),
                    once: true,
                    on_press: move |()| send(driver, &sent, aside, sheet),
                }
            }
        }
        OpenSheet { game: game.clone(), sheet }
    }
}

/// The move counts as sent from the start, since the page may not outlive the share sheet.
fn send(
    driver: Driver,
    game: &LinkGame,
    mut aside: Signal<Option<String>>,
    mut sheet: Signal<Option<Sheet>>,
) {
    let (number, unsend) = (game.number(), LinkAction::Unsend(game.round.trace(), game.unsent));
    driver.tell(Action::InLink(number, LinkAction::Send));
    aside.set(None);
    let shared = platform::share(&message(game));
    // The player may have left the screen by then.
    driver.spawn(async move {
        match shared.await {
            Shared::Sent | Shared::Unknown => {}
            Shared::Dismissed => driver.tell(Action::InLink(number, unsend)),
            Shared::Copied => {
                _ = aside.try_write().map(|mut aside| *aside = Some(t!("link-copied")))
            }
            Shared::NotCopied => {
                _ = sheet.try_write().map(|mut sheet| *sheet = Some(Sheet::CopyByHand))
            }
        }
    });
}
