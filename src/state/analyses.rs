//! Lines that the player has explored. They stay until the player deletes them.

use super::players::Name;
use crate::game::tree::{Edit, Tree};
use crate::game::{Game, Grid};

/// The identity of an analysis, which its address holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The unnamed lines of this game. Those of the bare analysis board have the empty game.
    Game(Game),
    /// The same for a position that was set up or pictured, whose order of moves was worked out.
    Position(Game),
    /// One that the player named. Its number is the same on every device, whatever its name.
    Saved(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub subject: Subject,
    pub name: Name,
    pub tree: Tree,
    /// How many of its first moves nobody played.
    pub preset: usize,
    /// Where it opens.
    pub shown: Game,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analyses {
    /// The one that changed last comes first.
    pub kept: Vec<Analysis>,
    /// The lines that were deleted here, which no import brings back unasked.
    pub deleted: Vec<(Subject, Tree)>,
    /// A position that is half set up.
    pub set_up: Option<Grid>,
}

impl Analyses {
    pub fn get(&self, subject: &Subject) -> Option<&Analysis> {
        self.kept.iter().find(|kept| kept.subject == *subject)
    }

    /// What a board on this subject shows: a game that has no lines yet is its own moves.
    pub fn tree(&self, subject: &Subject) -> Tree {
        match (self.get(subject), subject) {
            (Some(kept), _) => kept.tree.clone(),
            (None, Subject::Game(game) | Subject::Position(game)) => game.into(),
            (None, Subject::Saved(_)) => Tree::default(),
        }
    }

    pub fn preset(&self, subject: &Subject) -> usize {
        match subject {
            Subject::Position(game) => game.moves().len(),
            _ => self.get(subject).map_or(0, |kept| kept.preset),
        }
    }

    pub(super) fn edit(&mut self, subject: Subject, edit: &Edit) {
        let (before, preset) = (self.tree(&subject), self.preset(&subject));
        let mut tree = before.clone();
        let shown = tree.edit(edit);
        let name = self.take(&subject).map(|kept| kept.name).unwrap_or_default();
        if let Edit::Delete(_) = edit {
            self.note_deleted(&subject, &before, &tree);
        }
        if !tree.is_empty() || !name.is_empty() {
            self.kept.insert(0, Analysis { subject, name, tree, preset, shown });
        }
    }

    /// Unnamed lines move to the new `number`. Named ones are renamed.
    pub(super) fn name(&mut self, subject: &Subject, number: u32, name: Name, shown: Game) {
        let (mut tree, preset) = (self.tree(subject), self.preset(subject));
        tree.add(&shown);
        let saved = Subject::Saved(number);
        match *subject == saved {
            true => _ = self.take(subject),
            false => self.forget(subject),
        }
        self.kept.insert(0, Analysis { subject: saved, name, tree, preset, shown });
    }

    pub(super) fn forget(&mut self, subject: &Subject) {
        if let Some(kept) = self.take(subject) {
            self.note_deleted(subject, &kept.tree, &Tree::default());
        }
    }

    /// Adds the lines of `theirs`, but only if it `insists` those that were deleted here. Returns
    /// whether any was taken, and whether any was left.
    pub(super) fn merge(&mut self, theirs: &Analysis, insists: bool) -> (bool, bool) {
        // Before analyses had numbers, a backup could only tell one by its name.
        let alike = |own: &&Analysis| !own.name.is_empty() && own.name == theirs.name;
        let own = self.get(&theirs.subject);
        let holds_all =
            |own: &Analysis| theirs.tree.lines().iter().all(|line| own.tree.contains(line));
        if own.into_iter().chain(self.kept.iter().filter(alike)).any(holds_all) {
            return (false, false);
        }
        let deleted = self.deleted.iter().find(|(subject, _)| *subject == theirs.subject);
        let mut lines = theirs.tree.lines();
        lines.retain(|line| own.is_none_or(|own| !own.tree.contains(line)));
        let (left, taken): (Vec<_>, Vec<_>) = lines
            .into_iter()
            .partition(|line| !insists && deleted.is_some_and(|(_, tree)| tree.contains(line)));
        if own.is_none() && !taken.is_empty() {
            self.kept.push(Analysis { tree: Tree::default(), ..theirs.clone() });
        }
        if let Some(own) = self.kept.iter_mut().find(|own| own.subject == theirs.subject) {
            taken.iter().for_each(|line| _ = own.tree.add(line));
        }
        (!taken.is_empty(), !left.is_empty())
    }

    fn take(&mut self, subject: &Subject) -> Option<Analysis> {
        Some(self.kept.remove(self.kept.iter().position(|kept| kept.subject == *subject)?))
    }

    pub(super) fn note_deleted(&mut self, subject: &Subject, before: &Tree, after: &Tree) {
        let place = self.deleted.iter().position(|(other, _)| other == subject);
        let mut deleted = place.map(|place| self.deleted.remove(place).1).unwrap_or_default();
        before
            .lines()
            .iter()
            .filter(|line| !after.contains(line))
            .for_each(|line| _ = deleted.add(line));
        self.deleted.push((subject.clone(), deleted));
    }
}
