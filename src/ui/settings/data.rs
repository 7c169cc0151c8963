//! Backing up, restoring and erasing. Where there is no file picker, a backup travels as text.

use dioxus::prelude::*;

use crate::platform::{self, Saved};
use crate::state::{Action, Effect, Record};
use crate::storage::backup::{self, Refusal};
use crate::ui::calendar::{civil, today};
use crate::ui::controls::{Button, Check, PasteSheet, ShareSheet};
use crate::ui::driver::{Driver, use_driver};
use crate::ui::words::{sentences, t};

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Share,
    Paste,
    ConfirmErase,
}

#[component]
pub fn YourData() -> Element {
    let driver = use_driver();
    let mut sheet = use_signal(|| None);
    let mut outcome = use_signal(String::new);
    let on_close = move |()| sheet.set(None);
    let pick_file = move |event: FormEvent| async move {
        let Some(file) = event.files().pop() else { return };
        let result = match file.size() {
            size if size > backup::MAX_BYTES => Err(refusal(Refusal::TooLarge)),
            _ => file
                .read_bytes()
                .await
                .map_err(|_| t!("import-unreadable"))
                .and_then(|bytes| import(driver, &bytes)),
        };
        outcome.set(result.unwrap_or_else(|fault| fault));
    };
    rsx! {
        section { class: "card prose",
            h2 { {t!("your-data")} }
            p { class: "dim", {t!("your-data-note")} }
            div { class: "button-row",
                if platform::HAS_FILES {
                    Button {
                        label: t!("export"),
                        on_press: move |()| outcome.set(export(driver)),
                    }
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
                } else {
                    Button {
                        label: t!("export"),
                        on_press: move |()| sheet.set(Some(Sheet::Share)),
                    }
                }
                Button {
                    label: t!("import-text"),
                    on_press: move |()| sheet.set(Some(Sheet::Paste)),
                }
                Button {
                    label: t!("erase"),
                    on_press: move |()| sheet.set(Some(Sheet::ConfirmErase)),
                }
            }
            p { class: "outcome", aria_live: "polite", {outcome()} }
        }
        match sheet() {
            None => rsx! {},
            Some(Sheet::Share) => rsx! {
                ShareSheet {
                    title: t!("export"),
                    offers: vec![(t!("share"), backup::export(&driver.state()))],
                    on_close,
                }
            },
            Some(Sheet::Paste) => rsx! {
                PasteSheet {
                    title: t!("import-text"),
                    prompt: t!("import-prompt"),
                    confirm: t!("import"),
                    read: move |text: String| {
                        import(driver, text.as_bytes()).map(|summary| outcome.set(summary)).err()
                    },
                    on_close,
                }
            },
            Some(Sheet::ConfirmErase) => rsx! {
                Check {
                    title: t!("erase-title"),
                    consequence: t!("erase-consequence"),
                    confirm: t!("erase-confirm"),
                    decline: t!("keep-it"),
                    on_confirm: move |()| {
                        driver.erase();
                        outcome.set(t!("erased"));
                    },
                    on_close,
                }
            },
        }
    }
}

fn export(driver: Driver) -> String {
    let (year, month, day) = civil(today(driver));
    let name = format!("four-in-a-row-{year}-{month:02}-{day:02}.json");
    match platform::save_file(&name, backup::export(&driver.state())) {
        Some(Saved::Downloaded) => t!("exported", place = name),
        Some(Saved::At(path)) => t!("exported", place = path),
        None => t!("export-failed"),
    }
}

/// Either way, a sentence for the player.
fn import(driver: Driver, bytes: &[u8]) -> std::result::Result<String, String> {
    let effects = driver.send(Action::Import(Box::new(backup::read(bytes).map_err(refusal)?)));
    let merged = effects.into_iter().find_map(|effect| match effect {
        Effect::Imported(merged) => Some(merged),
        _ => None,
    });
    let parts = merged.into_iter().flat_map(|merged| {
        [
            Some(t!("imported", games = merged.new_games)),
            merged.left_round.then(|| t!("imported-left-round")),
        ]
    });
    Ok(sentences(parts.flatten()))
}

fn refusal(refusal: Refusal) -> String {
    let cause = t!(match refusal {
        Refusal::TooLarge => "import-too-large",
        Refusal::Malformed => "import-malformed",
        Refusal::NotABackup => "import-not-a-backup",
        Refusal::Newer => "import-newer",
        Refusal::Damaged(Record::Round) => "import-damaged-round",
        Refusal::Damaged(Record::Settings) => "import-damaged-settings",
        Refusal::Damaged(Record::Progress) => "import-damaged-progress",
        Refusal::Damaged(Record::Games(_)) => "import-damaged-games",
    });
    sentences([cause, t!("import-nothing-changed")])
}
