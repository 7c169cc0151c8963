//! The screens. Components draw the state and send actions; the driver does the rest.

mod alerts;
mod analysis;
mod app;
mod board;
mod coaching;
mod controls;
mod games;
mod ladder;
mod learn;
mod link;
mod new_game;
mod play;
mod puzzles;
mod review;
mod settings;
mod shell;
mod stage;
mod today;
mod words;

use dioxus::prelude::*;

use self::app::{awake, computer, driver, route};

#[component]
pub fn App() -> Element {
    route::use_router();
    let driver = driver::use_driver_provider();
    computer::use_computer_player(driver);
    awake::use_wake_lock(driver);
    today::morning::use_mornings(driver);
    use_effect(move || crate::platform::show_theme(driver.settings().theme));
    let has_words = words::use_catalogue(use_memo(move || driver.settings().language));
    rsx! {
        if has_words && driver.saver.is_open() {
            shell::Shell {}
        }
    }
}
