//! What the player's moves say of them, counted without a search.

use super::RatedGame;
use crate::coach::sight::Sight;
use crate::game::{Cell, Viewpoint};
use crate::solver::promise;

/// Later on, threats decide a move and open lines mean little.
const BUILDING_DISCS: usize = 20;
/// A move is loose if its promise is further than this from the best.
const TOLERANCE: i16 = 8;

/// How many of the player's moves could have gone right or wrong, and how many went wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slips {
    pub chances: u32,
    pub missed: u32,
}

impl Slips {
    /// Threats and loose moves both count, since some who see every trap never build anything.
    pub fn of(game: RatedGame) -> Self {
        let threats = Sight::of(game.moves, game.colour, 0).all();
        let mut slips = Self { chances: threats.count(), missed: threats.missed() };
        let turns = game.moves.positions().zip(game.moves.moves()).take(BUILDING_DISCS);
        for (position, &column) in turns.filter(|(position, _)| position.turn() == game.colour) {
            let played = position.landing_cell(column);
            if let Some(is_loose) = played.and_then(|it| is_loose(Viewpoint::of(position), it)) {
                slips.chances += 1;
                slips.missed += u32::from(is_loose);
            }
        }
        slips
    }
}

/// `None` if the move had a threat to think of, or if no move would have been loose.
fn is_loose(view: Viewpoint, played: Cell) -> Option<bool> {
    let options = || view.safe().into_iter();
    let is_quiet = (view.wins() | view.blocks() | view.double_threats()).is_empty()
        && options().all(|cell| view.play(cell).double_threats().is_empty());
    let worth = |cell| -promise(view.play(cell));
    let good_enough = options().map(worth).max()? - TOLERANCE;
    let is_chance = view.safe().contains(played) && options().any(|it| worth(it) < good_enough);
    (is_quiet && is_chance).then(|| worth(played) < good_enough)
}
