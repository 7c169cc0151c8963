//! Names, and the help that each player gets.

use dioxus::prelude::*;

use crate::game::Disc;
use crate::state::{Name, Seat};
use crate::study::Help;
use crate::ui::app::driver::use_driver;
use crate::ui::words::names::player;
use crate::ui::words::{colour, t};

const RECENT_NAMES: usize = 6;
const HELPS: [(Help, &str); 3] =
    [(Help::None, "help-none"), (Help::Threats, "help-threats"), (Help::Traps, "help-traps")];

/// Unless it `is_labelled`, its label shows only while it is empty.
#[component]
pub fn NameField(
    label: String,
    #[props(default)] is_labelled: bool,
    name: Name,
    on_change: EventHandler<Name>,
) -> Element {
    // Echoing each key into the field would drop fast typing, so only a name from elsewhere
    // replaces it, by making a new field.
    let (mut typed, mut edition) = use_hook(|| (CopyValue::new(name.clone()), CopyValue::new(0)));
    if *typed.read() != name {
        typed.set(name.clone());
        *edition.write() += 1;
    }
    rsx! {
        label { class: "field name-field",
            span { class: if !is_labelled { "unseen" }, {label.clone()} }
            for edition in [edition.cloned()] {
                input {
                    key: "{edition}",
                    r#type: "text",
                    dir: "auto",
                    autocomplete: "off",
                    autocapitalize: "words",
                    enterkeyhint: "done",
                    maxlength: Name::MAX_CHARS,
                    placeholder: (!is_labelled).then(|| label.clone()),
                    initial_value: name.as_str(),
                    oninput: move |event| {
                        typed.set(event.value().into());
                        on_change(typed.cloned());
                    },
                }
            }
        }
    }
}

#[component]
pub fn PlayerRow(
    seat: Seat,
    disc: Disc,
    name: Name,
    help: Help,
    on_name: EventHandler<Name>,
    on_help: EventHandler<Help>,
) -> Element {
    let choose = move |event: FormEvent| {
        HELPS
            .into_iter()
            .filter(|(_, id)| *id == event.value())
            .for_each(|(help, _)| on_help(help));
    };
    rsx! {
        div { class: "player-row",
            span { class: "chip {colour(disc)}" }
            NameField { label: player(&Name::default(), seat), name: name.clone(), on_change: on_name }
            select { aria_label: t!("help-for", name = player(&name, seat)), onchange: choose,
                for (option, id) in HELPS {
                    option { value: id, selected: option == help, {t!(id)} }
                }
            }
        }
    }
}

/// The names of people who have played here. Those that are `taken` show as pressed.
#[component]
pub fn RecentNames(taken: Vec<Name>, on_pick: EventHandler<Name>) -> Element {
    let driver = use_driver();
    let names = use_memo(move || driver.history().recent_names(RECENT_NAMES));
    rsx! {
        if !names.read().is_empty() {
            div { class: "recent-names", role: "group", aria_label: t!("recent-names"),
                for name in names() {
                    button {
                        r#type: "button",
                        dir: "auto",
                        aria_pressed: taken.iter().any(|other| other.is_like(&name)),
                        onclick: move |_| on_pick(name.clone()),
                        {name.as_str()}
                    }
                }
            }
        }
    }
}
