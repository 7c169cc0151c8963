//! The stage of a puzzle, a lesson or a drill: a message, a board, and buttons.

use dioxus::prelude::*;

use super::move_list::MoveList;
use super::show_me::{ButtonRow, narration};
use crate::game::tree::Tree;
use crate::game::{Column, Game};
use crate::study::{Mark, Model};
use crate::ui::app::model::Held;
use crate::ui::board::Board;
use crate::ui::stage::{Message, Tone};

/// A headline, its detail, and how they sound.
pub type Caption = (String, String, Tone);

/// While a line is shown, its board, words and buttons stand in for the screen's.
#[component]
pub fn Exercise<B: Model>(
    board: Held<B>,
    top_bar: Element,
    game: Game,
    saying: Caption,
    /// Stands below the words.
    footer: Option<Element>,
    open: bool,
    marks: Vec<Mark>,
    on_drop: EventHandler<Column>,
    children: Element,
) -> Element {
    let (line, refused) = (board.line(), board.refused());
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
            ButtonRow { board, {children} }
        }
    }
}
