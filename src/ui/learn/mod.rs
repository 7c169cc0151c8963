//! Learn: Today, and the path with its lessons, its openings and the game against Perfect.

mod challenge;
mod guide;
mod legend;
mod lesson;
mod openings;
mod path;
mod topics;

use dioxus::prelude::*;

pub use self::challenge::ChallengeScreen;
pub use self::guide::GuideScreen;
pub use self::lesson::{LessonScreen, lesson_title};
pub use self::openings::TrainerScreen;
use self::path::PathList;
use crate::ui::app::route::{Link, Route};
use crate::ui::words::t;

/// `children` come before the path.
#[component]
pub fn LearnScreen(children: Element) -> Element {
    rsx! {
        div { class: "page",
            header { class: "page-header",
                h1 { tabindex: -1, {t!("nav-learn")} }
                Link { to: Route::Guide, class: "button", {t!("guide")} }
            }
            {children}
            PathList {}
        }
    }
}
