use dioxus::prelude::*;

use super::controls::Button;
use super::driver::use_driver;
use super::start::{StartCheck, use_starter};
use super::words::t;
use crate::state::{Action, Choices, Mode, Suggestion};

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
