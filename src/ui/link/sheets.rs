use dioxus::prelude::*;

use super::message::message;
use crate::platform::page::{self, Command, Report};
use crate::platform::{self, Shared};
use crate::state::{Action, Letter, LinkAction, LinkGame};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Route};
use crate::ui::app::task::use_reports;
use crate::ui::controls::{Button, Check, Dialog, ShareSheet};
use crate::ui::new_game::NameField;
use crate::ui::words::{colour, t};

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    CopyByHand,
    MoveToApp,
    ConfirmResign,
    Edit,
    ConfirmRemove,
}

#[component]
pub fn OpenSheet(game: LinkGame, sheet: Signal<Option<Sheet>>) -> Element {
    let (driver, number) = (use_driver(), game.number());
    let act = move |action| driver.tell(Action::InLink(number, action));
    let on_close = move |()| sheet.set(None);
    match sheet() {
        None => rsx! {},
        Some(Sheet::CopyByHand) => rsx! {
            ShareSheet { title: t!("send-move"), offers: vec![(t!("share"), message(&game))], offers_copy: true, on_close,
                p { class: "dim", {t!("link-copy-by-hand")} }
            }
        },
        Some(Sheet::MoveToApp) => rsx! {
            MoveToApp { link: format!("{}{}", Letter::MARK, game.letter_to_self()), on_close }
        },
        Some(Sheet::ConfirmResign) => rsx! {
            Check {
                title: t!("resign-title"),
                consequence: t!("link-resign"),
                confirm: t!("resign"),
                decline: t!("keep-playing"),
                on_confirm: move |()| act(LinkAction::Resign),
                on_close,
            }
        },
        Some(Sheet::Edit) => rsx! {
            Dialog { title: t!("link-edit"), on_close,
                NameField { label: t!("friend-name"), is_labelled: true, name: game.friend(), on_change: move |name| act(LinkAction::Rename(name)) }
                if game.round.moves.moves().len() <= LinkGame::GREETING_MOVES {
                    NameField { label: t!("link-own-name"), is_labelled: true, name: game.own_name.clone(), on_change: move |name| act(LinkAction::NameSelf(name)) }
                }
                Button {
                    label: t!("link-swap-sides", colour = colour(game.round.first_seat.other())),
                    disabled: game.is_unsent(),
                    once: true,
                    on_press: move |()| act(LinkAction::SwapSides),
                }
                if platform::app_address().is_some() {
                    Button { label: t!("link-to-app"), disabled: game.is_unsent(), on_press: move |()| sheet.set(Some(Sheet::MoveToApp)) }
                }
                Button { label: t!("delete-game"), on_press: move |()| sheet.set(Some(Sheet::ConfirmRemove)) }
                Button { label: t!("done"), primary: true, on_press: on_close }
            }
        },
        Some(Sheet::ConfirmRemove) => rsx! {
            Check {
                title: t!("delete-title"),
                consequence: t!("link-remove"),
                confirm: t!("delete"),
                decline: t!("keep-it"),
                on_confirm: move |()| {
                    act(LinkAction::Remove);
                    route::go(Route::Games);
                },
                on_close,
            }
        },
    }
}

/// A browser's tab, a home-screen app and the phone's app each keep games of their own.
#[component]
fn MoveToApp(link: String, on_close: EventHandler) -> Element {
    let mut is_copied = use_signal(|| None);
    use_reports(move |report| {
        if let Report::Shared(shared) = report {
            is_copied.set(Some(shared == Shared::Copied));
        }
    });
    let href = format!("{}{link}", platform::app_address().unwrap_or_default());
    let copy =
        move |()| page::send(&Command::Copy(platform::site_address().unwrap_or_default() + &link));
    rsx! {
        Dialog { title: t!("link-to-app"), on_close,
            p { class: "dim", {t!("link-to-app-note")} }
            div { class: "button-row",
                a { class: "button primary", href, {t!("link-open-app")} }
                Button { label: t!("copy"), on_press: copy }
            }
            p { class: "dim outcome", aria_live: "polite",
                {is_copied().map(|worked| t!(if worked { "copied" } else { "link-not-copied" }))}
            }
        }
    }
}
