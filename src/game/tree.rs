//! Lines of play that branch. The path to a place in the tree is the [`Game`] that leads there.
//!
//! As text it is the main line, with each side line in brackets after the move that it replaces:
//!
//! ```text
//! 4 ─ 4 ─ 5 ─ 3
//!  ╲   ╲
//!   ╲    2            44(35)5(2)3
//!     3 ─ 5
//! ```

use std::fmt;
use std::str::FromStr;

use super::{Column, Game, IllegalMove};

const EMPTY: &str = "-";

/// Legal lines from the empty board. At each fork, the first branch is the main one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree {
    branches: Vec<(Column, Tree)>,
}

/// A change to a tree, at the end of a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Add(Game),
    Promote(Game),
    Delete(Game),
}

/// Why a text is not a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    #[error("{0:?} is neither a column from 1 to 7 nor a bracket")]
    Stray(char),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("a bracket has no partner, or no move to replace")]
    Brackets,
}

impl Tree {
    pub fn is_empty(&self) -> bool {
        self.branches.is_empty()
    }

    /// How many moves it holds, in all its lines.
    pub fn size(&self) -> usize {
        self.branches.iter().map(|(_, rest)| 1 + rest.size()).sum()
    }

    pub fn contains(&self, path: &Game) -> bool {
        self.at(path.moves()).is_some()
    }

    /// The moves that go on from `path`, the main one first.
    pub fn continuations(&self, path: &Game) -> Vec<Column> {
        self.at(path.moves()).iter().flat_map(|here| here.columns()).collect()
    }

    pub fn main_line(&self) -> Game {
        self.line_through(&Game::default())
    }

    /// `path`, and then the main branch of every fork after it.
    pub fn line_through(&self, path: &Game) -> Game {
        let (mut line, mut here) = (path.clone(), self.at(path.moves()));
        while let Some((column, rest)) = here.and_then(|here| here.branches.first()) {
            here = line.play(*column).ok().map(|()| rest);
        }
        line
    }

    /// Every line to its end, the main one first. Adding them in this order rebuilds the tree.
    pub fn lines(&self) -> Vec<Game> {
        let (mut lines, mut open) = (Vec::new(), vec![(Game::default(), self)]);
        while let Some((path, here)) = open.pop() {
            let later = here.branches.iter().rev();
            open.extend(later.filter_map(|(column, rest)| Some((path.then(*column)?, rest))));
            if here.is_empty() {
                lines.push(path);
            }
        }
        lines
    }

    /// Adds what is new in `path` as the last branch of its fork. Returns whether anything was.
    pub fn add(&mut self, path: &Game) -> bool {
        let is_new = !self.contains(path);
        path.moves().iter().fold(self, |here, &column| {
            let place = here.place_of(column).unwrap_or_else(|| {
                here.branches.reserve_exact(1);
                here.branches.push((column, Self::default()));
                here.branches.len() - 1
            });
            &mut here.branches[place].1
        });
        is_new
    }

    /// Returns the place at which the edit leaves a board.
    pub fn edit(&mut self, edit: &Edit) -> Game {
        let (Edit::Add(path) | Edit::Promote(path) | Edit::Delete(path)) = edit;
        self.add(path);
        match edit {
            Edit::Add(_) => {}
            Edit::Promote(_) => self.promote(path),
            Edit::Delete(_) => self.delete(path),
        }
        self.nearest(path)
    }

    /// As much of `path` as the tree holds.
    pub fn nearest(&self, path: &Game) -> Game {
        let mut prefixes = (0..=path.moves().len()).rev().map(|count| path.prefix(count));
        prefixes.find(|prefix| self.contains(prefix)).unwrap_or_default()
    }

    /// Makes `path` the start of the main line, as far as the tree holds it.
    pub fn promote(&mut self, path: &Game) {
        path.moves().iter().try_fold(self, |here, &column| {
            let place = here.place_of(column)?;
            here.branches[..=place].rotate_right(1);
            Some(&mut here.branches[0].1)
        });
    }

    /// Removes the last move of `path` and all that follows it; for the empty board, everything.
    pub fn delete(&mut self, path: &Game) {
        let Some((last, before)) = path.moves().split_last() else { return self.branches.clear() };
        let fork = before.iter().try_fold(self, |here, &column| {
            let place = here.place_of(column)?;
            Some(&mut here.branches[place].1)
        });
        if let Some(fork) = fork {
            fork.branches.retain(|(column, _)| column != last);
        }
    }

    /// How many moves would go with [`Self::delete`].
    pub fn size_from(&self, path: &Game) -> usize {
        self.at(path.moves()).map_or(0, |here| here.size() + usize::from(!path.moves().is_empty()))
    }

    fn columns(&self) -> impl Iterator<Item = Column> {
        self.branches.iter().map(|(column, _)| *column)
    }

