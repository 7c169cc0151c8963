//! How likely each of White's replies is.

use super::shape::folded;
use crate::game::{COLUMNS, Cell, Column, Position, Viewpoint};
use crate::solver::{Engine, Stopped};

/// How much an ordinary person is taken to like each column.
const APPEAL: [f64; COLUMNS] = [1.0, 2.0, 4.0, 6.0, 4.0, 2.0, 1.0];
/// They are this much likelier to play a move that Medium might.
const SENSE: f64 = 4.0;
const MEDIUM_DEPTH: u32 = 2;

/// Who has White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Replier {
    Perfect,
    Hard,
    /// Never hands over a win at once, and otherwise goes by `APPEAL` and `SENSE`.
    Person,
}

impl Replier {
    pub const ALL: [Self; 3] = [Self::Perfect, Self::Hard, Self::Person];

    /// The share of a pupil's games that the order of the lines expects against this opponent.
    pub(super) fn share(self) -> f64 {
        match self {
            Self::Perfect | Self::Hard => 0.4,
            Self::Person => 0.2,
        }
    }

    /// The replies in a position that Black wins, with their chances. Of two replies that mirror
    /// each other, the left one stands for both.
    pub(super) fn replies(
        self,
        engine: &mut Engine,
        position: Position,
    ) -> Result<Vec<(Column, f64)>, Stopped> {
        let (cells, sensible) = match self {
            Self::Perfect => (engine.perfect_defences(position)?, Vec::new()),
            Self::Hard => (engine.hard_moves(position)?, Vec::new()),
            Self::Person => {
                (Viewpoint::of(position).safe(), engine.likely_moves(position, MEDIUM_DEPTH))
            }
        };
        let mut weights = [0.0; COLUMNS];
        for column in cells.into_iter().map(Cell::column) {
            weights[folded(position, column).index()] += match self {
                Self::Person if sensible.contains(&column) => SENSE * APPEAL[column.index()],
                Self::Person => APPEAL[column.index()],
                Self::Perfect | Self::Hard => 1.0,
            };
        }
        let total: f64 = weights.iter().sum();
        let replies = Column::ALL.into_iter().zip(weights).filter(|&(_, weight)| weight > 0.0);
        Ok(replies.map(|(column, weight)| (column, weight / total)).collect())
    }
}

/// The chance that a game is against each opponent and comes to some position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reach(pub [f64; Replier::ALL.len()]);

impl Reach {
    pub fn against(self, opponent: Replier) -> f64 {
        self.0[opponent as usize]
    }

    pub fn total(self) -> f64 {
        self.0.iter().sum()
    }

    /// The opponents who can lead there, a person last.
    pub fn opponents(self) -> impl Iterator<Item = Replier> {
        Replier::ALL.into_iter().filter(move |&opponent| self.against(opponent) > 0.0)
    }

    /// Whether Hard or Perfect can lead there.
    pub fn has_a_level(self) -> bool {
        self.opponents().any(|opponent| opponent != Replier::Person)
    }
}
