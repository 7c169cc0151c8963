use dioxus::prelude::*;

use crate::coach::Outlook;
use crate::game::{COLUMNS, Column, Position};
use crate::solver::Score;
use crate::ui::words::t;

/// Above each column, where a disc there leads with best play, and in how many moves.
#[component]
pub fn Outcomes(position: Position, scores: [Option<Score>; COLUMNS], hidden: bool) -> Element {
    let label = |column: Column| {
        let Some(score) = scores[column.index()].filter(|_| !hidden) else {
            let is_coming = !hidden && position.play(column).is_ok();
            return rsx! {
                li { class: if is_coming { "coming" }, aria_hidden: true }
            };
        };
        let (class, word, spoken, moves) = match Outlook::of(position, score) {
            Outlook::WinIn(moves) => ("win", "outcome-win", "outcome-win-spoken", moves),
            Outlook::Draw => ("level", "outcome-draw", "outcome-draw-spoken", 0),
            Outlook::LossIn(moves) => ("loss", "outcome-loss", "outcome-loss-spoken", moves),
        };
        rsx! {
            li { class,
                span { class: "unseen", {t!(spoken, column = column.number(), moves = moves)} }
                span { aria_hidden: true, {t!(word)} }
                if moves > 0 {
                    small { aria_hidden: true, {t!("outcome-distance", moves = moves)} }
                }
            }
        }
    };
    rsx! {
        ul { class: "outcomes", dir: "ltr", {Column::ALL.into_iter().map(label)} }
    }
}
