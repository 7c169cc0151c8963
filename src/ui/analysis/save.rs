use dioxus::prelude::*;

use crate::game::Game;
use crate::platform;
use crate::state::{Action, Name, Subject};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::{Button, Dialog};
use crate::ui::words::t;

/// Gives the analysis a name. It will open where it stands now.
#[component]
pub fn SaveSheet(
    subject: Subject,
    shown: Game,
    on_saved: EventHandler<Subject>,
    on_close: EventHandler,
) -> Element {
    let driver = use_driver();
    let analyses = driver.state().analyses.clone();
    let initial = analyses.get(&subject).map(|kept| kept.name.clone()).unwrap_or_default();
    let mut name = use_signal(|| initial.clone());
    let is_taken = name() != initial
        && analyses.kept.iter().any(|kept| kept.name == name() && !kept.name.is_empty());
    let save = move |()| {
        let number = if let Subject::Saved(number) = subject { number } else { platform::random() };
        driver.tell(Action::NameAnalysis {
            subject: subject.clone(),
            number,
            name: name(),
            shown: shown.clone(),
        });
        on_saved(Subject::Saved(number));
        on_close(());
    };
    rsx! {
        Dialog { title: t!("analysis-save"), on_close,
            label { class: "field",
                span { {t!("analysis-name")} }
                input {
                    r#type: "text",
                    dir: "auto",
                    autocomplete: "off",
                    enterkeyhint: "done",
                    maxlength: Name::MAX_CHARS,
                    initial_value: initial.as_str(),
                    aria_invalid: is_taken,
                    oninput: move |event| name.set(event.value().into()),
                }
            }
            if is_taken {
                p { class: "fault", role: "alert", {t!("analysis-name-taken")} }
            }
            Button {
                label: t!("analysis-save-confirm"),
                primary: true,
                disabled: is_taken || name.read().is_empty(),
                on_press: save,
            }
        }
    }
}
