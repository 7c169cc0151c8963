use dioxus::prelude::*;

use crate::platform::page::{self, Command, Installable};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::words::t;

/// The offer to put the web app on the home screen, where the browser can.
#[component]
pub fn Install() -> Element {
    let how = (use_driver().device.installable)();
    rsx! {
        if how != Installable::No {
            section { class: "card prose",
                h2 { {t!("install-heading")} }
                p { class: "dim", {t!("install-benefit")} }
                if how == Installable::ByPrompt {
                    Button {
                        label: t!("install"),
                        glyph: Glyph::Install,
                        primary: true,
                        on_press: |()| page::send(&Command::Install(())),
                    }
                } else {
                    p { {t!("install-from-share-menu")} }
                    p { {t!("install-starts-empty")} }
                }
            }
        }
    }
}
