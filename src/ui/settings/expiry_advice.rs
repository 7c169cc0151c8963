//! How to keep data that the browser may delete.

use dioxus::prelude::*;

use super::backup_file::save_backup;
use crate::platform::page::Installable;
use crate::ui::alerts::expiry::WANTS_ADVICE;
use crate::ui::app::driver::use_driver;
use crate::ui::controls::{Button, Dialog};
use crate::ui::words::t;

#[component]
pub fn ExpiryAdvice() -> Element {
    let driver = use_driver();
    let mut outcome = use_signal(String::new);
    use_drop(|| *WANTS_ADVICE.write() = false);
    let export =
        move |()| async move { outcome.set(save_backup(driver, driver.saver.export().await)) };
    rsx! {
        if WANTS_ADVICE() {
            Dialog { title: t!("expiry-title"), on_close: |()| *WANTS_ADVICE.write() = false,
                p { {t!("your-data-expiry-note")} }
                if (driver.device.installable)() == Installable::FromShareMenu {
                    p { {t!("expiry-home-screen")} " " {t!("install-from-share-menu")} }
                    p { {t!("install-starts-empty")} }
                }
                Button { label: t!("export"), primary: true, on_press: export }
                p { class: "dim outcome", aria_live: "polite", {outcome} }
            }
        }
    }
}
