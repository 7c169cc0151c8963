//! The lessons as a path of pictures, with the next one on top.

use dioxus::prelude::*;

use super::title;
use crate::coach::drill::Grade;
use crate::coach::lessons::{CHALLENGE, LESSONS, Lesson};
use crate::game::Game;
use crate::solver::Level;
use crate::state::{Action, Choices, Colour, Day, Mode, Progress};
use crate::study::openings::REPERTOIRE;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{Link, Route};
use crate::ui::board::Thumbnail;
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::learn::openings::openings_note;
use crate::ui::new_game::start::{StartCheck, use_starter};
use crate::ui::stage::Tick;
use crate::ui::words::calendar::today;
use crate::ui::words::t;

/// Each chapter's first lesson, and its heading.
const CHAPTERS: [(&str, &str); 3] =
    [("rules", "chapter-first"), ("stacked", "chapter-tactics"), ("parity", "chapter-perfect")];

#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Lesson(&'static Lesson),
    Drills,
    Openings,
    Challenge,
}

impl Stop {
    fn path() -> impl Iterator<Item = Self> {
        LESSONS.iter().map(Self::Lesson).chain([Self::Drills, Self::Openings, Self::Challenge])
    }

    fn title(self) -> String {
        match self {
            Self::Lesson(lesson) => title(lesson.id),
            Self::Drills => t!("drills"),
            Self::Openings => t!("openings"),
            Self::Challenge => title(CHALLENGE),
        }
    }

    fn note(self, progress: &Progress, today: Day) -> Option<String> {
        match self {
            Self::Lesson(_) => None,
            Self::Drills => {
                Some(t!("drills-grades", done = grades_done(progress), total = Grade::ALL.len()))
            }
            Self::Openings => Some(openings_note(&progress.openings, today)),
            Self::Challenge => Some(t!("challenge-note")),
        }
    }

    fn picture(self) -> Game {
        let moves = match self {
            Self::Lesson(lesson) => lesson.steps.last().map_or("", |step| step.moves),
            Self::Drills => "354332444321445335555611",
            Self::Openings => "444442222666626",
            Self::Challenge => "444443",
        };
        moves.parse().unwrap_or_default()
    }

    /// The challenge has none: it starts a round.
    fn route(self) -> Option<Route> {
        match self {
            Self::Lesson(lesson) => Some(Route::Lesson(lesson)),
            Self::Drills => Some(Route::Drills),
            Self::Openings => Some(Route::Openings),
            Self::Challenge => None,
        }
    }

    fn is_done(self, progress: &Progress) -> bool {
        match self {
            Self::Lesson(lesson) => progress.has_learnt(lesson.id),
            Self::Drills => grades_done(progress) == Grade::ALL.len(),
            Self::Openings => progress.has_learnt(REPERTOIRE),
            Self::Challenge => progress.has_learnt(CHALLENGE),
        }
    }

    fn chapter(self) -> Option<&'static str> {
        let Self::Lesson(lesson) = self else { return None };
        CHAPTERS.iter().find(|(first, _)| *first == lesson.id).map(|(_, heading)| *heading)
    }
}

fn grades_done(progress: &Progress) -> usize {
    Grade::ALL.iter().filter(|(name, _)| progress.drills_done(name) > 0).count()
}

#[component]
pub fn LessonList() -> Element {
    let (driver, starter) = (use_driver(), use_starter());
    let path: Vec<_> = Stop::path().enumerate().collect();
    let is_done = |stop: Stop| stop.is_done(&driver.state().progress);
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
    let leading_to = |stop: Stop, face: Element| match stop.route() {
        Some(to) => rsx! {
            Link { to, {face} }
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
            strong { {stop.title()} }
            if let Some(note) = stop.note(&driver.state().progress, today(driver)) {
                small { class: "dim", {note} }
            }
        }
    };
    rsx! {
        if let Some(stop) = next {
            div { class: "continue",
                {leading_to(stop, rsx! { {t!("continue")} })}
                strong { {stop.title()} }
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
                        class: if next == Some(stop) { "next" },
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
    let headings: Vec<_> = Stop::path().map(Stop::chapter).collect();
    assert!(headings[0].is_some());
    assert!(headings.into_iter().flatten().eq(CHAPTERS.map(|(_, heading)| heading)));
}
