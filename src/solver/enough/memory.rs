//! What has been proved of a contest's positions, for every choice of fours at once.
//!
//! More fours never harm the attacker. So a win holds for any choice that has the fours which its
//! proof used, and a failure for any part of the choice that failed.

use super::contest::Choice;

const BUCKET_BITS: u32 = 17;
/// A key has 56 bits, and the rest of its word says how much work the entry saves.
const WORK_SHIFT: u32 = 56;
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The fours that the attacker's win rests on; `None` if there is no win.
pub type Proof = Option<Choice>;

#[derive(Clone, Copy, Default)]
struct ProofEntry {
    key_and_work: u64,
    wins_with: Choice,
    fails_with: Choice,
}

impl ProofEntry {
    fn is_of(self, key: u64) -> bool {
        self.key_and_work & ((1 << WORK_SHIFT) - 1) == key
    }
}

/// It takes no room until it is first emptied.
#[derive(Default)]
pub struct Memory(Vec<[ProofEntry; 2]>);

impl Memory {
    pub fn emptied(mut self) -> Self {
        self.0.clear();
        self.0.resize(1 << BUCKET_BITS, Default::default());
        self
    }

    #[inline(always)]
    pub fn recall(&self, key: u64, alive: Choice) -> Option<Proof> {
        let entry = self.0[index(key)].iter().find(|entry| entry.is_of(key))?;
        if entry.wins_with != 0 && entry.wins_with & !alive == 0 {
            Some(Some(entry.wins_with))
        } else {
            (alive & !entry.fails_with == 0).then_some(None)
        }
    }

    /// Over the position's own entry, or else over the one that is cheaper to prove again.
    #[inline(always)]
    pub fn store(&mut self, key: u64, alive: Choice, proof: Proof, nodes: u64) {
        let [first, second] = &mut self.0[index(key)];
        let is_cheaper = second.key_and_work < first.key_and_work;
        let use_second = !first.is_of(key) && (second.is_of(key) || is_cheaper);
        let entry = if use_second { second } else { first };
        if !entry.is_of(key) {
            *entry = ProofEntry::default();
        }
        let work = u64::from((nodes | 1).ilog2()) << WORK_SHIFT;
        entry.key_and_work = entry.key_and_work.max(key | work);
        match proof {
            Some(fours) => entry.wins_with = fours,
            None => entry.fails_with = alive,
        }
    }
}

#[inline(always)]
fn index(key: u64) -> usize {
    (key.wrapping_mul(MULTIPLIER) >> (u64::BITS - BUCKET_BITS)) as usize
}
