//! One side's chances through the game. Dragging it goes through the moves.

use dioxus::prelude::*;

use crate::game::Disc;
use crate::study::review::{ReviewEvent, ReviewModel};
use crate::ui::app::model::Held;
use crate::ui::review::commentary::{chances, move_name};
use crate::ui::words::cast::Cast;
use crate::ui::words::t;

/// The drawing is this wide between its first and last step, and 100 high.
const WIDTH: usize = 960;
/// On each side, so that the first and last dots are whole. `review.css` insets the slider as far.
const MARGIN: usize = 20;

#[component]
pub fn Graph(board: Held<ReviewModel>, cast: Cast) -> Element {
    let model = board.read();
    let (first, last, step) =
        (model.circumstances().preset, model.game().moves().len(), model.step());
    let across = |step: usize| MARGIN + WIDTH * (step - first) / (last - first).max(1);
    // The top quarter is left to the label.
    let point = |step| Some((across(step), 86 - u32::from(chances(&model, step)?) * 3 / 5));
    let points = (first..=last).filter_map(point).map(|(x, y)| format!("{x} {y}"));
    let curve = Vec::from_iter(points).join("L");
    let moments = model.summary().into_iter().flat_map(|summary| &summary.moments);
    let dots = moments.filter_map(|moment| point(moment.index)).map(|(x, y)| format!("M{x} {y}h0"));
    let dots = String::from_iter(dots);
    let layers = [
        ("area", format!("M{curve}V100H{MARGIN}z")),
        ("cursor", format!("M{} 38V100", across(step))),
        ("curve", format!("M{curve}")),
        ("dots edge", dots.clone()),
        ("dots", dots),
    ];
    let side = model.circumstances().learner.unwrap_or(Disc::Black);
    rsx! {
        div { class: "card graph", dir: "ltr", aria_busy: curve.is_empty(),
            svg {
                view_box: "0 0 {WIDTH + 2 * MARGIN} 100",
                preserve_aspect_ratio: "none",
                "aria-hidden": "true",
                if !curve.is_empty() {
                    for (class, d) in layers {
                        path { class, d }
                    }
                }
            }
            span { dir: "auto", {cast.say("graph-title", side)} }
            input {
                r#type: "range",
                min: first,
                max: last,
                value: step,
                aria_label: t!("graph"),
                aria_valuetext: move_name(&model, step),
                oninput: move |event| {
                    if let Ok(step) = event.value().parse() {
                        board.send(ReviewEvent::Browse(step));
                    }
                },
            }
        }
    }
}
