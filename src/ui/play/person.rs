//! The sheet behind a person's card. Changes apply at once.

use dioxus::prelude::*;

use crate::state::{Action, Emblem, Name, Seat};
use crate::ui::app::driver::use_driver;
use crate::ui::controls::{Button, Check, Dialog, segmented};
use crate::ui::new_game::{HELPS, NameField, RecentNames, help_name};
use crate::ui::words::discs::emblem;
use crate::ui::words::names::{name, player};
use crate::ui::words::t;

/// Against the computer there is only the disc to choose.
#[component]
pub fn OwnSheet(on_close: EventHandler) -> Element {
    let chosen = use_driver().state().choices.own_emblem;
    rsx! {
        Dialog { title: t!("you"), on_close,
            DiscChoice { seat: Seat::First, chosen }
            Button { label: t!("done"), primary: true, on_press: on_close }
        }
    }
}

#[component]
pub fn PersonSheet(seat: Seat, on_close: EventHandler) -> Element {
    let driver = use_driver();
    // With no name and no score yet, there is nothing to keep, and nobody else to seat.
    let has_past = use_hook(|| {
        let state = driver.state();
        state.wins() != [0, 0] || !state.recent_names(&driver.history(), 1).is_empty()
    });
    // A name counts once it is whole: on its way to "Bob" it would be Bo's.
    let mut typed = use_signal(|| None::<Name>);
    // What would put the score back to 0 to 0, while the player is asked.
    let mut costly = use_signal(|| None::<Action>);
    let mut seat_person = move |name: Name| {
        let is_new_pair = !driver.state().is_seated(&name);
        match is_new_pair && driver.state().wins() != [0, 0] {
            true => costly.set(Some(Action::Seat(seat, name))),
            false => driver.tell(Action::Seat(seat, name)),
        }
    };
    let is_another = move |name: &Name| {
        let state = driver.state();
        !state.choices.table.people[seat].name.is_like(name) && state.knows(name)
    };
    let mut take_name = move |()| match typed.take().filter(|name| !name.is_empty()) {
        Some(name) if is_another(&name) => seat_person(name),
        Some(name) => driver.tell(Action::Rename(seat, name)),
        None => {}
    };
    let close = move |()| {
        take_name(());
        if costly.read().is_none() {
            on_close(());
        }
    };
    if let Some(action) = costly() {
        let is_reset = action == Action::ResetScore;
        return rsx! {
            Check {
                title: t!(if is_reset { "reset-title" } else { "seat-title" }),
                consequence: t!("reset-consequence"),
                confirm: t!(if is_reset { "reset-score" } else { "seat-confirm" }),
                decline: t!("keep-it"),
                on_confirm: move |()| driver.tell(action.clone()),
                on_close: move |()| costly.set(None),
            }
        };
    }
    let state = driver.state();
    let (person, [first, second]) = (state.choices.table.people[seat].clone(), state.wins());
    let note = match typed().filter(is_another) {
        Some(known) => t!("name-seats", name = player(&known, seat)),
        None => t!("name-renames"),
    };
    rsx! {
        Dialog { title: name(&state.round, seat), on_close: close,
            div { class: "person",
                NameField {
                    label: player(&Name::default(), seat),
                    name: typed().unwrap_or(person.name.clone()),
                    on_change: move |name| typed.set(Some(name)),
                    on_finish: take_name,
                }
                if has_past {
                    p { class: "dim note", aria_live: "polite", {note} }
                }
                DiscChoice { seat, chosen: person.emblem }
                {segmented("help-heading", &HELPS, person.help, |help| help_name(help).into(), move |help| driver.tell(Action::SetHelp(seat, help)))}
                p { class: "dim note", {t!("help-note")} }
                if has_past {
                    div { class: "field",
                        span { {t!("someone-else")} }
                        RecentNames { taken: vec![person.name.clone()], on_pick: move |name: Name| if !name.is_like(&person.name) { seat_person(name) },
                            first: rsx! { button { r#type: "button", onclick: move |_| seat_person(Name::default()), {t!("new-person")} } },
                        }
                    }
                    div { class: "row",
                        span { {t!("score", first = first, second = second)} }
                        Button { label: t!("reset-score"), disabled: [first, second] == [0, 0], on_press: move |()| costly.set(Some(Action::ResetScore)) }
                    }
                }
            }
            Button { label: t!("done"), primary: true, on_press: close }
        }
    }
}

#[component]
fn DiscChoice(seat: Seat, chosen: Option<Emblem>) -> Element {
    let driver = use_driver();
    let round = &driver.state().round;
    let given = round.emblem_of(round.disc_of(seat)).filter(|&given| Some(given) != chosen);
    rsx! {
        fieldset { class: "field",
            legend { {t!("disc-heading")} }
            div { class: "disc-choice",
                for choice in [None].into_iter().chain(Emblem::ALL.map(Some)) {
                    label { "data-black": choice.map(emblem),
                        input {
                            r#type: "radio",
                            name: "disc",
                            aria_label: choice.map_or_else(|| t!("black-and-white"), |it| t!("colour", colour = emblem(it))),
                            checked: choice == chosen,
                            onchange: move |_| driver.tell(Action::ChooseDisc(seat, choice)),
                        }
                        span { class: "chip", class: if choice.is_some() { "black" } else { "halves" } }
                    }
                }
            }
        }
        if let Some(given) = given {
            p { class: "dim note", {t!("disc-given", colour = emblem(given))} }
        }
    }
}
