//! The list of moves, with its side lines. `assets/page/moves.js` keeps the current move in view
//! and moves the focus along the list.

use dioxus::prelude::*;

use crate::game::Game;
use crate::game::tree::Tree;
use crate::ui::words::{colour, t};

/// A move is named by the game that ends with it.
#[component]
pub fn MoveList(
    tree: Tree,
    /// The move to show as the current one.
    at: Game,
    /// So many moves were set up, and are not listed.
    #[props(default)]
    preset: usize,
    #[props(default)] errors: Vec<Game>,
    /// Without it the list is only to be read.
    on_pick: Option<EventHandler<Game>>,
    /// Also shows it, as a single row, where there is no room for a panel.
    #[props(default)]
    on_phones: bool,
) -> Element {
    let first = tree.main_line().prefix(preset + 1);
    let is_empty = first.moves().len() <= preset;
    let is_listed = at.moves().len() > preset && tree.contains(&at);
    let tab_stop = if is_listed { &at } else { &first };
    let entry = |path: Game| {
        rsx! {
            Move {
                is_current: path == at,
                is_tab_stop: path == *tab_stop,
                is_error: errors.contains(&path),
                path,
                on_pick,
            }
        }
    };
    rsx! {
        section {
            class: "card move-list",
            class: if on_phones { "on-phones" },
            // Time runs as in the graph and on the buttons that step.
            dir: "ltr",
            aria_label: t!("move-list"),
            tabindex: (on_pick.is_none() || is_empty).then_some(0),
            if is_empty {
                p { class: "dim", {t!("move-list-empty")} }
            } else {
                {line(&tree, &first, &entry)}
            }
        }
    }
}

/// The main line from `first` on. Each side line follows the move that it replaces.
fn line(tree: &Tree, first: &Game, entry: &dyn Fn(Game) -> Element) -> Element {
    let whole = tree.line_through(first);
    let paths = (first.moves().len()..=whole.moves().len()).map(|count| whole.prefix(count));
    rsx! {
        ol {
            for path in paths {
                li { class: if path.moves().len() % 2 == 1 { "by-black" } else { "by-white" }, {entry(path.clone())} }
                for side in alternatives(tree, &path) {
                    li { class: "side-line",
                        span { class: "dim", dir: "auto", {t!("move-list-instead", number = path.moves().len().div_ceil(2))} }
                        {line(tree, &side, entry)}
                    }
                }
            }
        }
    }
}

/// The other moves at the fork of which `path` is the main one.
fn alternatives(tree: &Tree, path: &Game) -> Vec<Game> {
    let fork = path.prefix(path.moves().len().saturating_sub(1));
    match tree.continuations(&fork).split_first() {
        Some((main, others)) if path.moves().last() == Some(main) => {
            others.iter().filter_map(|&column| fork.then(column)).collect()
        }
        _ => Vec::new(),
    }
}

#[component]
fn Move(
    path: Game,
    is_current: bool,
    is_tab_stop: bool,
    is_error: bool,
    on_pick: Option<EventHandler<Game>>,
) -> Element {
    let Some(&column) = path.moves().last() else { return rsx! {} };
    let (number, colour) = (path.moves().len().div_ceil(2), colour(path.position().turn().other()));
    let id = if is_error { "move-list-error" } else { "move-list-entry" };
    let label = t!(id, number = number, colour = colour, column = column.number());
    let face = rsx! {
        small { "{number}." }
        span { class: "chip {colour}" }
        b { "{column}" }
        i { if is_error { "?" } }
    };
    let aria_current = is_current.then_some("step");
    match on_pick {
        None => rsx! {
            span { class: "move", role: "img", aria_label: label, aria_current, {face} }
        },
        Some(on_pick) => rsx! {
            button {
                class: "move",
                aria_label: label,
                aria_current,
                tabindex: if is_tab_stop { 0 } else { -1 },
                onclick: move |_| on_pick(path.clone()),
                {face}
            }
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_line_is_listed_after_the_move_that_it_replaces_and_nowhere_else() {
        let tree: Tree = "44(35(6))(2)5".parse().unwrap();
        let after = |path: &str| -> Vec<String> {
            alternatives(&tree, &path.parse().unwrap()).iter().map(Game::to_string).collect()
        };
        assert_eq!(after("44"), ["43", "42"]);
        assert_eq!(after("435"), ["436"]);
        for path in ["4", "445", "43", "42", "436"] {
            assert!(after(path).is_empty(), "{path}");
        }
    }
}
