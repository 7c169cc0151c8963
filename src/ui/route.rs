//! Which screen is showing: on web, it is also the URL's fragment.

use std::fmt;

use dioxus::html::input_data::MouseButton;
use dioxus::prelude::*;

use crate::coach::lessons::{LESSONS, Lesson};
use crate::platform;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Play,
    Puzzles,
    Puzzle(Source),
    Learn,
    Lesson(&'static Lesson),
    Games,
    /// The review of a game, whose moves may turn out not to be one.
    Game(String),
    Settings,
}

/// Where the next puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Daily,
    Practice,
    Own,
}

impl Route {
    /// An unknown path leads to the board.
    fn parse(path: &str) -> Self {
        let path = path.trim_matches('/');
        match path.split_once('/').unwrap_or((path, "")) {
            ("puzzles", "daily") => Self::Puzzle(Source::Daily),
            ("puzzles", "practice") => Self::Puzzle(Source::Practice),
            ("puzzles", "own") => Self::Puzzle(Source::Own),
            ("puzzles", _) => Self::Puzzles,
            ("learn", id) => {
                LESSONS.iter().find(|lesson| lesson.id == id).map_or(Self::Learn, Self::Lesson)
            }
            ("games", _) | ("game", "") => Self::Games,
            ("game", moves) => Self::Game(moves.into()),
            ("settings", _) => Self::Settings,
            _ => Self::Play,
        }
    }

    /// The tab under which this screen lies.
    pub fn tab(&self) -> Self {
        match self {
            Self::Puzzle(_) => Self::Puzzles,
            Self::Lesson(_) => Self::Learn,
            Self::Game(_) => Self::Games,
            tab => tab.clone(),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (screen, item) = match self {
            Self::Play => ("", ""),
            Self::Puzzles => ("puzzles", ""),
            Self::Puzzle(Source::Daily) => ("puzzles/", "daily"),
            Self::Puzzle(Source::Practice) => ("puzzles/", "practice"),
            Self::Puzzle(Source::Own) => ("puzzles/", "own"),
            Self::Learn => ("learn", ""),
            Self::Lesson(lesson) => ("learn/", lesson.id),
            Self::Games => ("games", ""),
            Self::Game(moves) => ("game/", moves.as_str()),
            Self::Settings => ("settings", ""),
        };
        write!(f, "/{screen}{item}")
    }
}

pub fn use_router() {
    use_context_provider(|| {
        let mut route = Signal::new(Route::Play);
        platform::watch_route(move |path| route.set(Route::parse(path)));
        route
    });
}

pub fn current() -> Route {
    consume_context::<Signal<Route>>()()
}

pub fn go(to: Route) {
    let mut route = consume_context::<Signal<Route>>();
    if *route.peek() != to {
        platform::push_route(&to.to_string());
        route.set(to);
    }
}

#[component]
pub fn Link(
    to: Route,
    #[props(default)] class: &'static str,
    #[props(default)] current: bool,
    /// For a link that is only an icon.
    label: Option<String>,
    #[props(default)] on_follow: EventHandler,
    children: Element,
) -> Element {
    let href = format!("#{to}");
    let follow = move |event: MouseEvent| {
        if event.modifiers().is_empty() && event.trigger_button() == Some(MouseButton::Primary) {
            event.prevent_default();
            on_follow(());
            go(to.clone());
        }
    };
    rsx! {
        a {
            href,
            class,
            aria_label: label,
            aria_current: current.then_some("page"),
            onclick: follow,
            {children}
        }
    }
}
