use dioxus::prelude::*;

use crate::game::tree::Tree;
use crate::state::{Action, Name, Subject};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::{Button, Dialog};
use crate::ui::words::t;

/// Gives the tree a name, under which it is kept from then on.
#[component]
pub fn SaveSheet(tree: Tree, subject: Signal<Subject>, on_close: EventHandler) -> Element {
    let driver = use_driver();
    let initial = match subject() {
        Subject::Named(name) => name,
        Subject::Board | Subject::Game(_) => Name::default(),
    };
    let mut name = use_signal(|| initial.clone());
    let named = Subject::Named(name());
    let is_taken = named != subject() && driver.state().analyses.get(&named).is_some();
    let save = move |()| {
        let earlier = subject.replace(named.clone());
        driver.tell(Action::KeepAnalysis(named.clone(), tree.clone()));
        // A game keeps its side lines, for its review.
        if earlier != named && !matches!(earlier, Subject::Game(_)) {
            driver.tell(Action::DeleteAnalysis(earlier));
        }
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