    fn place_of(&self, column: Column) -> Option<usize> {
        self.columns().position(|known| known == column)
    }

    fn at(&self, path: &[Column]) -> Option<&Self> {
        path.iter().try_fold(self, |here, &column| Some(&here.branches[here.place_of(column)?].1))
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(((main, onward), sides)) = self.branches.split_first() else { return Ok(()) };
        write!(f, "{main}")?;
        for (side, rest) in sides {
            write!(f, "({side}")?;
            rest.write(f)?;
            f.write_str(")")?;
        }
        onward.write(f)
    }
}

impl From<&Game> for Tree {
    fn from(line: &Game) -> Self {
        let mut tree = Self::default();
        tree.add(line);
        tree
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() { f.write_str(EMPTY) } else { self.write(f) }
    }
}

impl FromStr for Tree {
    type Err = TreeError;

    fn from_str(text: &str) -> Result<Self, TreeError> {
        let (mut tree, mut path, mut interrupted) = (Self::default(), Game::default(), Vec::new());
        for character in text.chars().filter(|_| text != EMPTY) {
            match character {
                '(' => {
                    let fork = path.moves().len().checked_sub(1).ok_or(TreeError::Brackets)?;
                    interrupted.push(path.clone());
                    path.truncate(fork);
                }
                ')' => path = interrupted.pop().ok_or(TreeError::Brackets)?,
                _ => {
                    path.play(Column::from_digit(character).ok_or(TreeError::Stray(character))?)?;
                    tree.add(&path);
                }
            }
        }
        if interrupted.is_empty() { Ok(tree) } else { Err(TreeError::Brackets) }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    fn game(moves: &str) -> Game {
        moves.parse().unwrap()
    }

    fn tree(text: &str) -> Tree {
        text.parse().unwrap()
    }

    #[test]
    fn the_first_line_is_the_main_one_and_later_ones_branch_off() {
        let mut lines = Tree::from(&game("4453"));
        assert!(lines.add(&game("435")) && lines.add(&game("442")) && !lines.add(&game("43")));
        assert_eq!(lines.to_string(), "44(35)5(2)3");
        assert_eq!(lines.lines(), ["4453", "442", "435"].map(game));
        assert_eq!(lines.continuations(&game("4")), game("43").moves());
        assert_eq!(lines.line_through(&game("43")), game("435"));
        assert_eq!(lines.line_through(&game("7")), game("7"));
        assert_eq!((lines.size(), lines.size_from(&game("44"))), (7, 4));
    }

    #[test]
    fn promoting_wins_every_fork_on_the_way_and_keeps_the_others_in_order() {
        let mut lines = tree("44(3)(25(6)1)5");
        lines.promote(&game("426"));
        assert_eq!(lines.to_string(), "42(45)(3)6(51)");
    }

    #[test]
    fn deleting_takes_a_move_with_all_after_it() {
        for (path, left) in [("44", "435"), ("435", "44(3)53"), ("47", "44(35)53"), ("-", "-")] {
            let mut lines = tree("44(35)53");
            lines.delete(&game(path));
            assert_eq!(lines.to_string(), left);
        }
    }

    #[test]
    fn a_faulty_text_names_its_fault() {
        let full = TreeError::Illegal(IllegalMove::ColumnFull(Column::ALL[0]));
        for (text, fault) in [
            ("(4)", TreeError::Brackets),
            ("4(3", TreeError::Brackets),
            ("4)", TreeError::Brackets),
            ("48", TreeError::Stray('8')),
            ("1111112(1)", full),
            ("12121213", TreeError::Illegal(IllegalMove::GameOver)),
        ] {
            assert_eq!(text.parse::<Tree>(), Err(fault), "{text}");
        }
    }

    #[test]
    fn any_edits_survive_as_text_and_as_lines() {
        let (mut rng, mut lines, mut path) = (Rng::with_seed(1), Tree::default(), Game::default());
        for _ in 0..2000 {
            match rng.u8(..20) {
                0 if path.moves().len() > 2 => {
                    let left = lines.size() - lines.size_from(&path);
                    lines.delete(&path);
                    assert!(!lines.contains(&path) && lines.size() == left);
                    path.truncate(2);
                }
                1 => {
                    lines.promote(&path);
                    assert!(lines.main_line().moves().starts_with(path.moves()));
                }
                2..5 => path.truncate(rng.usize(..=path.moves().len())),
                _ => path = path.then(Column::ALL[rng.usize(..7)]).unwrap_or(path),
            }
            lines.add(&path);
            assert_eq!(tree(&lines.to_string()), lines);
        }
        let mut rebuilt = Tree::default();
        lines.lines().iter().for_each(|line| _ = rebuilt.add(line));
        assert!(rebuilt == lines && lines.size() > 500);
    }
}
