//! The words and buttons of a line of best play. The screen's own board shows its discs.

use dioxus::prelude::*;

use crate::coach::explain::Shape;
use crate::game::Outcome;
use crate::study::Model;
use crate::study::show_me::{ShowMe, Stride};
use crate::ui::app::model::Held;
use crate::ui::coaching::{ending, verdict};
use crate::ui::controls::Button;
use crate::ui::controls::icon::Glyph;
use crate::ui::words::{colour, sentences, t};

/// A heading that says how the line ends, and a sentence on the step that is shown.
pub fn narration(line: &ShowMe) -> (String, String) {
    if let Some((heading, why)) = line.fours().filter(|_| line.step() == 0).map(verdict) {
        return (heading, sentences([why, t!("line-start")]));
    }
    let to_come = line.drops().len() - line.step();
    let heading = match line.outcome() {
        None => t!("line-title"),
        Some(Outcome::Draw) => t!("forecast-draw"),
        Some(Outcome::Win(winner)) if to_come == 0 => t!("colour-wins", colour = colour(winner)),
        Some(Outcome::Win(winner)) if to_come == 2 => t!("forecast-next", colour = colour(winner)),
        Some(Outcome::Win(winner)) => {
            t!("forecast-win", colour = colour(winner), moves = to_come.div_ceil(2))
        }
    };
    let point = match (line.finish(), line.outcome()) {
        (Some(finish), Some(Outcome::Win(winner))) => {
            let id = match finish.shape {
                Shape::Double if line.is_at_finish() => Some("finish-double"),
                Shape::Stacked if line.is_at_finish() => Some("finish-stacked"),
                Shape::Squeeze if line.is_at_finish() => Some("finish-squeeze"),
                shape => (line.step() == 0).then(|| ending(shape)),
            };
            id.map(|id| t!(id, colour = colour(winner.other())))
        }
        _ => None,
    };
    let detail = match line.step().checked_sub(1) {
        Some(index) => [Some(step(line, index)), point],
        None => [point, Some(t!("line-start"))],
    };
    (heading, sentences(detail.into_iter().flatten()))
}

fn step(line: &ShowMe, index: usize) -> String {
    let first = line.start().position().turn();
    t!(
        "line-step",
        number = index + 1,
        total = line.drops().len(),
        colour = colour([first, first.other()][index % 2]),
        column = line.drops()[index].column().number(),
    )
}

/// With `on_hint` it is also the board's Hint, until that or a wrong move gives it a line to show.
#[component]
pub fn ShowMeButton<B: Model>(
    board: Held<B>,
    on_hint: Option<EventHandler>,
    #[props(default)] can_hint: bool,
) -> Element {
    let has_line = board.can_show_me();
    let hint = on_hint.filter(|_| !has_line);
    let (label, other, glyph) = match hint {
        Some(_) => ("hint", "show-me", Glyph::Bulb),
        None => ("show-me", "hint", Glyph::Play),
    };
    rsx! {
        Button {
            label: t!(label),
            other_label: on_hint.map(|_| t!(other)),
            glyph,
            shortcut: on_hint.map(|_| "H"),
            disabled: !has_line && !can_hint,
            on_press: move |()| hint.map_or_else(|| board.show_me(), |hint| hint(())),
        }
    }
}

/// The row under a board: its own buttons, or those of the line that is open.
#[component]
pub fn ButtonRow<B: Model>(board: Held<B>, children: Element) -> Element {
    rsx! {
        div { class: "actions",
            if let Some(line) = board.line() {
                LineButtons {
                    line,
                    on_stride: move |stride| board.stride(stride),
                    on_close: move |()| board.close_line(),
                }
            } else {
                {children}
            }
        }
    }
}

/// Stands in for a screen's actions while its line is shown.
#[component]
pub fn LineButtons(
    line: ShowMe,
    on_stride: EventHandler<Stride>,
    on_close: EventHandler,
) -> Element {
    rsx! {
        Button {
            label: t!("step-back"),
            glyph: Glyph::Back,
            shortcut: "ArrowLeft",
            disabled: line.step() == 0,
            on_press: move |()| on_stride(Stride::Back),
        }
        Button {
            label: t!("step-forward"),
            glyph: Glyph::Forward,
            shortcut: "ArrowRight",
            primary: true,
            disabled: line.is_at_end(),
            on_press: move |()| on_stride(Stride::Forward),
        }
        Button {
            label: t!("line-skip"),
            glyph: Glyph::Flag,
            disabled: line.is_at_end(),
            on_press: move |()| on_stride(Stride::Skip),
        }
        Button {
            label: t!("done"),
            glyph: Glyph::Tick,
            shortcut: "Escape",
            on_press: on_close,
        }
        ol { class: "unseen", aria_label: t!("line-title"),
            for index in 0..line.drops().len() {
                li { {step(&line, index)} }
            }
        }
    }
}
