//! The playable lessons. Their words are the messages `lesson-ID` and `lesson-ID-STEP`, the
//! latter also with `-right` and `-wrong`.

use dioxus::prelude::*;

use crate::coach::lessons::{CHALLENGE, Goal, LESSONS, Lesson};
use crate::game::Game;
use crate::solver::Level;
use crate::state::{Action, Choices, Colour, Mode};
use crate::ui::board::Board;
use crate::ui::controls::Button;
use crate::ui::driver::use_driver;
use crate::ui::icon::Glyph;
use crate::ui::route::{self, Link, Route};
use crate::ui::stage::{Message, Tick, Tone, TopBar};
use crate::ui::words::{colour, t};

fn title(id: &str) -> String {
    t!(&format!("lesson-{id}"))
}

#[component]
pub fn LessonList() -> Element {
    let driver = use_driver();
    let face = |index: usize, id| {
        rsx! {
            if driver.state().progress.has_learnt(id) {
                Tick {}
            } else {
                span { class: "tick pending", aria_hidden: true, "{index + 1}" }
            }
            span { class: "entry-text",
                strong { {title(id)} }
                if id == CHALLENGE {
                    small { class: "dim", {t!("challenge-note")} }
                }
            }
        }
    };
    let challenge = Choices { mode: Mode::Computer, colour: Colour::Black, level: Level::Perfect };
    rsx! {
        ol { class: "list lessons",
            for (index, lesson) in LESSONS.iter().enumerate() {
                li { class: "card entry",
                    Link { to: Route::Lesson(lesson), {face(index, lesson.id)} }
                }
            }
            li { class: "card entry",
                button { onclick: move |_| driver.start(challenge, Game::default()),
                    {face(LESSONS.len(), CHALLENGE)}
                }
            }
        }
    }
}

#[component]
pub fn LessonScreen(lesson: &'static Lesson) -> Element {
    let driver = use_driver();
    let mut index = use_signal(|| 0);
    let mut tried = use_signal(|| None);
    let Some(step) = lesson.steps.get(index()) else { return rsx! {} };
    let (number, is_last) = (index() + 1, index() + 1 == lesson.steps.len());
    let shown = tried().and_then(|column| step.game().then(column)).unwrap_or_else(|| step.game());
    let is_right = tried().map(|column| step.accepts(column));
    let words = |suffix| t!(&format!("lesson-{}-{number}{suffix}", lesson.id));
    let (headline, detail, tone) = match is_right {
        None => (t!("to-move", colour = colour(shown.position().turn())), words(""), Tone::Plain),
        Some(true) => {
            (t!(if is_last { "lesson-done" } else { "try-right" }), words("-right"), Tone::Right)
        }
        Some(false) => (t!("try-wrong"), words("-wrong"), Tone::Wrong),
    };
    // After a move, the threats that it made or left show why it was right or wrong.
    let threats_of = match (is_right, step.goal) {
        (Some(true), Goal::WinIn(2) | Goal::KeepTheWin) => Some(shown.position().turn().other()),
        (Some(_), Goal::Survive(_)) => Some(shown.position().turn()),
        _ => None,
    };
    let following = LESSONS.iter().skip_while(|other| other.id != lesson.id).nth(1);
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
                }
            }
            div { class: "board-space",
                Board {
                    open: is_right.is_none(),
                    lit: threats_of.map(|disc| shown.position().threats(disc)).unwrap_or_default(),
                    game: shown,
                    on_drop: move |column| {
                        if driver.try_move(&step.game(), column).is_some() {
                            tried.set(Some(column));
                            if is_last && step.accepts(column) {
                                driver.send(Action::FinishLesson(lesson.id));
                            }
                        }
                    },
                }
            }
            div { class: "actions",
                Button {
                    label: t!("try-again"),
                    glyph: Glyph::Rematch,
                    primary: is_right == Some(false),
                    disabled: is_right.is_none(),
                    on_press: move |()| tried.set(None),
                }
                Button {
                    label: t!("next"),
                    glyph: Glyph::Forward,
                    primary: is_right == Some(true),
                    disabled: is_right != Some(true),
                    on_press: move |()| match is_last {
                        true => route::go(following.map_or(Route::Learn, Route::Lesson)),
                        false => {
                            tried.set(None);
                            index += 1;
                        }
                    },
                }
            }
        }
    }
}
