//! The levels below Medium: players who look at the board instead of searching it, and overlook
//! what people overlook. What they have not noticed plays no part in their choice.

use fastrand::Rng;

use super::evaluation::promise;
use crate::game::{Cell, Cells, Viewpoint};

/// How often people miss an upright three, one across and a diagonal, as shares of the second.
const SLANT_PERCENT: [u32; 3] = [77, 100, 142];

/// The first four are how often a thing is overlooked, in percent.
#[derive(Clone, Copy)]
pub struct Lapses {
    /// Its own three across; an upright less often, and a diagonal more.
    pub win: u32,
    /// The opponent's three, likewise.
    pub block: u32,
    /// That the opponent would win on top of its disc.
    pub under: u32,
    /// A double threat that either side could make.
    pub double: u32,
    /// Moves whose promise is this close to the best count as equally good.
    pub tolerance: i16,
}

/// The moves that look best this turn; never none in an unfinished game.
///
/// `round_seed` decides which waiting threats it knows of, so that it does not keep out from under
/// one for ten turns and then forget it.
pub fn candidates(view: Viewpoint, lapses: Lapses, round_seed: u64, rng: &mut Rng) -> Cells {
    for (discs, lapse) in [(view.own, lapses.win), (view.other, lapses.block)] {
        let threes = noticed_threes(discs, lapse, rng) & view.landing();
        if threes.any() {
            return threes;
        }
    }

    let under_threats = view.landing() & view.opponent().threats().below();
    let is_known = |&cell: &Cell| {
        !overlooks(lapses.under, &mut Rng::with_seed(round_seed ^ Cells::from(cell).bits()))
    };
    let known: Cells = under_threats.into_iter().filter(is_known).collect();
    let mut moves = narrowed(view.landing(), !known);
    // Whoever has just overlooked a three is not looking further ahead.
    if (view.wins() | view.blocks()).is_empty() && !overlooks(lapses.double, rng) {
        let allows_none = |&cell: &Cell| view.play(cell).double_threats().is_empty();
        moves = narrowed(moves, view.double_threats());
        moves = narrowed(moves, moves.into_iter().filter(allows_none).collect());
    }

    let value = |cell| -promise(view.play(cell));
    let good_enough = moves.into_iter().map(value).max().unwrap_or(0) - lapses.tolerance;
    moves.into_iter().filter(|&cell| value(cell) >= good_enough).collect()
}

fn noticed_threes(discs: Cells, lapse: u32, rng: &mut Rng) -> Cells {
    let slants = discs.completing_by_slant().into_iter().zip(SLANT_PERCENT);
    let noticed = slants.filter(|(_, percent)| rng.u32(..100 * 100) >= lapse * percent);
    noticed.map(|(cells, _)| cells).collect()
}

fn overlooks(percent: u32, rng: &mut Rng) -> bool {
    rng.u32(..100) < percent
}

/// The `preferred` ones among `moves`, or all of them if there is none.
fn narrowed(moves: Cells, preferred: Cells) -> Cells {
    if (moves & preferred).is_empty() { moves } else { moves & preferred }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Column, Game};

    #[test]
    fn a_waiting_threat_is_known_or_unknown_for_the_whole_round() {
        let lapses = Lapses { win: 0, block: 0, under: 50, double: 100, tolerance: 1000 };
        // Black's three in the second row waits above column 1, as play goes on elsewhere.
        let turns = ["3224374", "322437477", "32243747777"];
        let known_in = |seed: &u64| {
            let mut rng = Rng::with_seed(*seed);
            let knows = turns.map(|moves| {
                let view = Viewpoint::of(moves.parse::<Game>().unwrap().position());
                candidates(view, lapses, *seed, &mut rng).lowest_in(Column::ALL[0]).is_none()
            });
            assert_eq!(knows, [knows[0]; 3]);
            knows[0]
        };
        assert!((70..130).contains(&(0..200).filter(known_in).count()));
    }
}
