//! Names, and the help that each player gets.

use dioxus::prelude::*;

use crate::game::Disc;
use crate::state::{Emblem, Name, Person, Seat};
use crate::study::Help;
use crate::ui::app::driver::use_driver;
use crate::ui::words::discs::emblem;
use crate::ui::words::names::player;
use crate::ui::words::{colour, t};

const RECENT_NAMES: usize = 6;
pub const HELPS: [Help; 3] = [Help::None, Help::Threats, Help::Traps];

pub fn help_name(help: Help) -> String {
    t!(match help {
        Help::None => "help-none",
        Help::Threats => "help-threats",
        Help::Traps => "help-traps",
    })
}

/// Unless it `is_labelled`, its label shows only while it is empty.
#[component]
pub fn NameField(
    label: String,
    #[props(default)] is_labelled: bool,
    name: Name,
    on_change: EventHandler<Name>,
    /// The field was left, or Enter pressed in it.
    #[props(default)]
    on_finish: EventHandler,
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
                    onchange: move |_| on_finish(()),
                    oninput: move |event| {
                        typed.set(event.value().into());
                        on_change(typed.cloned());
                    },
                }
            }
        }
    }
}

/// Typing a name here seats that person, with the disc and help that they last had.
#[component]
pub fn PlayerRow(
    seat: Seat,
    disc: Disc,
    person: ReadSignal<Person>,
    given: Option<Emblem>,
    on_change: EventHandler<Person>,
) -> Element {
    let driver = use_driver();
    let on_name = move |name: Name| {
        let (state, person) = (driver.state(), person());
        let is_another = state.knows(&name) || state.knows(&person.name);
        on_change(if is_another {
            Person { name: name.clone(), ..state.person_named(&name) }
        } else {
            Person { name, ..person }
        });
    };
    let choose = move |event: FormEvent| {
        let help = event.value().parse().ok().and_then(|index: usize| HELPS.get(index));
        on_change(Person { help: help.copied().unwrap_or_default(), ..person() });
    };
    let Person { name, help, .. } = person();
    rsx! {
        div { class: "player-row",
            span { class: "chip {colour(disc)}", "data-black": given.map(emblem), "data-white": given.map(emblem) }
            NameField { label: player(&Name::default(), seat), name: name.clone(), on_change: on_name }
            select { aria_label: t!("help-for", name = player(&name, seat)), onchange: choose,
                for (index, option) in HELPS.into_iter().enumerate() {
                    option { value: index, selected: option == help, {help_name(option)} }
                }
            }
        }
    }
}

/// The names of people who have played here. Those that are `taken` show as pressed.
#[component]
pub fn RecentNames(
    taken: Vec<Name>,
    on_pick: EventHandler<Name>,
    first: Option<Element>,
) -> Element {
    let driver = use_driver();
    let names = use_memo(move || driver.state().recent_names(&driver.history(), RECENT_NAMES));
    rsx! {
        if !names.read().is_empty() || first.is_some() {
            div { class: "recent-names", role: "group", aria_label: t!("recent-names"),
                {first.clone()}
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
