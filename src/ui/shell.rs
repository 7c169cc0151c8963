//! The frame round every screen: its look, the navigation and the notices.

use dioxus::prelude::*;

use super::driver::use_driver;
use super::icon::{Glyph, Icon};
use super::learn::LearnScreen;
use super::notices::NoticeList;
use super::play::PlayScreen;
use super::route::{self, Link, Route};
use super::settings::SettingsScreen;
use super::words::t;
use crate::platform::page::{self, Command};
use crate::state::Theme;

const TABS: [(Route, Glyph, &str); 3] = [
    (Route::Play, Glyph::Board, "nav-play"),
    (Route::Learn, Glyph::Book, "nav-learn"),
    (Route::Settings, Glyph::Sliders, "nav-settings"),
];

#[component]
pub fn Shell() -> Element {
    let driver = use_driver();
    let (settings, route) = (driver.settings(), route::current());
    use_effect(|| page::send(&Command::Title(title(&route::current()))));
    rsx! {
        div {
            class: "app",
            "data-theme": match settings.theme {
                Theme::System => "system",
                Theme::Light => "light",
                Theme::Dark => "dark",
            },
            "data-contrast": if driver.high_contrast() { "high" } else { "normal" },
            "data-text": settings.text_size.percent(),
            main {
                NoticeList {}
                match route {
                    Route::Play => rsx! { PlayScreen {} },
                    Route::Learn => rsx! { LearnScreen {} },
                    Route::Settings => rsx! { SettingsScreen {} },
                }
            }
            nav {
                for (tab , glyph , label) in TABS {
                    Link { current: tab == route, to: tab,
                        Icon { glyph }
                        span { {t!(label)} }
                    }
                }
            }
        }
    }
}

fn title(route: &Route) -> String {
    match TABS.iter().find(|(tab, ..)| tab == route && *tab != Route::Play) {
        Some((_, _, label)) => t!("screen-title", screen = t!(label)),
        None => t!("app-name"),
    }
}
