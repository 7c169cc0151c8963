//! The board on which lines are learnt and asked.

use std::rc::Rc;

use dioxus::prelude::*;

use super::loading::{standing, use_repertoire};
use super::words::saying;
use crate::coach::opening::Repertoire;
use crate::platform;
use crate::state::{Action, Deck};
use crate::study::openings::{Phase, REPERTOIRE, Session, Trainer, TrainerEvent, TrainerFact};
use crate::ui::app::driver::use_driver;
use crate::ui::app::model::{Held, use_model};
use crate::ui::app::route::{self, Route};
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::TopBar;
use crate::ui::stage::exercise::Exercise;
use crate::ui::words::calendar::today;
use crate::ui::words::t;

#[component]
pub fn OpeningSessionScreen() -> Element {
    match use_repertoire() {
        Ok(repertoire) => rsx! {
            Lines { repertoire }
        },
        Err(placeholder) => rsx! {
            div { class: "page",
                TopBar { up: Route::Openings, title: t!("openings") }
                {placeholder}
            }
        },
    }
}

#[component]
fn Lines(repertoire: Rc<Repertoire>) -> Element {
    let driver = use_driver();
    let begin = || {
        let (today, seed) = (today(driver), platform::random());
        let schedule = driver.state_now().progress.openings.clone();
        Trainer::new(Session::new(repertoire, |key| standing(schedule.get(key), today), seed), seed)
    };
    let remember = |fact| match fact {
        TrainerFact::Recalled { key, knew } => Action::Recall { deck: Deck::Openings, key, knew },
        TrainerFact::ReadyForPerfect => Action::FinishLesson(REPERTOIRE),
    };
    let board = use_model(begin, remember);
    let trainer = board.read();
    let session = trainer.session();
    rsx! {
        Exercise {
            top_bar: rsx! {
                TopBar {
                    up: Route::Openings,
                    title: t!("opening-line", number = session.lines_begun()),
                    caption: t!("openings-known", known = session.known()),
                }
            },
            game: trainer.shown(),
            saying: saying(&trainer),
            refused: board.refused(),
            open: trainer.is_open(),
            marks: trainer.marks(),
            line: board.line(),
            on_drop: move |column| board.send(TrainerEvent::Drop(column)),
            on_stride: move |stride| board.stride(stride),
            on_close_line: move |()| board.close_line(),
            Actions { board }
        }
    }
}

/// Three buttons that keep their places. The first helps, and at the end of a line plays it out.
#[component]
fn Actions(board: Held<Trainer>) -> Element {
    let trainer = board.read();
    let (is_ended, onwards) = match trainer.phase() {
        Phase::Ended(onwards) => (true, onwards.clone()),
        _ => (false, None),
    };
    let is_astray = matches!(trainer.phase(), Phase::Astray(..));
    let is_over = is_ended && !trainer.session().has_more();
    let (first, other) = match is_ended {
        true => ("opening-play-out", "hint"),
        false => ("hint", "opening-play-out"),
    };
    let (last, glyph) = match (is_astray, is_over) {
        (true, _) => ("try-again", Glyph::Rematch),
        (_, true) => ("done", Glyph::Tick),
        _ => ("next", Glyph::Forward),
    };
    rsx! {
        Button {
            label: t!(first),
            once: true,
            other_label: t!(other),
            glyph: if is_ended { Glyph::Board } else { Glyph::Bulb },
            shortcut: (!is_ended).then_some("H"),
            disabled: onwards.is_none() && !is_astray && !matches!(trainer.phase(), Phase::Asking(_)),
            on_press: move |()| match &onwards {
                Some(game) => route::go(Route::PlayOut(game.to_string())),
                None => board.send(TrainerEvent::Hint),
            },
        }
        Button {
            label: t!("show-me"),
            glyph: Glyph::Play,
            disabled: !board.can_show_me(),
            on_press: move |()| board.show_me(),
        }
        Button {
            label: t!(last),
            once: true,
            other_label: t!("try-again"),
            glyph,
            primary: is_astray || is_ended,
            disabled: !is_astray && !is_ended,
            on_press: move |()| match (is_astray, is_over) {
                (true, _) => board.send(TrainerEvent::Retry),
                (_, true) => route::go(Route::Openings),
                _ => board.send(TrainerEvent::NextLine),
            },
        }
    }
}
