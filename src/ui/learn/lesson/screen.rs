use dioxus::prelude::*;

use super::title;
use crate::coach::lessons::{Lesson, Shortfall};
use crate::state::Action;
use crate::study::lesson::{Learnt, LessonEvent, LessonModel};
use crate::ui::board::Board;
use crate::ui::controls::Button;
use crate::ui::icon::Glyph;
use crate::ui::model::use_model;
use crate::ui::route::{self, Route};
use crate::ui::show_me::{ShowMeButtons, narration};
use crate::ui::stage::{Message, Tone, TopBar};
use crate::ui::words::{colour, t};

#[component]
pub fn LessonScreen(lesson: &'static Lesson) -> Element {
    let board = use_model(|| LessonModel::new(lesson), |Learnt(id)| Action::FinishLesson(id));
    let model = board.read();
    let (shown, number, is_right) = (model.shown(), model.step_number(), model.is_right());
    let (is_done, following) = (model.is_done(), lesson.following());
    let words = |suffix| t!(&format!("lesson-{}-{number}{suffix}", lesson.id));
    let (headline, detail, tone) = match is_right {
        None => (t!("to-move", colour = colour(shown.position().turn())), words(""), Tone::Plain),
        Some(true) if is_done => (t!("lesson-done"), words("-right"), Tone::Solved),
        Some(true) => (t!("try-right"), words("-right"), Tone::Right),
        Some(false) => {
            (t!("try-wrong"), model.shortfall().map_or(words("-wrong"), why_not), Tone::Wrong)
        }
    };
    let (headline, detail, tone) = match model.show_me().map(narration) {
        Some((headline, detail)) => (headline, detail, Tone::Plain),
        None => (headline, detail, tone),
    };
    rsx! {
        div { class: "stage study",
            TopBar {
                up: Route::Learn,
                title: title(lesson.id),
                caption: t!("step-of", step = number, steps = lesson.steps.len()),
            }
            div { class: "status",
                Message {
                    game: shown.clone(),
                    headline,
                    detail,
                    tone,
                    refused: board.refused(),
                }
            }
            div { class: "board-space",
                Board {
                    game: shown,
                    open: is_right.is_none(),
                    marks: model.marks(),
                    numbered_rows: true,
                    on_drop: move |column| board.send(LessonEvent::Drop(column)),
                }
            }
            div { class: "actions", dir: model.show_me().map(|_| "ltr"),
                if let Some(line) = model.show_me().cloned() {
                    ShowMeButtons {
                        line,
                        on_stride: move |stride| board.send(LessonEvent::Stride(stride)),
                        on_close: move |()| board.send(LessonEvent::CloseLine),
                    }
                } else {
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
                        disabled: is_right != Some(false),
                        on_press: move |()| board.send(LessonEvent::ShowMe),
                    }
                    Button {
                        label: t!("next"),
                        glyph: Glyph::Forward,
                        primary: is_right == Some(true),
                        disabled: is_right != Some(true),
                        on_press: move |()| match is_done {
                            true => route::go(following.map_or(Route::Learn, Route::Lesson)),
                            false => board.send(LessonEvent::Next),
                        },
                    }
                }
            }
        }
    }
}

fn why_not(shortfall: Shortfall) -> String {
    t!(match shortfall {
        Shortfall::OutOfReach => "shortfall-out-of-reach",
        Shortfall::Blockable => "shortfall-blockable",
        Shortfall::OtherColumn => "shortfall-other-column",
    })
}
