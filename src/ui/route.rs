//! Which screen is showing: the URL's fragment on web, and an in-memory history elsewhere.

use std::fmt;
use std::sync::Arc;

use dioxus::core::schedule_update;
use dioxus::html::input_data::MouseButton;
use dioxus::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Play,
    Learn,
    Settings,
}

impl Route {
    /// An unknown path leads to the board.
    fn parse(path: &str) -> Self {
        match path.trim_matches('/') {
            "learn" => Self::Learn,
            "settings" => Self::Settings,
            _ => Self::Play,
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Play => "/",
            Self::Learn => "/learn",
            Self::Settings => "/settings",
        })
    }
}

/// Call from the root, which then renders again whenever the browser goes back or forward.
pub fn use_router() {
    let current = Route::parse(&history().current_route());
    let mut route = use_context_provider(|| {
        let update = schedule_update();
        history().updater(Arc::new(move || update()));
        Signal::new(current.clone())
    });
    if *route.peek() != current {
        route.set(current);
    }
}

pub fn current() -> Route {
    consume_context::<Signal<Route>>()()
}

pub fn go(to: Route) {
    history().push(to.to_string());
    consume_context::<Signal<Route>>().set(to);
}

#[component]
pub fn Link(
    to: Route,
    #[props(default)] class: &'static str,
    #[props(default)] current: bool,
    children: Element,
) -> Element {
    let href = format!("#{to}");
    let follow = move |event: MouseEvent| {
        if event.modifiers().is_empty() && event.trigger_button() == Some(MouseButton::Primary) {
            event.prevent_default();
            go(to.clone());
        }
    };
    rsx! {
        a { href, class, aria_current: current.then_some("page"), onclick: follow, {children} }
    }
}
