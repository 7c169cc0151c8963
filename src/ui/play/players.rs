use dioxus::prelude::*;

use crate::state::{Action, Seat};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::{Button, Check, Dialog};
use crate::ui::new_game::PlayerRow;
use crate::ui::words::t;

/// The two players' names, help and score. Changes apply at once.
#[component]
pub fn PlayersSheet(on_close: EventHandler) -> Element {
    let driver = use_driver();
    let mut is_asking = use_signal(|| false);
    let state = driver.state();
    let (table, [first, second]) = (&state.choices.table, state.wins());
    let score = t!("score", first = first, second = second);
    if is_asking() {
        return rsx! {
            Check {
                title: t!("reset-title"),
                consequence: t!("reset-consequence"),
                confirm: t!("reset-score"),
                decline: t!("keep-it"),
                on_confirm: move |()| driver.tell(Action::ResetScore),
                on_close: move |()| is_asking.set(false),
            }
        };
    }
    rsx! {
        Dialog { title: t!("players"), on_close,
            div { class: "people",
                for seat in Seat::ALL {
                    PlayerRow {
                        seat,
                        disc: state.round.disc_of(seat),
                        name: table.names[seat].clone(),
                        help: table.help[seat],
                        on_name: move |name| driver.tell(Action::Rename(seat, name)),
                        on_help: move |help| driver.tell(Action::SetHelp(seat, help)),
                    }
                }
            }
            p { class: "dim", {t!("help-note")} }
            div { class: "row",
                span { {score} }
                Button { label: t!("reset-score"), disabled: [first, second] == [0, 0], on_press: move |()| is_asking.set(true) }
            }
            Button { label: t!("done"), primary: true, on_press: on_close }
        }
    }
}
