//! The moves of a node that are still to be tried, most promising first.

use super::children::SLOTS;

const EMPTY: i32 = i32::MIN;

/// Each value carries its slot in its low bits, so one vector maximum finds the next move. Most
/// nodes need only the first, which makes this cheaper than sorting.
pub struct Queue([i32; SLOTS]);

impl Queue {
    #[inline(always)]
    pub fn new() -> Self {
        Self([EMPTY; SLOTS])
    }

    /// Adds the move in `slot`, if it is `wanted`. A branch on that would be hard to predict.
    #[inline(always)]
    pub fn offer(&mut self, slot: usize, promise: i32, wanted: bool) {
        let value = promise * SLOTS as i32 + slot as i32;
        self.0[slot] = std::hint::select_unpredictable(wanted, value, EMPTY);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let best = self.0.into_iter().fold(EMPTY, i32::max);
        self.0 = self.0.map(|value| if value == best { EMPTY } else { value });
        (best != EMPTY).then_some(best as usize % SLOTS)
    }
}
