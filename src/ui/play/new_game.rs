use dioxus::prelude::*;

use crate::game::{Disc, Game};
use crate::solver::Level;
use crate::state::{Choices, Colour, Mode};
use crate::ui::controls::{Button, Dialog, Segment, segmented};
use crate::ui::start::{StartCheck, use_starter};
use crate::ui::words::{colour, t};

#[component]
pub fn NewGameSheet(
    /// The heading, and the label of the button that starts.
    title: String,
    initial: Choices,
    /// The moves after which the round begins.
    #[props(default)]
    from: Game,
    on_close: EventHandler,
) -> Element {
    let starter = use_starter();
    let mut draft = use_signal(|| initial);
    let start = move |()| {
        starter.start(draft(), from.clone());
        if !starter.is_asking() {
            on_close(());
        }
    };
    if starter.is_asking() {
        return rsx! {
            StartCheck { starter, on_close }
        };
    }
    let Choices { mode, colour, level } = draft();
    let modes = &[Mode::Computer, Mode::Friend];
    let colours = &[Colour::Black, Colour::White, Colour::Random];
    let level_segment = |level: Level| t!("level", level = level.name()).into();
    rsx! {
        Dialog { title: title.clone(), on_close,
            {
                segmented(
                    "opponent",
                    modes,
                    mode,
                    mode_segment,
                    move |mode| draft.write().mode = mode,
                )
            }
            // Both stay laid out, so that choosing an opponent moves nothing under the finger.
            div { class: "alternatives",
                div { class: if mode == Mode::Friend { "absent" },
                    {
                        segmented(
                            "your-disc",
                            colours,
                            colour,
                            colour_segment,
                            move |colour| draft.write().colour = colour,
                        )
                    }
                    {
                        segmented(
                            "level-heading",
                            Level::ALL,
                            level,
                            level_segment,
                            move |level| draft.write().level = level,
                        )
                    }
                    p { class: "dim level-note", {t!("level-note", level = level.name())} }
                }
                div {
                    class: "friends-note",
                    class: if mode == Mode::Computer { "absent" },
                    div {
                        span { class: "chip black" }
                        span { class: "chip white" }
                    }
                    p { class: "dim", {t!("friends-note")} }
                }
            }
            Button {
                label: title,
                primary: true,
                guarded: true,
                on_press: start,
            }
        }
    }
}

fn mode_segment(mode: Mode) -> Segment {
    t!(match mode {
        Mode::Computer => "vs-computer",
        Mode::Friend => "two-players",
    })
    .into()
}

fn colour_segment(choice: Colour) -> Segment {
    let disc = match choice {
        Colour::Black => Disc::Black,
        Colour::White => Disc::White,
        Colour::Random => return t!("random").into(),
    };
    Segment { label: t!("colour", colour = colour(disc)), disc: Some(disc) }
}
