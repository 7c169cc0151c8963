//! Backing up, restoring and erasing. Where there is no file picker, a backup travels as text.

use std::rc::Rc;

use dioxus::prelude::*;

use super::backup_file::save_backup;
use super::expiry_advice::ExpiryAdvice;
use super::import::{Outcome, import, refusal};
use crate::platform;
use crate::state::{Precedence, State};
use crate::storage::backup::{self, Refusal};
use crate::ui::alerts::expiry::use_expiry;
use crate::ui::app::driver::use_driver;
use crate::ui::controls::{Button, Check, PasteSheet, ShareSheet};
use crate::ui::words::t;

#[derive(Clone, PartialEq)]
enum Sheet {
    Share(String),
    Paste,
    ConfirmErase,
    ConfirmRest(Rc<State>),
}

#[component]
pub fn YourData() -> Element {
    let driver = use_driver();
    let mut sheet = use_signal(|| None);
    let mut outcome = use_signal(Outcome::default);
    let on_close = move |()| sheet.set(None);
    // Leaving the screen must not stop the work half done.
    let mut tell = move |said: Outcome| _ = outcome.try_write().map(|mut outcome| *outcome = said);
    let take = move |backup, precedence| {
        driver.spawn(async move { tell(import(driver, backup, precedence).await) });
    };
    let read = move |bytes: &[u8]| {
        backup::read(&String::from_utf8_lossy(bytes))
            .map(|backup| take(Rc::new(backup), Precedence::Device))
            .map_err(refusal)
    };
    let pick_file = move |event: FormEvent| async move {
        let Some(file) = event.files().pop() else { return };
        let result = match file.size() {
            size if size > backup::MAX_BYTES => Err(refusal(Refusal::TooLarge)),
            _ => file
                .read_bytes()
                .await
                .map_err(|_| t!("import-unreadable"))
                .and_then(|bytes| read(&bytes)),
        };
        result.unwrap_or_else(|fault| tell(fault.into()));
    };
    let export = move |()| {
        driver.spawn(async move {
            let json = driver.saver.export().await;
            match platform::HAS_FILES {
                true => tell(save_backup(driver, json).into()),
                false => {
                    _ = sheet
                        .try_write()
                        .map(|mut sheet| *sheet = Some(Sheet::Share(json.unwrap_or_default())))
                }
            }
        });
    };
    let erase = move |()| {
        driver.spawn(async move {
            tell(t!(if driver.saver.erase().await { "erased" } else { "erase-failed" }).into())
        });
    };
    let note = match (use_expiry()(), platform::HAS_FILES) {
        (Some(_), _) => "your-data-expiry-note",
        (None, true) => "your-data-note",
        (None, false) => "your-data-phone-note",
    };
    let Outcome { sentence, rest } = outcome();
    rsx! {
        ExpiryAdvice {}
        section { class: "card prose",
            h2 { {t!("your-data")} }
            p { class: "dim", {t!(note)} }
            div { class: "button-row",
                Button { label: t!("export"), on_press: export }
                if platform::HAS_FILES {
                    label { class: "button",
                        input {
                            class: "file",
                            r#type: "file",
                            // In place of the browser's "no file selected".
                            title: t!("import"),
                            onchange: pick_file,
                        }
                        span { {t!("import")} }
                    }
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
            Some(Sheet::Share(text)) => rsx! {
                ShareSheet { title: t!("export"), offers: vec![(t!("share"), text)], offers_copy: true, on_close }
            },
            Some(Sheet::Paste) => rsx! {
                PasteSheet {
                    title: t!("import-text"),
                    prompt: t!("import-prompt"),
                    confirm: t!("import"),
                    read: move |text: String| read(text.as_bytes()).err(),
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
