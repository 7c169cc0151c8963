//! The analysis board.

mod address;
mod board;
mod kept;
mod save;
mod set_up;
mod sheets;

use dioxus::prelude::*;

use self::board::AnalysisBoard;
pub use self::set_up::SetUpScreen;
use crate::ui::app::route::Route;
use crate::ui::controls::icon::Glyph;
use crate::ui::stage::{Blank, TopBar};
use crate::ui::words::reading::notation_fault;
use crate::ui::words::t;

#[component]
pub fn AnalysisScreen(moves: String) -> Element {
    // Read once: from here on the address follows the board.
    match use_hook(|| address::read(&moves)) {
        Ok((asked, opened_at)) => rsx! {
            AnalysisBoard { asked, opened_at }
        },
        Err(error) => rsx! {
            div { class: "page",
                TopBar { up: Route::Games, title: t!("analysis-board") }
                div { role: "alert",
                    Blank { glyph: Glyph::Close, text: notation_fault(error) }
                }
            }
        },
    }
}
