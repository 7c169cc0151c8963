use dioxus::prelude::*;

use crate::platform;
use crate::state::{Action, Letter, LinkAction, LinkGame};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Route};
use crate::ui::controls::{Button, Check, Dialog, ShareSheet};
use crate::ui::new_game::NameField;
use crate::ui::words::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Send,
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
        Some(Sheet::Send) => {
            let link = format!("{}{}", Letter::MARK, game.letter());
            let text = match platform::site_address() {
                Some(site) => site + &link,
                None => format!("{} {link}", t!("link-without-site")),
            };
            rsx! {
                ShareSheet { title: t!("send-move"), offers: vec![(t!("share"), text)], offers_copy: true, on_close }
            }
        }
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
