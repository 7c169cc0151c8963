//! The analysis board.

mod address;
mod board;
mod kept;
mod save;
mod set_up;
mod sheets;

use dioxus::prelude::*;

use self::board::AnalysisBoard;
use super::driver::use_driver;
use super::icon::Glyph;
use super::reading::notation_fault;
use super::route::Route;
use super::stage::{Blank, TopBar};
use super::words::t;

#[component]
pub fn AnalysisScreen(moves: String) -> Element {
    let driver = use_driver();
    // Read once: from here on the address follows the board.
    match use_hook(|| address::open(&moves, &driver.state_now().analyses)) {
        Ok(opening) => rsx! {
            AnalysisBoard { opening }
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
