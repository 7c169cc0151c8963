use dioxus::prelude::*;

use super::start::{StartCheck, use_starter};
use crate::state::{Action, Choices, Mode, Suggestion};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::Button;
use crate::ui::words::t;

/// After three wins or losses in a row, the next level up or down.
#[component]
pub fn LevelOffer() -> Element {
    let (driver, starter) = (use_driver(), use_starter());
    let (reason, strength) = match driver.history().suggestion() {
        Some(Suggestion::Harder(strength)) => ("offer-after-wins", strength),
        Some(Suggestion::Easier(strength)) => ("offer-after-losses", strength),
        None => return rsx! {},
    };
    let accept = move |()| {
        let usual = driver.state().choices.clone();
        starter.start(Action::NewGame(Choices {
            mode: Mode::Computer,
            strength,
            is_matched: false,
            ..usual
        }));
    };
    rsx! {
        div { class: "offer",
            p { class: "dim", {t!(reason)} }
            Button { label: t!("offer-number", number = strength.number()), guarded: true, on_press: accept }
        }
        StartCheck { starter }
    }
}
