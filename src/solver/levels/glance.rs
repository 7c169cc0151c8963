//! The levels below Medium: players who look at the board instead of searching it, and overlook
//! what people overlook. What they have not noticed plays no part in their choice.

use fastrand::Rng;

use super::evaluation::promise;
use super::sketch::{Sketch, centre_first};
use super::threes::completing_cells_by_slant;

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
pub fn candidates(sketch: Sketch, lapses: Lapses, round_seed: u64, rng: &mut Rng) -> u64 {
    for (discs, lapse) in [(sketch.mover, lapses.win), (sketch.waiter, lapses.block)] {
        let threes = noticed_threes(discs, sketch.moves(), lapse, rng);
        if threes != 0 {
            return threes;
        }
    }

    let under_threats = centre_first(sketch.moves() & (sketch.threats(sketch.waiter) >> 1));
    let is_known = |&cell: &u64| !overlooks(lapses.under, &mut Rng::with_seed(round_seed ^ cell));
    let mut moves = narrowed(sketch.moves(), !under_threats.filter(is_known).sum::<u64>());
    // Whoever has just overlooked a three is not looking further ahead.
    if sketch.wins() | sketch.blocks() == 0 && !overlooks(lapses.double, rng) {
        let allows_none = |&cell: &u64| sketch.play(cell).double_threats() == 0;
        moves = narrowed(moves, sketch.double_threats());
        moves = narrowed(moves, centre_first(moves).filter(allows_none).sum());
    }

    let value = |cell| -promise(sketch.play(cell));
    let good_enough = centre_first(moves).map(value).max().unwrap_or(0) - lapses.tolerance;
    centre_first(moves).filter(|&cell| value(cell) >= good_enough).sum()
}

fn noticed_threes(discs: u64, moves: u64, lapse: u32, rng: &mut Rng) -> u64 {
    let slants = completing_cells_by_slant(discs).into_iter().zip(SLANT_PERCENT);
    let noticed = slants.filter(|(_, percent)| rng.u32(..100 * 100) >= lapse * percent);
    noticed.fold(0, |all, (cells, _)| all | (cells & moves))
}

fn overlooks(percent: u32, rng: &mut Rng) -> bool {
    rng.u32(..100) < percent
}

/// The `preferred` ones among `moves`, or all of them if there is none.
fn narrowed(moves: u64, preferred: u64) -> u64 {
    if moves & preferred == 0 { moves } else { moves & preferred }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Column, Game, bitboard};

    #[test]
    fn a_waiting_threat_is_known_or_unknown_for_the_whole_round() {
        let lapses = Lapses { win: 0, block: 0, under: 50, double: 100, tolerance: 1000 };
        // Black's three in the second row waits above column 1, as play goes on elsewhere.
        let turns = ["3224374", "322437477", "32243747777"];
        let known_in = |seed: &u64| {
            let mut rng = Rng::with_seed(*seed);
            let knows = turns.map(|moves| {
                let sketch = Sketch::from(moves.parse::<Game>().unwrap().position());
                candidates(sketch, lapses, *seed, &mut rng) & bitboard::column(Column::ALL[0]) == 0
            });
            assert_eq!(knows, [knows[0]; 3]);
            knows[0]
        };
        assert!((70..130).contains(&(0..200).filter(known_in).count()));
    }
}
