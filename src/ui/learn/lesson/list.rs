use dioxus::prelude::*;

use super::title;
use crate::coach::lessons::{CHALLENGE, LESSONS};
use crate::game::Game;
use crate::solver::Level;
use crate::state::{Choices, Colour, Mode};
use crate::ui::driver::use_driver;
use crate::ui::route::{Link, Route};
use crate::ui::stage::Tick;
use crate::ui::start::{StartCheck, use_starter};
use crate::ui::words::t;

#[component]
pub fn LessonList() -> Element {
    let (driver, starter) = (use_driver(), use_starter());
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
                button { onclick: move |_| starter.start(challenge, Game::default()),
                    {face(LESSONS.len(), CHALLENGE)}
                }
            }
        }
        StartCheck { starter }
    }
}
