//! The screens. Components draw the state and send actions; the driver does the rest.

mod board;
mod controls;
mod driver;
mod icon;
mod learn;
mod notices;
mod play;
mod route;
mod settings;
mod shell;
mod words;

use dioxus::prelude::*;

#[component]
pub fn App() -> Element {
    words::use_catalogue();
    route::use_router();
    driver::use_driver_provider();
    rsx! { shell::Shell {} }
}
