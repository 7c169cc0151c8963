//! What can be done with the position shown, and with its tree.

use dioxus::prelude::*;

use super::address;
use super::kept::KeptSheet;
use super::save::SaveSheet;
use crate::game::{Disc, Game};
use crate::platform;
use crate::platform::page::{self, Command};
use crate::state::{Choices, Mode, Subject};
use crate::study::analysis::{AnalysisEvent, AnalysisModel};
use crate::ui::app::driver::use_driver;
use crate::ui::app::model::Held;
use crate::ui::app::route::{self, Route};
use crate::ui::controls::icon::Glyph;
use crate::ui::controls::{Button, Check, Dialog, ShareSheet};
use crate::ui::new_game::NewGameSheet;
use crate::ui::words::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    More,
    ConfirmDelete,
    Save,
    Kept,
    Share,
    PlayOn,
}

#[component]
pub fn OpenSheet(
    sheet: Signal<Option<Sheet>>,
    board: Held<AnalysisModel>,
    subject: Subject,
    on_saved: EventHandler<Subject>,
) -> Element {
    let driver = use_driver();
    let model = board.read();
    let shown = model.shown().clone();
    let on_close = move |()| sheet.set(None);
    let open = move |next| move |()| sheet.set(Some(next));
    match sheet() {
        None => rsx! {},
        Some(Sheet::More) => rsx! {
            Dialog { title: t!("analysis-board"), on_close,
                div { class: "menu",
                    Button {
                        label: t!("analysis-promote"),
                        glyph: Glyph::Up,
                        disabled: !model.can_promote(),
                        on_press: move |()| {
                            board.send(AnalysisEvent::Promote);
                            sheet.set(None);
                        },
                    }
                    Button {
                        label: t!(if model.can_go_back() { "analysis-delete" } else { "analysis-delete-all" }),
                        glyph: Glyph::Bin,
                        disabled: !model.can_delete(),
                        on_press: open(Sheet::ConfirmDelete),
                    }
                    Button {
                        label: t!("set-up"),
                        glyph: Glyph::Pencil,
                        on_press: move |()| route::go(Route::SetUp(shown.to_string())),
                    }
                    Button {
                        label: t!("analysis-save"),
                        glyph: Glyph::Save,
                        disabled: model.tree().is_empty(),
                        on_press: open(Sheet::Save),
                    }
                    Button {
                        label: t!("analysis-open"),
                        glyph: Glyph::Book,
                        on_press: open(Sheet::Kept),
                    }
                }
            }
        },
        Some(Sheet::ConfirmDelete) => rsx! {
            Check {
                title: t!("analysis-delete-title", moves = model.tree().size_from(&shown)),
                consequence: t!("analysis-delete-consequence"),
                confirm: t!("delete"),
                decline: t!("keep-it"),
                on_confirm: move |()| board.send(AnalysisEvent::Delete),
                on_close,
            }
        },
        Some(Sheet::Save) => rsx! {
            SaveSheet { subject, shown: model.shown().clone(), on_saved, on_close }
        },
        Some(Sheet::Kept) => rsx! {
            KeptSheet { current: subject, on_close }
        },
        Some(Sheet::Share) => rsx! {
            ShareSheet { title: t!("share-position"), offers: offers(&shown, model.circumstances().preset), on_close,
                Button {
                    label: t!("share-picture"),
                    glyph: Glyph::Picture,
                    on_press: move |()| page::send(&Command::SharePicture(shown.to_string())),
                }
            }
        },
        Some(Sheet::PlayOn) => rsx! {
            NewGameSheet {
                title: t!("play-on"),
                initial: playing(model.circumstances().learner.unwrap_or(shown.position().turn()), driver.state().choices.clone()),
                from: shown,
                on_close,
            }
        },
    }
}

fn offers(shown: &Game, preset: usize) -> Vec<(String, String)> {
    let address = match preset {
        0 => shown.to_string(),
        _ => address::of(&Subject::Position(shown.prefix(preset)), shown),
    };
    let link = platform::site_address()
        .map(|site| (t!("share-link"), format!("{site}#{}", Route::Analysis(address))));
    link.into_iter().chain([(t!("share-moves"), shown.to_string())]).collect()
}

fn playing(disc: Disc, last: Choices) -> Choices {
    Choices { mode: Mode::Computer, colour: disc.into(), ..last }
}
