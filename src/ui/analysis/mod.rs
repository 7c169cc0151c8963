//! The analysis board.

use dioxus::prelude::*;

use super::review::ReviewScreen;

#[component]
pub fn AnalysisScreen(moves: String) -> Element {
    rsx! {
        ReviewScreen { moves }
    }
}
