//! Lines that the player has explored.

use super::players::Name;
use crate::game::Game;
use crate::game::tree::Tree;

/// What a tree of moves is kept as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The analysis board that belongs to no game.
    Board,
    /// The side lines of this game.
    Game(Game),
    /// Saved by the player.
    Named(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub subject: Subject,
    pub tree: Tree,
    /// When it last changed, in seconds since 1970, UTC.
    pub touched: u64,
}

/// The one that changed last comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analyses(Vec<Analysis>);

impl Analyses {
    /// The side lines of this many games are kept.
    pub const RECENT_GAMES: usize = 30;

    pub fn iter(&self) -> impl Iterator<Item = &Analysis> {
        self.0.iter()
    }

    pub fn get(&self, subject: &Subject) -> Option<&Tree> {
        self.0.iter().find(|kept| kept.subject == *subject).map(|kept| &kept.tree)
    }

    /// Adds its lines to any that its subject has, and returns whether some were new.
    pub fn merge(&mut self, mut analysis: Analysis) -> bool {
        if let Some(own) = self.get(&analysis.subject) {
            let mut tree = own.clone();
            tree.merge(&analysis.tree);
            if tree == *own {
                return false;
            }
            analysis.tree = tree;
        }
        self.remove(&analysis.subject);
        self.0.insert(self.0.partition_point(|kept| kept.touched > analysis.touched), analysis);
        true
    }

    pub(super) fn keep(&mut self, analysis: Analysis) {
        self.remove(&analysis.subject);
        self.0.insert(0, analysis);
        let mut games = 0;
        self.0.retain(|kept| {
            let is_of_a_game = matches!(kept.subject, Subject::Game(_));
            games += usize::from(is_of_a_game);
            !is_of_a_game || games <= Self::RECENT_GAMES
        });
    }

    pub(super) fn remove(&mut self, subject: &Subject) {
        self.0.retain(|kept| kept.subject != *subject);
    }
}
