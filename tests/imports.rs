//! Imports point one way: down the layers, and in no circle among the modules of any folder.
//!
//! An item counts where it is defined, not where it is re-exported. A folder's own `mod.rs` may use
//! its modules and be used by them, and tests may use anything.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const LAYERS: [&str; 8] =
    ["ui", "platform", "storage", "state", "study", "coach", "solver", "game"];

/// From the crate's root: `["ui", "play", "PlayScreen"]`.
type ItemPath = Vec<String>;
/// The paths that each module mentions, each with the name that it goes by there.
type Mentions = BTreeMap<ItemPath, Vec<(String, ItemPath)>>;
/// Which modules use which others of the same folder.
type Graph = BTreeMap<String, BTreeSet<String>>;

fn read_sources(folder: &Path, module: &[String], sources: &mut BTreeMap<ItemPath, String>) {
    let root = fs::read_to_string(folder.join("mod.rs")).unwrap_or_default();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = [module, std::slice::from_ref(&name)].concat();
        if name == "tests" || name == "bin" || root.contains(&format!("(test)]\nmod {name};")) {
            continue;
        }
        if path.is_dir() {
            read_sources(&path, &inner, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let is_root = name == "mod" || name == "lib";
            let module = if is_root { module.to_vec() } else { inner };
            sources.insert(module, fs::read_to_string(path).unwrap());
        }
    }
}

/// Words, and single marks of punctuation.
fn tokens(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = code.lines().flat_map(|line| line.split("//").next().unwrap().chars().chain([' ']));
    let spaced =
        |c: char| if c.is_alphanumeric() || c == '_' { c.into() } else { format!(" {c} ") };
    let spaced = code.map(spaced).collect::<String>().replace(":  :", "::");
    spaced.split_whitespace().map(String::from).collect()
}

/// Reads `a::{b, c::d as e}` off the front of `rest`.
fn read_paths(mut path: ItemPath, rest: &mut &[String], found: &mut Vec<(String, ItemPath)>) {
    while let Some(token) = rest.split_off_first() {
        match token.as_str() {
            "{" => {
                while rest[0] != "}" {
                    read_paths(path.clone(), rest, found);
                    *rest = &rest[usize::from(rest[0] == ",")..];
                }
                *rest = &rest[1..];
                return;
            }
            "crate" => path.clear(),
            "super" => _ = path.pop(),
            "self" => {}
            _ => path.push(token.clone()),
        }
        match rest {
            [separator, ..] if separator == "::" => *rest = &rest[1..],
            [word, name, ..] if word == "as" => {
                found.push((name.clone(), path));
                *rest = &rest[2..];
                return;
            }
            _ => return found.push((path.last().cloned().unwrap_or_default(), path)),
        }
    }
}

fn mentions(module: &ItemPath, source: &str) -> Vec<(String, ItemPath)> {
    let (tokens, mut found) = (tokens(source), Vec::new());
    let mut rest = &tokens[..];
    while let [first, second, ..] = rest {
        let is_path = ["crate", "super", "self"].contains(&first.as_str()) && second == "::";
        rest = &rest[usize::from(!is_path)..];
        if is_path || first == "use" {
            read_paths(module.clone(), &mut rest, &mut found);
        }
    }
    found
}

fn defining_module(all: &Mentions, item: &[String]) -> ItemPath {
    let length = (0..=item.len()).rfind(|&length| all.contains_key(&item[..length])).unwrap();
    let (module, within) = item.split_at(length);
    let is_import = |(name, source): &&(String, ItemPath)| {
        within.first() == Some(name) && source[..] != item[..=length]
    };
    match all[module].iter().find(is_import) {
        Some((_, source)) => defining_module(all, &[source, &within[1..]].concat()),
        None => module.to_vec(),
    }
}

fn graph(sources: &BTreeMap<ItemPath, String>) -> Graph {
    let all: Mentions =
        sources.iter().map(|(module, source)| (module.clone(), mentions(module, source))).collect();
    let mut graph = Graph::new();
    for (user, items) in &all {
        for used in items.iter().map(|(_, item)| defining_module(&all, item)) {
            if let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) {
                graph.entry(user[..=fork].join("::")).or_default().insert(used[..=fork].join("::"));
            }
        }
    }
    graph
}

/// The shortest circle through each module that is on one.
fn circles(graph: &Graph) -> Vec<String> {
    let circle_through = |start: &String| {
        let (mut trails, mut seen) = (vec![vec![start.as_str()]], BTreeSet::new());
        while !trails.is_empty() {
            let trail = trails.remove(0);
            for next in graph.get(trail[trail.len() - 1]).into_iter().flatten() {
                let longer = [&trail[..], &[next]].concat();
                if next == start {
                    return Some(longer.join(" > "));
                }
                trails.extend(seen.insert(next).then_some(longer));
            }
        }
        None
    };
    graph.keys().filter_map(circle_through).collect()
}

fn library() -> Graph {
    let mut sources = BTreeMap::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut sources);
    graph(&sources)
}

#[test]
fn no_folder_has_a_circle() {
    assert_eq!(circles(&library()), [""; 0]);
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let graph = library();
    assert!(graph["ui"].contains("game"));
    for (depth, layer) in LAYERS.iter().enumerate() {
        for higher in &LAYERS[..depth] {
            let is_upward = graph.get(*layer).is_some_and(|used| used.contains(*higher));
            assert!(!is_upward, "{layer} uses {higher}");
        }
    }
}

#[test]
fn a_circle_is_found_through_braces_renaming_and_re_exports() {
    let sources = [
        ("", "mod ui;"),
        ("ui", "pub use play::Screen as Play;"),
        ("ui play", "use super::{games::{self, Row}, words};"),
        ("ui games", "mod row;"),
        ("ui games row", "fn draw() { crate::ui::Play::new() }"),
        ("ui words", "// use super::play;"),
    ];
    let module = |path: &str| path.split_whitespace().map(String::from).collect();
    let graph = graph(&sources.map(|(path, source)| (module(path), source.to_owned())).into());
    let expected = ["ui::games > ui::play > ui::games", "ui::play > ui::games > ui::play"];
    assert_eq!(circles(&graph), expected);
}
