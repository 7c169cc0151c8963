//! Easy: a player who looks at its own discs and only now and then at the opponent's.

use fastrand::Rng;

use super::sketch::Sketch;
use crate::game::bitboard::STRIDE;

const TAKES_A_WIN_PERCENT: u32 = 85;
const BLOCKS_PERCENT: u32 = 40;
const STAYS_CLOSE_PERCENT: u32 = 60;

/// The moves that cross its mind this turn; never none in an unfinished game.
pub fn candidates(sketch: Sketch, rng: &mut Rng) -> u64 {
    let discs = sketch.occupied();
    let beside_a_disc = (discs << 1) | (discs << STRIDE) | (discs >> STRIDE);
    let habits = [
        (sketch.wins(), TAKES_A_WIN_PERCENT),
        (sketch.blocks(), BLOCKS_PERCENT),
        (sketch.moves() & beside_a_disc, STAYS_CLOSE_PERCENT),
    ];
    habits
        .into_iter()
        .find(|&(cells, percent)| cells != 0 && rng.u32(..100) < percent)
        .map_or(sketch.moves(), |(cells, _)| cells)
}
