//! The New game sheet.

mod level;
pub mod level_offer;
mod people;
pub mod start;
mod table;

use dioxus::prelude::*;

use self::level::LevelChoice;
pub use self::people::{HELPS, NameField, RecentNames, help_name};
use self::table::TableChoices;
use crate::game::{Disc, Game};
use crate::state::{Action, Choices, Colour, Effect, Mode, Name};
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Route};
use crate::ui::controls::{Button, Dialog, Segment, segmented};
use crate::ui::new_game::start::{StartCheck, set_aside, use_starter};
use crate::ui::words::discs::{Discs, use_discs};
use crate::ui::words::{colour, t};

const COLOURS: &[Colour] = &[Colour::Black, Colour::White, Colour::Random];

#[component]
pub fn NewGameSheet(
    /// The heading, and the label of the button that starts.
    title: String,
    initial: Choices,
    /// The moves to play on from. Without them it is a new game, whose choices are remembered.
    from: Option<Game>,
    on_close: EventHandler,
) -> Element {
    let (driver, starter) = (use_driver(), use_starter());
    // The next round's discs are not those of the round behind this sheet.
    use_discs(Discs::default);
    let modes = &[Mode::Computer, Mode::Friend, Mode::ByLink][..if from.is_some() { 2 } else { 3 }];
    let mode = if modes.contains(&initial.mode) { initial.mode } else { Mode::Computer };
    let mut draft = use_signal(|| {
        set_aside(&driver.state_now())
            .filter(|_| from.is_none())
            .unwrap_or(Choices { mode, ..initial })
    });
    let mut link_colour = use_signal(|| Colour::Black);
    let mut friend = use_signal(Name::default);
    let start = move |()| {
        match (draft(), from.clone()) {
            (choices, Some(from)) => starter.start(Action::PlayOn(choices, from)),
            (Choices { mode: Mode::ByLink, .. }, None) => {
                if let Some(Effect::LinkBegun(number)) =
                    driver.send(Action::Invite(link_colour(), friend()))
                {
                    route::go(Route::Link(number));
                }
            }
            (choices, None) => starter.start(Action::NewGame(choices)),
        }
        if !starter.is_asking() {
            on_close(());
        }
    };
    if starter.is_asking() {
        return rsx! {
            StartCheck { starter, on_close }
        };
    }
    let Choices { mode, colour, own_emblem, .. } = *draft.read();
    let (legend, segment): (_, fn(_) -> _) = match own_emblem {
        Some(_) => ("who-starts", opener_segment),
        None => ("your-disc", colour_segment),
    };
    rsx! {
        Dialog { title: title.clone(), on_close,
            {segmented("opponent", modes, mode, mode_segment, move |mode| draft.write().mode = mode)}
            // All stay laid out, so that choosing an opponent moves nothing under the finger.
            div { class: "alternatives",
                div { class: if mode != Mode::Computer { "absent" },
                    LevelChoice { draft }
                    {segmented(legend, COLOURS, colour, segment, move |colour| draft.write().colour = colour)}
                }
                div { class: "table-choices", class: if mode != Mode::Friend { "absent" },
                    TableChoices { draft }
                }
                div { class: "link-choices", class: if mode != Mode::ByLink { "absent" },
                    {segmented("link-disc", COLOURS, link_colour(), colour_segment, move |colour| link_colour.set(colour))}
                    NameField { label: t!("friend-name"), is_labelled: true, name: friend(), on_change: move |name| friend.set(name) }
                    RecentNames { taken: vec![friend()], on_pick: move |name| friend.set(name) }
                    p { class: "dim", {t!("link-note")} }
                }
            }
            Button { label: title, primary: true, on_press: start }
        }
    }
}

fn mode_segment(mode: Mode) -> Segment {
    t!(match mode {
        Mode::Computer => "vs-computer",
        Mode::Friend => "two-players",
        Mode::ByLink => "by-link",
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

fn opener_segment(choice: Colour) -> Segment {
    t!(match choice {
        Colour::Black => "you",
        Colour::White => "opponent",
        Colour::Random => "random",
    })
    .into()
}
