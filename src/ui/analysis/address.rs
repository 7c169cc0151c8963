//! What follows `#/analysis/`: the moves shown, and on the way in perhaps the tree that they are in.
//!
//! Once the board is open its address is the moves alone, which is what people share. The tree in
//! use is always the latest one, so a reload finds it again.

use crate::game::tree::Tree;
use crate::game::{Game, NotationError};
use crate::state::{Analyses, Name, Subject};
use crate::ui::words::reading::linked_game;

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub subject: Subject,
    pub tree: Tree,
    pub shown: Game,
}

/// The address that opens the tree of `subject` at `shown`.
pub fn leading_to(subject: &Subject, shown: &Game) -> String {
    match subject {
        Subject::Board => String::new(),
        Subject::Game(game) => format!("{shown}?game={game}"),
        Subject::Named(name) => format!("{shown}?saved={}", tag(name)),
    }
}

/// The address of a board that is open.
pub fn following(subject: &Subject, shown: &Game) -> String {
    let is_blank = *subject == Subject::Board && shown.moves().is_empty();
    if is_blank { String::new() } else { shown.to_string() }
}

pub fn open(address: &str, kept: &Analyses) -> Result<Opening, NotationError> {
    let (moves, query) = address.split_once('?').unwrap_or((address, ""));
    let shown = linked_game(moves)?;
    let asked_for = match query.split_once('=') {
        Some(("game", game)) => game.parse().ok().map(Subject::Game),
        Some(("saved", wanted)) => kept
            .iter()
            .map(|kept| kept.subject.clone())
            .find(|subject| matches!(subject, Subject::Named(name) if tag(name) == wanted)),
        _ => moves.is_empty().then_some(Subject::Board),
    };
    let latest = kept.iter().next().filter(|latest| latest.tree.contains(&shown));
    let subject = asked_for.or(latest.map(|latest| latest.subject.clone())).unwrap_or_else(|| {
        if shown.moves().is_empty() { Subject::Board } else { Subject::Game(shown.clone()) }
    });
    let mut tree = kept.get(&subject).cloned().unwrap_or_default();
    // A game's own moves come back when it is asked for, but not with a reload.
    if let (Subject::Game(game), false) = (&subject, query.is_empty()) {
        tree.add(game);
    }
    Ok(Opening { subject, tree, shown })
}

/// Stands for a name, which could hold any character and is nobody else's business.
fn tag(name: &Name) -> String {
    let mix = |hash: u64, byte: u8| hash.wrapping_mul(0x0100_0000_01b3) ^ u64::from(byte);
    format!("{:x}", name.as_str().bytes().fold(1, mix))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::Analysis;

    fn game(moves: &str) -> Game {
        moves.parse().unwrap()
    }

    fn named() -> Subject {
        Subject::Named(String::from("50% / #1?").into())
    }

    /// The latest is the named one.
    fn kept() -> Analyses {
        let mut kept = Analyses::default();
        let trees = [(Subject::Board, "44"), (Subject::Game(game("12")), "12(3)"), (named(), "45")];
        for ((subject, tree), touched) in trees.into_iter().zip(0..) {
            kept.merge(Analysis { subject, tree: tree.parse().unwrap(), touched });
        }
        kept
    }

    fn opened(address: &str) -> (Subject, String) {
        let Opening { subject, tree, .. } = open(address, &kept()).unwrap();
        (subject, tree.to_string())
    }

    #[test]
    fn every_kept_tree_has_an_address() {
        for Analysis { subject, tree, .. } in kept().iter() {
            let address = leading_to(subject, &tree.main_line());
            assert_eq!(opened(&address), (subject.clone(), tree.to_string()));
        }
    }

    #[test]
    fn a_reload_finds_the_tree_in_use_at_any_move() {
        for shown in ["-", "4", "45"] {
            assert_eq!(opened(&following(&named(), &game(shown))).0, named());
        }
    }

    #[test]
    fn a_link_from_elsewhere_gets_a_tree_of_its_own() {
        for address in ["77", "77.", "77?saved=1", "77?utm_source=chat", "77?game=8"] {
            assert_eq!(opened(address).0, Subject::Game(game("77")), "{address}");
        }
        assert_eq!(opened("12").1, "12(3)");
        assert_eq!(opened("7?game=766").1, "766");
        assert!(open("48", &kept()).is_err());
    }
}
