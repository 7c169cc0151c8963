//! The rules, the marks, the controls, tips and questions.

use dioxus::prelude::*;

use super::legend::Legend;
use super::topics::{GuideTopic, RULES, TIPS};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::Route;
use crate::ui::board::Picture;
use crate::ui::stage::TopBar;
use crate::ui::words::t;

const CONTROLS: [(&str, &str); 3] = [
    ("control-touch", "control-touch-text"),
    ("control-keys", "control-keys-text"),
    ("control-undo", "control-undo-text"),
];

const QUESTIONS: [(&str, &str); 5] = [
    ("faq-name", "faq-name-text"),
    ("faq-first", "faq-first-text"),
    ("faq-levels", "faq-levels-text"),
    ("faq-two", "faq-two-text"),
    ("openings-limits", "openings-limits-text"),
];

#[component]
pub fn GuideScreen() -> Element {
    let has_keys = use_driver().settings().shortcuts;
    let controls = CONTROLS.into_iter().filter(|&(term, _)| has_keys || term != "control-keys");
    rsx! {
        div { class: "page wide",
            TopBar { up: Route::Learn, title: t!("guide") }
            h2 { {t!("learn-rules")} }
            div { class: "topics", {RULES.iter().map(topic)} }
            h2 { {t!("learn-marks")} }
            Legend {}
            h2 { {t!("learn-controls")} }
            dl { class: "card prose",
                for (term, text) in controls {
                    dt { {t!(term)} }
                    dd { class: "dim", {t!(text)} }
                }
            }
            h2 { {t!("learn-tips")} }
            div { class: "topics", {TIPS.iter().map(topic)} }
            h2 { {t!("learn-questions")} }
            div { class: "card prose",
                for (question, answer) in QUESTIONS {
                    h3 { {t!(question)} }
                    p { class: "dim", {t!(answer)} }
                }
            }
        }
    }
}

fn topic(topic: &GuideTopic) -> Element {
    rsx! {
        article { class: "card topic",
            h3 { {t!(topic.title)} }
            p { class: "dim", {t!(topic.text)} }
            div { class: "figures",
                for diagram in topic.diagrams {
                    figure {
                        Picture {
                            game: diagram.game(),
                            marks: diagram.marks(),
                            numbered_rows: true,
                            description: t!(diagram.caption),
                        }
                        figcaption { aria_hidden: true, {t!(diagram.caption)} }
                    }
                }
            }
        }
    }
}
