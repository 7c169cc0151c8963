//! Which move to try first: a guess from the board, corrected by what has worked lately.

use crate::game::bitboard::STRIDE;
use crate::game::{COLUMNS, Column};

const BITS: usize = u64::BITS as usize;
/// How far one search moves a weight, and how far it can go.
const LESSON: i16 = 2;
const STRONGEST: i16 = 100;

/// What is known of a move when its turn is decided. Each cell is a single bit.
pub struct Traits {
    pub attacks: bool,
    pub cell: u64,
    /// The cell of the move before it, if any.
    pub last: u64,
    /// The free cells of the attacker's fours.
    pub wanted: u64,
    /// How many lines the opponent is left with, if the mover follows from then on.
    pub lines_left: u32,
    pub leaves_one_reply: bool,
}

/// The weights that a move is judged by, and that its result corrects.
pub type WeightsUsed = [u16; 2];

/// For each side: a weight for each cell as the answer to each other, and for each kind of move.
pub struct ProofHabits(Vec<i16>);

impl ProofHabits {
    pub fn new() -> Self {
        Self(vec![0; 2 * 2 * BITS * BITS])
    }

    /// Higher is better.
    #[inline(always)]
    pub fn promise(&self, traits: &Traits) -> (i16, WeightsUsed) {
        let &Traits { attacks, cell, last, wanted, lines_left, leaves_one_reply } = traits;
        let [place, last_place] = [cell, last].map(|it| it.trailing_zeros() as usize % BITS);
        let (is_wanted, is_under) = (wanted & cell != 0, wanted & cell << 1 != 0);
        let kind = usize::from(is_wanted)
            | usize::from(is_under) << 1
            | usize::from(leaves_one_reply) << 2;
        let weights = [last_place, BITS + kind]
            .map(|row| ((usize::from(attacks) * 2 * BITS + row) * BITS + place) as u16);
        let from_centre = (place / STRIDE % COLUMNS).abs_diff(Column::CENTRE.index());
        let guess = 40 * i16::from(cell == last << 1)
            + 40 * i16::from(is_wanted)
            + 30 * i16::from(leaves_one_reply)
            - 6 * from_centre as i16
            - if attacks { 20 } else { 60 } * lines_left as i16;
        (guess + weights.iter().map(|&at| self.0[usize::from(at)]).sum::<i16>(), weights)
    }

    /// The last of the moves that were `tried` has worked, and the others have not.
    #[inline(always)]
    pub fn learn(&mut self, tried: impl ExactSizeIterator<Item = WeightsUsed>) {
        let failures = tried.len() - 1;
        for (turn, weights) in tried.enumerate() {
            let change = if turn == failures { LESSON * failures as i16 } else { -LESSON };
            for at in weights {
                let weight = &mut self.0[usize::from(at)];
                *weight = (*weight + change).clamp(-STRONGEST, STRONGEST);
            }
        }
    }
}
