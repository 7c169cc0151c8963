use dioxus::prelude::*;

use super::title;
use crate::coach::lessons::{Lesson, Shortfall};
use crate::state::{Action, Bookmark};
use crate::study::drill::Purpose;
use crate::study::lesson::{LessonEvent, LessonFact, LessonModel};
use crate::ui::app::driver::use_driver;
use crate::ui::app::model::use_model;
use crate::ui::app::route::{self, Route};
use crate::ui::coaching::why_it_fails;
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::drill::DrillBoard;
use crate::ui::stage::exercise::{Exercise, Saying};
use crate::ui::stage::{Tone, TopBar};
use crate::ui::words::{colour, t};

#[component]
pub fn LessonScreen(lesson: &'static Lesson) -> Element {
    let driver = use_driver();
    let board = use_model(
        || LessonModel::new(lesson, driver.state_now().progress.bookmark(lesson.id).stage as usize),
        move |fact| match fact {
            LessonFact::StepsDone(count) => Action::Bookmark(lesson.id, Bookmark::at(count as u32)),
            LessonFact::Learnt => Action::FinishLesson(lesson.id),
        },
    );
    let model = board.read();
    let (is_right, is_done) = (model.is_right(), model.is_done());
    let move_on = move || route::go(lesson.following().map_or(Route::Learn, Route::Lesson));
    let top_bar = rsx! {
        TopBar {
            up: Route::Learn,
            title: title(lesson.id),
            caption: t!("step-of", step = model.step_number(), steps = model.step_count()),
        }
    };
    if let Some(start) = model.playout() {
        return rsx! {
            DrillBoard {
                top_bar,
                start,
                purpose: Purpose::PlayOut,
                kept_at: (lesson.id, lesson.steps.len() as u32),
                advice: t!(&format!("lesson-{}-play", lesson.id)),
                remember: move |_| Action::FinishLesson(lesson.id),
                on_next: move |()| move_on(),
            }
        };
    }
    rsx! {
        Exercise {
            top_bar,
            game: model.shown(),
            saying: saying(lesson, &model),
            refused: board.refused(),
            open: is_right.is_none(),
            marks: model.marks(),
            line: board.line(),
            on_drop: move |column| board.send(LessonEvent::Drop(column)),
            on_stride: move |stride| board.stride(stride),
            on_close_line: move |()| board.close_line(),
            Button {
                label: t!("try-again"),
                glyph: Glyph::Rematch,
                primary: is_right == Some(false),
                disabled: is_right.is_none(),
                on_press: move |()| board.send(LessonEvent::TryAgain),
            }
            Button {
                label: t!("show-me"),
                glyph: Glyph::Play,
                disabled: !board.can_show_me(),
                on_press: move |()| board.show_me(),
            }
            Button {
                label: t!("next"),
                once: true,
                glyph: Glyph::Forward,
                primary: is_right == Some(true),
                disabled: is_right != Some(true),
                on_press: move |()| if is_done { move_on() } else { board.send(LessonEvent::Next) },
            }
        }
    }
}

fn saying(lesson: &Lesson, model: &LessonModel) -> Saying {
    let words = |suffix| t!(&format!("lesson-{}-{}{suffix}", lesson.id, model.step_number()));
    let why_not = || match (model.shortfall(), model.critique()) {
        (Some(Shortfall::OutOfReach), _) => t!("shortfall-out-of-reach"),
        (Some(Shortfall::Blockable), _) => t!("shortfall-blockable"),
        (Some(Shortfall::OtherColumn), _) => t!("shortfall-other-column"),
        _ if !model.is_coached() => words("-wrong"),
        _ if model.has_strayed() => t!("shortfall-unmarked"),
        (_, Some(critique)) => why_it_fails(model.asked(), critique),
        (_, None) => String::new(),
    };
    match model.is_right() {
        None => (t!("to-move", colour = colour(model.asked().turn())), words(""), Tone::Plain),
        Some(true) if model.is_done() => (t!("lesson-done"), words("-right"), Tone::Solved),
        Some(true) => (t!("try-right"), words("-right"), Tone::Right),
        Some(false) => (t!("try-wrong"), why_not(), Tone::Wrong),
    }
}
