//! The screens. Components draw the state and send actions; the driver does the rest.

mod analysis;
mod board;
mod calendar;
mod coaching;
mod controls;
mod drill;
mod driver;
mod exercise;
mod expiry;
mod fall;
mod games;
mod icon;
mod learn;
mod level_offer;
mod link;
mod model;
mod move_list;
mod names;
mod new_game;
mod notice_list;
mod notices;
mod offline;
mod play;
mod puzzles;
mod reading;
mod result;
mod review;
mod route;
mod saver;
mod settings;
mod shell;
mod shortcuts;
mod show_me;
mod stage;
mod start;
mod task;
mod words;

use dioxus::prelude::*;

#[component]
pub fn App() -> Element {
    route::use_router();
    let driver = driver::use_driver_provider();
    use_effect(move || crate::platform::show_theme(driver.settings().theme));
    let has_words = words::use_catalogue(use_memo(move || driver.settings().language));
    rsx! {
        if has_words && driver.saver.is_open() {
            shell::Shell {}
        }
    }
}
