//! The stage of a puzzle, a lesson or a drill: a message, a board, and buttons.

use dioxus::prelude::*;

use super::move_list::MoveList;
use super::show_me::{ShowMeButtons, narration};
use crate::game::tree::Tree;
use crate::game::{Column, Game};
use crate::study::Mark;
use crate::study::show_me::{ShowMe, Stride};
use crate::ui::board::Board;
use crate::ui::stage::{Message, Tone};

/// A headline, its detail, and how they sound.
pub type Caption = (String, String, Tone);

/// While a `line` is shown, its board, words and buttons stand in for the screen's.
#[component]
pub fn Exercise(
    top_bar: Element,
    game: Game,
    saying: Caption,
    /// Stands below the words.
    footer: Option<Element>,
    refused: Option<Column>,
    open: bool,
    marks: Vec<Mark>,
    line: Option<ShowMe>,
    on_drop: EventHandler<Column>,
    on_stride: EventHandler<Stride>,
    on_close_line: EventHandler,
    children: Element,
) -> Element {
    let (game, marks) =
        line.as_ref().map_or((game, marks), |line| (line.shown().clone(), line.marks()));
    let narrated = line.as_ref().map(narration);
    let (headline, detail, tone) =
        narrated.map_or(saying, |(headline, detail)| (headline, detail, Tone::Plain));
    rsx! {
        div { class: "stage study",
            {top_bar}
            div { class: "status",
                Message { game: game.clone(), headline, detail, tone, refused }
                {footer}
            }
            MoveList { tree: Tree::from(&game), at: game.clone() }
            div { class: "board-space",
                Board { game, open: open && line.is_none(), marks, numbered_rows: true, on_drop }
            }
            div { class: "actions", dir: line.as_ref().map(|_| "ltr"),
                if let Some(line) = line.clone() {
                    ShowMeButtons { line, on_stride, on_close: on_close_line }
                } else {
                    {children}
                }
            }
        }
    }
}
