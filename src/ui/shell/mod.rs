//! The frame round every screen: its look, the navigation and the notices.

mod later;
mod shortcuts;

use dioxus::prelude::*;

use self::later::{ScreenOnceLoaded, use_later_code};
use self::shortcuts::Shortcuts;
use crate::game::Disc;
use crate::platform::page::{self, Command};
use crate::state::{BoardColour, Round, State, Theme};
use crate::ui::alerts::list::NoticeList;
use crate::ui::analysis::{AnalysisScreen, SetUpScreen};
use crate::ui::app::arrival::use_arrivals;
use crate::ui::app::driver::use_driver;
use crate::ui::app::route::{self, Link, Route, Visit};
use crate::ui::controls::icon::{Glyph, Icon};
use crate::ui::games::GamesScreen;
use crate::ui::learn::{ChallengeScreen, GuideScreen, LearnScreen, LessonScreen, TrainerScreen};
use crate::ui::puzzles::{
    DrillScreen, PlayOutScreen, PuzzleScreen, PuzzlesScreen, SharedPuzzleScreen,
};
use crate::ui::review::ReviewScreen;
use crate::ui::settings::SettingsScreen;
use crate::ui::today::{TodayCard, TodayScreen};
use crate::ui::words::discs::{Discs, use_discs};
use crate::ui::words::t;

const TABS: [(Route, Glyph, &str); 5] = [
    (Route::Play, Glyph::Board, "nav-play"),
    (Route::Puzzles, Glyph::Target, "nav-puzzles"),
    (Route::Learn, Glyph::Book, "nav-learn"),
    (Route::Games, Glyph::List, "nav-games"),
    (Route::Settings, Glyph::Sliders, "nav-settings"),
];

#[component]
pub fn Shell() -> Element {
    let driver = use_driver();
    let (settings, Visit { number, route, .. }) = (driver.settings(), route::visit());
    use_effect(move || page::send(&Command::Title(title(&route::visit().route))));
    let discs = use_discs(move || {
        round_shown(&driver.state(), &route::visit().route).map(Discs::of).unwrap_or_default()
    });
    use_arrivals();
    if !use_later_code(driver) {
        return rsx! {};
    }
    rsx! {
        div {
            class: "app",
            "data-theme": match settings.theme {
                Theme::System => "system",
                Theme::Light => "light",
                Theme::Dark => "dark",
            },
            "data-board": match settings.board {
                BoardColour::Teal => "teal",
                BoardColour::Wood => "wood",
                BoardColour::Blue => "blue",
            },
            "data-contrast": if driver.high_contrast() { "high" } else { "normal" },
            "data-shortcuts": settings.shortcuts,
            "data-text": settings.text_size.percent(),
            main { "data-black": discs.word(Disc::Black), "data-white": discs.word(Disc::White),
                NoticeList {}
                // The key gives each game, lesson and kind of puzzle a fresh screen.
                for route in [route.clone()] {
                    ScreenOnceLoaded { key: "{number}", route }
                }
                Shortcuts {}
            }
            nav {
                for (tab, glyph, label) in TABS {
                    Link { current: tab == route.tab(), to: tab,
                        Icon { glyph }
                        span { {t!(label)} }
                    }
                }
            }
        }
    }
}

#[component]
fn Screen(route: Route) -> Element {
    let driver = use_driver();
    let is_loading = use_memo(move || driver.state().library.is_loading);
    match route {
        // These say what is in the library, so they wait the moment that it takes to read.
        Route::Games | Route::Game(_) | Route::Round(..) if is_loading() => rsx! {},
        // These go by the player's games.
        Route::Learn | Route::Today | Route::Puzzles | Route::Puzzle(_) if is_loading() => rsx! {},
        // These have their own parts of the code.
        Route::Play | Route::Letter(_) | Route::Link(_) => rsx! {},
        Route::Puzzles => rsx! {
            PuzzlesScreen {}
        },
        Route::Puzzle(source) | Route::PuzzleOf(source, _) => {
            let moves = if let Route::PuzzleOf(_, moves) = route { Some(moves) } else { None };
            rsx! {
                PuzzleScreen { source, moves }
            }
        }
        Route::SharedPuzzle(moves) => rsx! {
            SharedPuzzleScreen { moves }
        },
        Route::Openings => rsx! {
            TrainerScreen {}
        },
        Route::Challenge => rsx! {
            ChallengeScreen {}
        },
        Route::Today => rsx! {
            TodayScreen {}
        },
        Route::Guide => rsx! {
            GuideScreen {}
        },
        Route::Drill(name, grade) => rsx! {
            DrillScreen { name, grade }
        },
        Route::PlayOut(moves) => rsx! {
            PlayOutScreen { moves }
        },
        Route::Learn => rsx! {
            LearnScreen { TodayCard {} }
        },
        Route::Lesson(lesson) => rsx! {
            LessonScreen { lesson }
        },
        Route::Games => rsx! {
            GamesScreen {}
        },
        Route::Game(moves) => rsx! {
            ReviewScreen { moves }
        },
        Route::Round(moves, round) => rsx! {
            ReviewScreen { moves, round }
        },
        Route::Analysis(moves) => rsx! {
            AnalysisScreen { moves }
        },
        Route::SetUp(moves) => rsx! {
            SetUpScreen { moves }
        },
        Route::Settings => rsx! {
            SettingsScreen {}
        },
    }
}

fn round_shown<'a>(state: &'a State, route: &Route) -> Option<&'a Round> {
    match route {
        Route::Play => Some(&state.round),
        Route::Round(_, id) if *id == state.round.id => Some(&state.round),
        Route::Round(_, id) => state.library.endings_of(*id).next().map(AsRef::as_ref),
        _ => None,
    }
}

fn title(route: &Route) -> String {
    let tab = TABS.iter().find(|(tab, ..)| *tab == route.tab()).map(|(_, _, label)| *label);
    match (route, tab) {
        (Route::Play, _) | (_, None) => t!("app-name"),
        (Route::Game(_) | Route::Round(..), _) => t!("screen-title", screen = t!("review")),
        (Route::Analysis(_) | Route::SetUp(_), _) => {
            t!("screen-title", screen = t!("analysis-board"))
        }
        (Route::Letter(_) | Route::Link(_), _) => t!("screen-title", screen = t!("link-game")),
        (_, Some(label)) => t!("screen-title", screen = t!(label)),
    }
}
