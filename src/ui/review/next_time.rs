//! A review's last page: one thing to take away, and the way on.

use std::rc::Rc;

use dioxus::prelude::*;

use super::findings::ComesBack;
use crate::game::Game;
use crate::state::{Action, Choices, Effect, LinkAction, Mode, Opponent, Round};
use crate::study::habit::Habit;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Link, Route};
use crate::ui::board::Thumbnail;
use crate::ui::controls::Button;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::ladder::Face;
use crate::ui::new_game::start::{StartCheck, use_starter};
use crate::ui::words::result::advice;
use crate::ui::words::{sentences, t};

#[component]
pub fn NextTime(
    habit: Habit,
    /// How many of the last so many games it has cost.
    toll: Option<(usize, usize)>,
    round: Option<Rc<Round>>,
    every_move: Route,
) -> Element {
    let toll = toll.map(|(lost, games)| t!("next-time-toll", lost = lost, games = games));
    rsx! {
        div { class: "next-time",
            // `announce.js` speaks it.
            div { class: "takeaway", role: "status", aria_live: "off",
                if let Some(strength) = round.as_ref().and_then(|round| round.strength()) {
                    Face { strength }
                }
                h2 { {t!("next-time")} }
                p { {sentences([advice(habit)].into_iter().chain(toll))} }
            }
            if let Some(lesson) = habit.lesson() {
                Link { to: Route::Lesson(lesson), class: "card lesson",
                    if let Some(Ok(picture)) = lesson.steps.last().map(|step| step.moves.parse::<Game>()) {
                        Thumbnail { position: picture.position() }
                    }
                    span {
                        strong { {t!(&format!("lesson-{}", lesson.id))} }
                        small { class: "dim", {t!("next-time-lesson")} }
                    }
                    Icon { glyph: Glyph::Forward }
                }
            }
            if let Some(round) = &round {
                ComesBack { round: round.id }
            }
            div { class: "actions",
                match round {
                    Some(round) => rsx! { Rematch { round } },
                    None => rsx! { Link { to: Route::Play, class: "button primary", {t!("play-a-game")} } },
                }
            }
            Link { to: every_move, class: "every-move", {t!("next-time-every-move")} }
        }
    }
}

/// Against the opponent of `round`, which need not be the last one played.
#[component]
fn Rematch(round: Rc<Round>) -> Element {
    let (driver, starter) = (use_driver(), use_starter());
    let on_press = move |()| {
        let state = driver.state_now().clone();
        let mut choices = Choices { colour: round.first_seat.into(), ..state.choices.clone() };
        match &round.opponent {
            _ if state.round.id == round.id && state.round.is_over() => {
                driver.tell(Action::Rematch);
                return route::go(Route::Play);
            }
            Opponent::ByLink(name) => {
                let action = match state.links.iter().find(|game| game.round.id == round.id) {
                    Some(game) => Action::InLink(game.number(), LinkAction::Rematch),
                    None => Action::Invite(round.first_seat.other().into(), name.clone()),
                };
                if let Some(Effect::LinkBegun(number)) = driver.send(action) {
                    route::go(Route::Link(number));
                }
                return;
            }
            &Opponent::Computer { strength, is_matched } => {
                (choices.mode, choices.strength, choices.is_matched) =
                    (Mode::Computer, strength, is_matched);
            }
            Opponent::Friend(names) => {
                choices.mode = Mode::Friend;
                choices.table.people = names.each_ref().map(|name| state.person_named(name));
            }
        }
        starter.start(Action::NewGame(choices));
    };
    rsx! {
        Button { label: t!("rematch"), primary: true, on_press }
        StartCheck { starter }
    }
}
