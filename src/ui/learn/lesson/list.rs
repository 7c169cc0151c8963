//! The lessons as a path of pictures, with the next one on top.

use dioxus::prelude::*;

use super::title;
use crate::coach::lessons::{CHALLENGE, LESSONS, Lesson};
use crate::game::Game;
use crate::solver::Level;
use crate::state::{Action, Choices, Colour, Mode};
use crate::ui::board::Thumbnail;
use crate::ui::driver::use_driver;
use crate::ui::icon::{Glyph, Icon};
use crate::ui::route::{Link, Route};
use crate::ui::stage::Tick;
use crate::ui::start::{StartCheck, use_starter};
use crate::ui::words::t;

/// Each chapter's first lesson, and its heading.
const CHAPTERS: [(&str, &str); 3] =
    [("rules", "chapter-first"), ("stacked", "chapter-tactics"), ("parity", "chapter-perfect")];
const CHALLENGE_PICTURE: &str = "444443";

/// A lesson, or the challenge at the end of the path.
#[derive(Clone, Copy)]
struct Stop(Option<&'static Lesson>);

impl Stop {
    fn id(self) -> &'static str {
        self.0.map_or(CHALLENGE, |lesson| lesson.id)
    }

    fn picture(self) -> Game {
        match self.0.and_then(|lesson| lesson.steps.last()) {
            Some(step) => step.game(),
            None => CHALLENGE_PICTURE.parse().unwrap_or_default(),
        }
    }

    fn chapter(self) -> Option<&'static str> {
        CHAPTERS.iter().find(|(first, _)| *first == self.id()).map(|(_, heading)| *heading)
    }
}

#[component]
pub fn LessonList() -> Element {
    let (driver, starter) = (use_driver(), use_starter());
    let path: Vec<_> = LESSONS.iter().map(Some).chain([None]).map(Stop).enumerate().collect();
    let is_done = |stop: Stop| driver.state().progress.has_learnt(stop.id());
    let done = path.iter().filter(|(_, stop)| is_done(*stop)).count();
    let next = path.iter().map(|&(_, stop)| stop).find(|&stop| !is_done(stop));
    let challenge = move |_| {
        let (usual, strength) = (driver.state().choices.clone(), Level::Perfect.into());
        let choices = Choices {
            mode: Mode::Computer,
            colour: Colour::Black,
            strength,
            is_matched: false,
            ..usual
        };
        starter.start(Action::PlayOn(choices, Game::default()));
    };
    let leading_to = |stop: Stop, face: Element| match stop.0 {
        Some(lesson) => rsx! {
            Link { to: Route::Lesson(lesson), {face} }
        },
        None => rsx! {
            button { onclick: challenge, {face} }
        },
    };
    let face = |index: usize, stop: Stop| {
        rsx! {
            Thumbnail { position: stop.picture().position() }
            if is_done(stop) {
                Tick {}
            } else {
                span { class: "tick pending", aria_hidden: true, "{index + 1}" }
            }
            strong { {title(stop.id())} }
            if stop.0.is_none() {
                small { class: "dim", {t!("challenge-note")} }
            }
        }
    };
    rsx! {
        if let Some(stop) = next {
            div { class: "continue",
                {leading_to(stop, rsx! { {t!("continue")} })}
                strong { {title(stop.id())} }
                Icon { glyph: Glyph::Forward }
                progress { max: path.len(), value: done, aria_label: t!("learn-lessons") }
            }
        }
        for chapter in path.chunk_by(|_, (_, stop)| stop.chapter().is_none()) {
            h2 { {chapter.first().and_then(|(_, stop)| stop.chapter()).map(|heading| t!(heading))} }
            ol { class: "list lessons",
                for &(index, stop) in chapter {
                    li {
                        class: "card stop",
                        class: if next.map(Stop::id) == Some(stop.id()) { "next" },
                        {leading_to(stop, face(index, stop))}
                    }
                }
            }
        }
        StartCheck { starter }
    }
}

#[test]
fn the_path_opens_with_a_chapter_and_every_chapter_has_its_lesson() {
    let headings: Vec<_> = LESSONS.iter().map(|lesson| Stop(Some(lesson)).chapter()).collect();
    assert!(headings[0].is_some());
    assert!(headings.into_iter().flatten().eq(CHAPTERS.map(|(_, heading)| heading)));
}
