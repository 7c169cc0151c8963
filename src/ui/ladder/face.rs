//! An opponent's face, and what it makes of the round.
//!
//! The drawings in `assets/faces` have no eyes or mouth, so all twenty share the expressions here.

use dioxus::prelude::*;

use super::animals::Animal;
use crate::solver::Strength;
use crate::state::{Round, Seat};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Won,
    Lost,
    Drew,
}

impl Mood {
    /// The computer's, in a round against it.
    pub fn of(round: &Round) -> Self {
        match round.winner() {
            Some(Seat::Second) => Self::Won,
            Some(Seat::First) => Self::Lost,
            None if round.is_over() => Self::Drew,
            None if round.awaits_person() => Self::Calm,
            None => Self::Thinking,
        }
    }
}

/// A part of a face about its own centre: what is filled, what is a line, and what shines.
type Feature = [&'static str; 3];

const PUPIL: &str = "M-2.8 0a2.8 3.3 0 1 0 5.6 0 2.8 3.3 0 1 0-5.6 0";
const PUPIL_UP: &str = "M-1.7-1.2a2.8 3.3 0 1 0 5.6 0 2.8 3.3 0 1 0-5.6 0";
const OPEN: Feature = [PUPIL, "", "M.9-1.2h0"];
const SHUT: Feature = ["", "M-3 1.2q3-5 6 0", ""];

/// Its name for the style sheet, the eyes from left to right, and the mouth.
fn expression(mood: Mood) -> (&'static str, [Feature; 2], Feature) {
    match mood {
        Mood::Calm => ("calm", [OPEN; 2], ["", "M-4 0q4 4 8 0", ""]),
        Mood::Thinking => (
            "thinking",
            ["M-2.5-6.5h5", "M-2-7.5q3-2 5.5 0"].map(|brow| [PUPIL_UP, brow, "M2-2.4h0"]),
            ["", "M-1.5 2l4.5-1", ""],
        ),
        Mood::Won => ("won", [SHUT; 2], ["M-4.5 0h9c0 7-9 7-9 0", "", "M-1 3.4h2"]),
        // Astonished and never in tears, so that a child can enjoy the win.
        Mood::Lost => (
            "lost",
            ["M-4-5q3.5 0 5.5-2.5", "M4-5q-3.5 0-5.5-2.5"].map(|brow| [PUPIL, brow, OPEN[2]]),
            ["M-2.2 2a2.2 2.6 0 1 0 4.4 0 2.2 2.6 0 1 0-4.4 0", "", ""],
        ),
        Mood::Drew => ("drew", [OPEN, SHUT], ["", "M-3.5 1.2q4 2.5 7.5-1.2", ""]),
    }
}

/// As large as the CSS variable `--face` says. It has no words, so its name belongs beside it.
#[component]
pub fn Face(strength: Strength, #[props(default)] mood: Mood) -> Element {
    // It moves only at a result that it sees come, and not again on a return to the screen.
    let mut saw_play = use_hook(|| CopyValue::new(false));
    *saw_play.write() |= matches!(mood, Mood::Calm | Mood::Thinking);
    let (animal, (name, eyes, mouth)) = (Animal::of(strength), expression(mood));
    let (out, down, scale) = animal.eyes;
    let eyes = [-out, out].into_iter().zip(eyes).map(|(x, eye)| ("eye", x, down, scale, eye));
    let mouth = animal.mouth.map(|(down, scale)| ("mouth", 0.0, down, scale, mouth));
    rsx! {
        span { class: "face", class: if saw_play() { "live" }, "data-mood": name, aria_hidden: true,
            img { src: animal.artwork.address(), alt: "", draggable: false }
            svg { view_box: "-32 -32 64 64",
                for (class, x, y, scale, paths) in eyes.chain(mouth) {
                    g { class, transform: "translate({x} {y}) scale({scale})",
                        for (class, d) in ["fill", "line", "shine"].into_iter().zip(paths).filter(|(_, d)| !d.is_empty()) {
                            path { class, d }
                        }
                    }
                }
                if mood == Mood::Thinking {
                    g { class: "thought",
                        rect { x: 12, y: -35, width: 26, height: 15, rx: "7.5" }
                        path { d: "M19-27.5h0m6 0h0m6 0h0" }
                    }
                }
            }
        }
    }
}
