//! The moves of a node that are still to be tried, most promising first.

use std::hint::select_unpredictable;

use super::cpu::SLOTS;

const EMPTY: i32 = i32::MIN;

/// Each value carries its slot in its low bits, so a maximum finds the next move. Most nodes need
/// only the first, which makes this cheaper than sorting.
pub struct MoveQueue {
    values: [i32; SLOTS],
    /// The greatest value, until it is popped.
    first: i32,
    /// A bit for each slot that has been put off.
    put_off: u8,
}

impl MoveQueue {
    #[inline(always)]
    pub fn new() -> Self {
        Self { values: [EMPTY; SLOTS], first: EMPTY, put_off: 0 }
    }

    /// Adds the move in `slot`, if it is `wanted`.
    #[inline(always)]
    pub fn offer(&mut self, slot: usize, promise: i32, wanted: bool) {
        self.values[slot] = select_unpredictable(wanted, value(slot, promise), EMPTY);
        self.first = self.first.max(self.values[slot]);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let [a, b, c, d, e, f, g, _] = self.values;
        let best = match std::mem::replace(&mut self.first, EMPTY) {
            EMPTY => a.max(b).max(c.max(d)).max(e.max(f).max(g)),
            first => first,
        };
        let slot = best as usize % SLOTS;
        self.values[slot] = EMPTY;
        (best != EMPTY).then_some(slot)
    }

    /// Has the move in `slot` come first, if it is wanted.
    pub fn bring_forward(&mut self, slot: usize) {
        if self.values[slot] != EMPTY {
            self.offer(slot, i32::MAX / SLOTS as i32, true);
        }
    }

    /// Sends a move that was just popped to the back. Returns `false` if it has been there already.
    #[inline(always)]
    pub fn put_off(&mut self, slot: usize) -> bool {
        let is_first_time = self.put_off & 1 << slot == 0;
        if is_first_time {
            self.put_off |= 1 << slot;
            self.values[slot] = value(slot, EMPTY / SLOTS as i32 + 1);
        }
        is_first_time
    }
}

#[inline(always)]
fn value(slot: usize, promise: i32) -> i32 {
    promise * SLOTS as i32 + slot as i32
}
