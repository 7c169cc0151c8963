//! Bounds on the scores of positions near the horizon, which are most of those searched.
//!
//! They are cheap to prove again and seldom met once the search has moved on. So this table is made
//! for speed: it fits the processor's cache, a position has one place, the newest entry wins, and
//! mirror images are strangers.
//!
//! Multiplying by an odd number permutes the keys. The top of the product picks the entry, which
//! holds the rest of it above the bounds, so there are no false hits.

use std::hint::select_unpredictable;

use super::{bounds::Bounds, table::MULTIPLIER};

const INDEX_BITS: u32 = 15;

pub struct NearTable(Box<[u64; 1 << INDEX_BITS]>);

impl NearTable {
    pub const BYTES: usize = size_of::<u64>() << INDEX_BITS;

    pub fn new() -> Self {
        Self(vec![0; 1 << INDEX_BITS].try_into().expect("the length is right"))
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline(always)]
    pub fn bounds(&self, key: u64) -> Bounds {
        let (index, signature) = place(key);
        let rest = self.0[index] ^ signature;
        Bounds::from_bits(select_unpredictable(rest < 1 << INDEX_BITS, rest, 0))
    }

    #[inline(always)]
    pub fn store(&mut self, key: u64, bounds: Bounds) {
        let (index, signature) = place(key);
        self.0[index] = signature | bounds.to_bits();
    }
}

#[inline(always)]
fn place(key: u64) -> (usize, u64) {
    let product = key.wrapping_mul(MULTIPLIER);
    ((product >> (u64::BITS - INDEX_BITS)) as usize, product << INDEX_BITS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_finds_its_own_bounds_or_none() {
        let bounds_of = |key: u64| Bounds { lower: -((key % 19) as i32), upper: (key % 17) as i32 };
        let (mut table, keys) = (NearTable::new(), 1..200_000);
        keys.clone().for_each(|key| table.store(key, bounds_of(key)));
        let kept: Vec<_> = keys.filter(|&key| table.bounds(key) != Bounds::UNKNOWN).collect();
        assert!(kept.iter().all(|&key| table.bounds(key) == bounds_of(key)));
        assert_eq!(kept.len(), 1 << INDEX_BITS, "each entry answers for one key");
    }
}
