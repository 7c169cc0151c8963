//! The board on which lines are learnt and asked.

use std::rc::Rc;

use dioxus::prelude::*;

use super::loading::use_repertoire;
use super::words::saying;
use crate::coach::opening::Repertoire;
use crate::game::Game;
use crate::platform;
use crate::state::{Origin, Practice};
use crate::study::drill::Purpose;
use crate::study::openings::{Phase, REPERTOIRE, Session, Trainer, TrainerEvent, TrainerFact};
use crate::ui::app::driver::use_driver;
use crate::ui::app::model::{Held, use_model};
use crate::ui::app::route::{self, Route};
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::puzzles::UNGRADED;
use crate::ui::stage::drill::DrillBoard;
use crate::ui::stage::exercise::Exercise;
use crate::ui::stage::study_bar::{StudyBar, is_in_today};
use crate::ui::words::calendar::today;
use crate::ui::words::t;

#[component]
pub fn TrainerScreen(on_next: Option<EventHandler>) -> Element {
    let on_done = move |()| on_next.map_or_else(|| route::go(Route::Learn), |on_next| on_next(()));
    match use_repertoire() {
        Ok(repertoire) => rsx! {
            OpeningLines { repertoire, on_done }
        },
        Err(placeholder) => rsx! {
            div { class: "page",
                StudyBar { up: Route::Learn, title: t!("openings") }
                {placeholder}
            }
        },
    }
}

#[component]
fn OpeningLines(repertoire: Rc<Repertoire>, on_done: EventHandler) -> Element {
    let driver = use_driver();
    let begin = || {
        let (today, seed) = (today(driver), platform::random());
        let queue = &driver.state_now().progress.queue;
        let session = Session::new(repertoire, |key| queue.standing(key, today), seed);
        // Today has one session, however often it is left.
        let asked = queue.of(Origin::Opening).filter(|(_, card)| card.day == today).count();
        Trainer::new(session.after(if is_in_today() { asked } else { 0 }), seed)
    };
    let remember = |fact| match fact {
        TrainerFact::Recalled { key, knew } => {
            Practice::Recall { origin: Origin::Opening, key, knew }.into()
        }
        TrainerFact::ReadyForPerfect => Practice::FinishLesson(REPERTOIRE).into(),
    };
    let board = use_model(begin, remember);
    let mut played_out = use_signal(|| None::<Game>);
    let on_next = use_callback(move |()| {
        played_out.set(None);
        let has_more = board.read().session().has_more();
        if has_more { board.send(TrainerEvent::NextLine) } else { on_done(()) }
    });
    let trainer = board.read();
    let session = trainer.session();
    let top_bar = rsx! {
        StudyBar {
            up: Route::Learn,
            title: t!("opening-line", number = session.lines_begun()),
            caption: t!("openings-known", known = session.known()),
        }
    };
    if let Some(start) = played_out() {
        return rsx! {
            DrillBoard {
                top_bar,
                start,
                purpose: Purpose::PlayOut,
                plan: trainer.marks(),
                can_skip: true,
                remember: |_| Practice::FinishDrill(UNGRADED),
                on_next,
            }
        };
    }
    rsx! {
        Exercise {
            top_bar,
            game: trainer.shown(),
            saying: saying(&trainer),
            refused: board.refused(),
            open: trainer.is_open(),
            marks: trainer.marks(),
            line: board.line(),
            on_drop: move |column| board.send(TrainerEvent::Drop(column)),
            on_stride: move |stride| board.stride(stride),
            on_close_line: move |()| board.close_line(),
            Actions { board, on_play_out: move |game| played_out.set(Some(game)), on_next }
        }
    }
}

/// Three buttons that keep their places. The first helps, and at the end of a line plays it out.
#[component]
fn Actions(
    board: Held<Trainer>,
    on_play_out: EventHandler<Game>,
    on_next: EventHandler,
) -> Element {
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
        (_, true) if !is_in_today() => ("done", Glyph::Tick),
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
                Some(game) => on_play_out(game.clone()),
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
            on_press: move |()| if is_astray { board.send(TrainerEvent::Retry) } else { on_next(()) },
        }
    }
}
