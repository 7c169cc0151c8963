//! The board's marks, each on the corner of a real board beside its meaning.

use dioxus::prelude::*;

use crate::game::{Cell, Column, Disc, Game};
use crate::study::Mark;
use crate::ui::board::Picture;
use crate::ui::words::t;

#[component]
pub fn Legend() -> Element {
    let [first, second, _, fourth, ..] = Column::ALL;
    let cells = [(first, 0), (first, 1), (second, 0), (second, 1), (fourth, 3)];
    let [Some(corner), Some(above), Some(beside), Some(aslant), Some(far)] =
        cells.map(|(column, row)| Cell::new(column, row))
    else {
        return rsx! {};
    };
    let step = |cell, disc, number| Mark::Step { cell, disc, number };
    let entries = [
        ("shape-small-ring", "mark-landing", "-", vec![]),
        ("shape-thin-ring", "mark-last", "12", vec![]),
        ("shape-lit-number", "mark-drop-here", "-", vec![Mark::DropHere(second)]),
        (
            "shape-diamond",
            "mark-wins",
            "-",
            vec![Mark::Wins(Disc::Black, corner), Mark::Wins(Disc::White, aslant)],
        ),
        (
            "shape-cross",
            "mark-hands-over",
            "-",
            vec![Mark::HandsOver(beside), Mark::Wins(Disc::White, aslant)],
        ),
        (
            "shape-numbered-disc",
            "mark-step",
            "-",
            vec![step(corner, Disc::Black, 1), step(above, Disc::White, 2)],
        ),
        (
            "shape-linked-dots",
            "mark-pair",
            "-",
            vec![Mark::Pair { lower: beside, answerer: Disc::White }],
        ),
        ("shape-line", "mark-four", "-", vec![Mark::Four(corner, far)]),
        ("shape-corners", "mark-look", "-", vec![Mark::Look(beside)]),
        ("shape-faint-disc", "mark-played", "-", vec![Mark::Played(second)]),
        ("shape-star", "mark-star", "1727374", vec![]),
    ];
    rsx! {
        ul { class: "card legend",
            for (name, id, moves, marks) in entries {
                li {
                    div { class: "corner", aria_hidden: true, dir: "ltr",
                        Picture {
                            game: moves.parse::<Game>().unwrap_or_default(),
                            marks,
                            landings: if id == "mark-landing" { vec![corner, beside] } else { vec![] },
                        }
                    }
                    span {
                        strong { {t!(name)} }
                        span { class: "dim", {t!(id)} }
                    }
                }
            }
        }
    }
}
