//! Who was winning after each move, and the moves that mattered.

use std::fmt::Write;

use dioxus::prelude::*;

use crate::coach::Review;
use crate::game::Disc;
use crate::solver::Score;
use crate::ui::words::{colour, t};

/// The drawing is this wide between its first and last step, and 100 high.
const WIDTH: i32 = 960;
/// On each side, so that the first and last dots are whole. `study.css` insets the slider as far.
const MARGIN: i32 = 20;

/// How far down Black's area begins: halfway for a draw, and further from there the sooner a win.
fn shore(mover: Disc, score: Score) -> i32 {
    let for_black = i32::from(score.value()) * if mover == Disc::Black { 1 } else { -1 };
    50 - for_black.signum() * (16 + for_black.abs().min(18) * 4 / 3)
}

/// Black's area below and White's above, under an unseen slider. Each step shows how things stood
/// once its move was made. What has not been judged yet is left blank.
#[component]
pub fn Graph(review: Review, length: usize, step: usize, on_step: EventHandler<usize>) -> Element {
    let across = |index: usize| MARGIN + WIDTH * index as i32 / length.max(1) as i32;
    let (mut black, mut white, mut errors) = (String::new(), String::new(), String::new());
    let mut current_error = None;
    for judgement in review.judgements() {
        let (index, mover) = (judgement.index, judgement.mover());
        let (before, after) = (shore(mover, judgement.best), shore(mover, judgement.played));
        let (left, x) = (index.checked_sub(1).map_or(0, across), across(index));
        let right = if index + 1 == length { WIDTH + 2 * MARGIN } else { x };
        for (area, edge) in [(&mut black, 100), (&mut white, 0)] {
            write!(area, "M{left} {edge}V{before}L{x} {after}H{right}V{edge}z").ok();
        }
        if judgement.is_error() {
            let dot = format!("M{x} {after}h0");
            errors += &dot;
            current_error = current_error.or((index == step).then_some(dot));
        }
    }
    let layers = [
        ("white", white),
        ("black", black),
        ("level", format!("M0 50h{}", WIDTH + 2 * MARGIN)),
        ("cursor", format!("M{} 0v100", across(step))),
        ("errors edge", errors.clone()),
        ("errors", errors),
        ("errors current edge", current_error.clone().unwrap_or_default()),
        ("errors current", current_error.unwrap_or_default()),
    ];
    let spoken = match step == length {
        true => t!("graph-end"),
        false => t!("graph-move", number = step + 1, total = length),
    };
    rsx! {
        div { class: "card graph", dir: "ltr",
            svg {
                view_box: "0 0 {WIDTH + 2 * MARGIN} 100",
                preserve_aspect_ratio: "none",
                "aria-hidden": "true",
                for (class, d) in layers {
                    path { class, d }
                }
            }
            for colour in Disc::ALL.map(colour) {
                span { class: colour, aria_hidden: true, {t!("colour", colour = colour)} }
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
