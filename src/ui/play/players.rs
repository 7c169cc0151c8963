use dioxus::prelude::*;

use super::cards::default_name;
use crate::state::{Action, Name, Seat};
use crate::ui::controls::{Button, Dialog};
use crate::ui::driver::use_driver;
use crate::ui::words::t;

/// Renames the two players and resets their score. Changes apply at once.
#[component]
pub fn PlayersSheet(on_close: EventHandler) -> Element {
    let driver = use_driver();
    // The fields keep what is typed, such as a trailing space, though the names drop it.
    let names = use_hook(|| driver.state().players.names.clone());
    let [first, second] = Seat::ALL.map(|seat| driver.state().score(seat));
    rsx! {
        Dialog { title: t!("players"), on_close,
            for seat in Seat::ALL {
                label { class: "field",
                    span { {default_name(seat)} }
                    input {
                        r#type: "text",
                        dir: "auto",
                        autocomplete: "off",
                        enterkeyhint: "done",
                        maxlength: Name::MAX_CHARS,
                        placeholder: default_name(seat),
                        initial_value: names[seat as usize].as_str(),
                        oninput: move |event| driver.tell(Action::Rename(seat, event.value().into())),
                        onkeydown: move |event| {
                            if event.key() == Key::Enter && !event.is_composing() {
                                event.prevent_default();
                                on_close(());
                            }
                        },
                    }
                }
            }
            div { class: "row",
                span { {t!("score", first = first, second = second)} }
                Button {
                    label: t!("reset-score"),
                    disabled: [first, second] == [0, 0],
                    on_press: move |()| driver.tell(Action::ResetScore),
                }
            }
            Button { label: t!("done"), primary: true, on_press: on_close }
        }
    }
}
