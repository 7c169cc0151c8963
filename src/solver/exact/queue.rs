//! The moves of a node that are still to be tried, most promising first.

use super::cpu::SLOTS;

const EMPTY: i32 = i32::MIN;

/// Each value carries its slot in its low bits, so one vector maximum finds the next move. Most
/// nodes need only the first, which makes this cheaper than sorting.
pub struct Queue {
    values: [i32; SLOTS],
    /// A bit for each slot that has been put off.
    put_off: u8,
}

impl Queue {
    #[inline(always)]
    pub fn new() -> Self {
        Self { values: [EMPTY; SLOTS], put_off: 0 }
    }

    /// Adds the move in `slot`, if it is `wanted`. A branch on that would be hard to predict.
    #[inline(always)]
    pub fn offer(&mut self, slot: usize, promise: i32, wanted: bool) {
        let value = promise * SLOTS as i32 + slot as i32;
        self.values[slot] = std::hint::select_unpredictable(wanted, value, EMPTY);
    }

    /// Sends a move that was just popped to the back. Returns `false` if it has been there already.
    #[inline(always)]
    pub fn put_off(&mut self, slot: usize) -> bool {
        let is_first_time = self.put_off & 1 << slot == 0;
        self.put_off |= 1 << slot;
        self.offer(slot, EMPTY / SLOTS as i32 + 1, is_first_time);
        is_first_time
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let best = self.values.into_iter().fold(EMPTY, i32::max);
        self.values = self.values.map(|value| if value == best { EMPTY } else { value });
        (best != EMPTY).then_some(best as usize % SLOTS)
    }
}
