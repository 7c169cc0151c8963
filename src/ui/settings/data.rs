//! Backing up, restoring and erasing.

use std::rc::Rc;

use dioxus::prelude::*;
use futures_util::FutureExt;

use super::backup_file::save_backup;
use super::expiry_advice::ExpiryAdvice;
use super::import::{ImportReport, import, refusal};
use crate::platform;
use crate::platform::picker::{self, Unread};
use crate::state::{Precedence, State};
use crate::storage::Host;
use crate::storage::backup::{self, Refusal};
use crate::ui::alerts::expiry::use_expiry;
use crate::ui::app::driver::use_driver;
use crate::ui::app::task::use_task;
use crate::ui::controls::{Button, Check, PasteSheet};
use crate::ui::words::t;

/// With no list, iOS would offer the camera. A chat may hand Android a file without its type.
const FILE_TYPES: &str = "application/json,text/plain,application/octet-stream,.json,.txt";

#[derive(Clone, PartialEq)]
enum Sheet {
    Paste,
    ConfirmErase,
    ConfirmRest(Rc<State>),
}

#[component]
pub fn YourData() -> Element {
    let driver = use_driver();
    let mut sheet = use_signal(|| None);
    let mut outcome = use_signal(ImportReport::default);
    let on_close = move |()| sheet.set(None);
    // Leaving the screen must not stop the work half done.
    let mut tell =
        move |said: ImportReport| _ = outcome.try_write().map(|mut outcome| *outcome = said);
    let take = move |backup, precedence| {
        driver.spawn(async move { tell(import(driver, backup, precedence).await) });
    };
    let read_file = move |text: String| {
        driver.spawn(async move {
            match backup::read(&text, async || driver.saver.breathe().await).await {
                Ok(backup) => take(Rc::new(backup), Precedence::Device),
                Err(fault) => tell(refusal(fault).into()),
            }
        });
    };
    // The sheet stays open with the fault, so it needs the answer at once.
    let read_pasted = move |text: String| {
        let backup = backup::read(&text, async || ()).now_or_never()?;
        backup.map(|backup| take(Rc::new(backup), Precedence::Device)).map_err(refusal).err()
    };
    use_task(move || {
        picker::watch(move |file| match file {
            Ok(text) => read_file(text),
            Err(Unread::TooLarge) => tell(refusal(Refusal::TooLarge).into()),
            Err(Unread::Failed) => tell(t!("import-unreadable").into()),
        })
    });
    let export = move |()| {
        driver.spawn(async move { tell(save_backup(driver, driver.saver.export().await).into()) });
    };
    let erase = move |()| {
        driver.spawn(async move {
            tell(t!(if driver.saver.erase().await { "erased" } else { "erase-failed" }).into())
        });
    };
    let note = match (use_expiry()(), platform::IS_IN_PHONE_BACKUP) {
        (Some(_), _) => "your-data-expiry-note",
        (None, false) => "your-data-note",
        (None, true) => "your-data-phone-note",
    };
    let ImportReport { sentence, rest } = outcome();
    rsx! {
        ExpiryAdvice {}
        section { class: "card prose",
            h2 { {t!("your-data")} }
            p { class: "dim", {t!(note)} }
            div { class: "button-row",
                Button { label: t!("export"), on_press: export }
                label { class: "button",
                    input {
                        class: "file",
                        r#type: "file",
                        accept: FILE_TYPES,
                        "data-most-bytes": "{backup::MAX_BYTES}",
                        // In place of the browser's "no file selected".
                        title: t!("import"),
                    }
                    span { {t!("import")} }
                }
                Button { label: t!("import-text"), on_press: move |()| sheet.set(Some(Sheet::Paste)) }
                Button { label: t!("erase"), on_press: move |()| sheet.set(Some(Sheet::ConfirmErase)) }
            }
            p { class: "outcome", aria_live: "polite", {sentence} }
            if let Some(rest) = rest {
                Button { label: t!("import-rest"), on_press: move |()| sheet.set(Some(Sheet::ConfirmRest(rest.clone()))) }
            }
        }
        match sheet() {
            None => rsx! {},
            Some(Sheet::Paste) => rsx! {
                PasteSheet {
                    title: t!("import-text"),
                    prompt: t!("import-prompt"),
                    confirm: t!("import"),
                    read: read_pasted,
                    on_close,
                }
            },
            Some(Sheet::ConfirmRest(backup)) => rsx! {
                Check {
                    title: t!("import-rest-title"),
                    consequence: t!("import-rest-consequence"),
                    confirm: t!("import-rest"),
                    decline: t!("import-keep-mine"),
                    on_confirm: move |()| take(backup.clone(), Precedence::Backup),
                    on_close,
                }
            },
            Some(Sheet::ConfirmErase) => rsx! {
                Check {
                    title: t!("erase-title"),
                    consequence: t!("erase-consequence"),
                    confirm: t!("erase-confirm"),
                    decline: t!("keep-it"),
                    on_confirm: erase,
                    on_close,
                }
            },
        }
    }
}
