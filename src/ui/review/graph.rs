//! Who was winning after each move, and the moves that mattered.

use dioxus::prelude::*;

use crate::coach::Review;
use crate::ui::words::{colour, t};

/// A bar for each move and one for the end, under an unseen slider.
#[component]
pub fn Graph(review: Review, length: usize, step: usize, on_step: EventHandler<usize>) -> Element {
    let leader = |index| match review.leader(index + 1) {
        _ if index == length => "end",
        Some(Some(disc)) => colour(disc),
        Some(None) => "level",
        None => "unknown",
    };
    let spoken = match step == length {
        true => t!("graph-end"),
        false => t!("graph-move", number = step + 1, total = length),
    };
    rsx! {
        div { class: "card graph", dir: "ltr",
            for index in 0..=length {
                span {
                    class: "bar {leader(index)}",
                    class: if index == step { "current" },
                    class: if review.judgement(index).is_some_and(|judgement| judgement.is_error()) { "error" },
                }
            }
            input {
                r#type: "range",
                max: length,
                value: step,
                aria_label: t!("graph"),
                aria_valuetext: spoken,
                oninput: move |event| {
                    if let Ok(step) = event.value().parse::<usize>() {
                        on_step(step.min(length));
                    }
                },
            }
        }
    }
}

/// Shows progress until the `moments` are known.
#[component]
pub fn Moments(
    moments: Option<Vec<usize>>,
    percent_done: usize,
    step: usize,
    on_step: EventHandler<usize>,
) -> Element {
    rsx! {
        div { class: "moments", role: "group", aria_label: t!("key-moments"),
            match moments {
                None => rsx! {
                    progress { max: 100, value: percent_done, aria_label: t!("review-pending") }
                },
                Some(moments) if moments.is_empty() => rsx! {
                    p { class: "dim", {t!("no-key-moments")} }
                },
                Some(moments) => rsx! {
                    span { class: "dim", aria_hidden: true, {t!("key-moments")} }
                    for index in moments {
                        button {
                            aria_pressed: step == index,
                            onclick: move |_| on_step(index),
                            span { {t!("move-number", number = index + 1)} }
                        }
                    }
                },
            }
        }
    }
}
