//! A playable lesson. Its words are the messages `lesson-ID` and `lesson-ID-STEP`, the latter also
//! with `-right` and `-wrong`.

use dioxus::prelude::*;

use crate::coach::lessons::{Lesson, Shortfall};
use crate::state::{Bookmark, Path, Practice, Stop};
use crate::study::drill::Purpose;
use crate::study::lesson::{LessonEvent, LessonFact, LessonModel};
use crate::ui::app::driver::use_driver;
use crate::ui::app::model::use_model;
use crate::ui::app::route::{self, Route};
use crate::ui::coaching::why_it_fails;
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::Tone;
use crate::ui::stage::drill::DrillBoard;
use crate::ui::stage::exercise::{Caption, Exercise};
use crate::ui::stage::show_me::ShowMeButton;
use crate::ui::stage::study_bar::StudyBar;
use crate::ui::words::{colour, t};

pub fn lesson_title(id: &str) -> String {
    t!(&format!("lesson-{id}"))
}

/// Without `on_next`, it leads to whatever is next on the path.
#[component]
pub fn LessonScreen(lesson: &'static Lesson, on_next: Option<EventHandler>) -> Element {
    let driver = use_driver();
    let board = use_model(
        || LessonModel::new(lesson, driver.state_now().progress.bookmark(lesson.id).stage as usize),
        move |fact| match fact {
            LessonFact::StepsDone(count) => {
                Practice::Bookmark(lesson.id, Bookmark::at(count as u32)).into()
            }
            LessonFact::Learnt => Practice::FinishLesson(lesson.id).into(),
        },
    );
    let model = board.read();
    let (is_right, is_done) = (model.is_right(), model.is_done());
    let has_watched = model.has_watched();
    let move_on = move || {
        let next = Path::of(&driver.state_now().progress, &driver.history()).ahead().next();
        match on_next {
            Some(on_next) => on_next(()),
            None => route::go(next.and_then(Stop::lesson).map_or(Route::Learn, Route::Lesson)),
        }
    };
    let top_bar = rsx! {
        StudyBar {
            up: Route::Learn,
            title: lesson_title(lesson.id),
            caption: has_watched.is_none().then(|| t!("step-of", step = model.step_number(), steps = model.step_count())),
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
                remember: move |_| Practice::FinishLesson(lesson.id),
                on_next: move |()| move_on(),
            }
        };
    }
    rsx! {
        Exercise {
            board,
            top_bar,
            game: model.shown(),
            saying: saying(lesson, &model),
            open: is_right.is_none() && has_watched.is_none(),
            marks: model.marks(),
            on_drop: move |column| board.send(LessonEvent::Drop(column)),
            Button {
                label: t!(if has_watched.is_some() { "watch-again" } else { "try-again" }),
                glyph: Glyph::Rematch,
                primary: is_right == Some(false),
                disabled: is_right.is_none() && has_watched != Some(true),
                on_press: move |()| board.send(LessonEvent::TryAgain),
            }
            ShowMeButton { board }
            Button {
                label: t!("next"),
                once: true,
                glyph: Glyph::Forward,
                primary: is_right.or(has_watched) == Some(true),
                disabled: is_right != Some(true) && has_watched.is_none(),
                on_press: move |()| if is_done { move_on() } else { board.send(LessonEvent::Next) },
            }
        }
    }
}

fn saying(lesson: &Lesson, model: &LessonModel) -> Caption {
    if let Some(has_ended) = model.has_watched() {
        let words = |suffix| t!(&format!("lesson-{}-film{suffix}", lesson.id));
        return (words(""), words(if has_ended { "-rule" } else { "-watch" }), Tone::Plain);
    }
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
