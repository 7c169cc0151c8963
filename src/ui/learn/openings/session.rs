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
use crate::ui::stage::show_me::ShowMeButton;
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
            board,
            top_bar,
            game: trainer.shown(),
            saying: saying(&trainer),
            open: trainer.is_open(),
            marks: trainer.marks(),
            on_drop: move |column| board.send(TrainerEvent::Drop(column)),
            Actions { board, on_play_out: move |game| played_out.set(Some(game)), on_next }
        }
    }
}

/// Two buttons that keep their places. The first helps, and at the end of a line plays it out.
#[component]
fn Actions(
    board: Held<Trainer>,
    on_play_out: EventHandler<Game>,
    on_next: EventHandler,
) -> Element {
    let hint = use_callback(move |()| board.send(TrainerEvent::Hint));
    let trainer = board.read();
    let (is_ended, onwards) = match trainer.phase() {
        Phase::Ended(onwards) => (true, onwards.clone()),
        _ => (false, None),
    };
    let is_astray = matches!(trainer.phase(), Phase::Astray(..));
    let is_over = is_ended && !trainer.session().has_more();
    // While a line is being taught, each move comes with its hint.
    let is_asked =
        matches!(trainer.phase(), Phase::Asking(_) | Phase::Replying { was_found: true });
    let (last, glyph) = match (is_astray, is_over) {
        (true, _) => ("try-again", Glyph::Rematch),
        (_, true) if !is_in_today() => ("done", Glyph::Tick),
        _ => ("next", Glyph::Forward),
    };
    rsx! {
        if is_ended {
            Button {
                label: t!("opening-play-out"),
                glyph: Glyph::Board,
                disabled: onwards.is_none(),
                on_press: move |()| onwards.iter().for_each(|game| on_play_out(game.clone())),
            }
        } else {
            ShowMeButton { board, can_hint: is_asked && trainer.is_open(), on_hint: is_asked.then_some(hint) }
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
