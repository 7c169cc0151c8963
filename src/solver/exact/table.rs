//! The transposition table: bounds on the scores of positions that have been searched.
//!
//! An entry is one atomic word, so threads share a table without locks:
//!
//! ```text
//!  63            22 21    12 11      6 5       0
//! |   signature    |  work  |  upper  |  lower  |
//! ```
//!
//! There are no false hits. A key has 56 bits, and multiplying by an odd number permutes those. The
//! signature holds the low 42 bits of the product, and two products that differ in the other 14
//! fall into different buckets, as there are at least 2^14 of them.

use std::{
    alloc::{self, Layout},
    hint::select_unpredictable,
    ptr,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{
    bounds::Bounds,
    cpu::{self, mirrored},
};

const KEY_BITS: u32 = 56;
const SIGNATURE_BITS: u32 = 42;
const SIGNATURE_SHIFT: u32 = u64::BITS - SIGNATURE_BITS;
const WORK_SHIFT: u32 = 12;
const FIELD: u64 = 0x3f;

const MIN_BUCKETS: usize = 1 << (KEY_BITS - SIGNATURE_BITS);
/// An index is worked out from 32 bits of the hash.
const MAX_BUCKETS: usize = 1 << 31;
/// 2^64 divided by the golden ratio, which spreads similar keys well.
pub const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Default)]
#[repr(align(16))]
struct Bucket([AtomicU64; 2]);

pub struct Table {
    buckets: Box<[Bucket]>,
}

impl Table {
    /// A table of `bytes`, halved as often as it takes for the memory to be had.
    pub fn new(bytes: usize) -> Self {
        let mut count = (bytes / size_of::<Bucket>()).min(MAX_BUCKETS);
        while count > MIN_BUCKETS {
            if let Some(buckets) = try_allocate(count) {
                return Self { buckets };
            }
            count /= 2;
        }
        Self { buckets: (0..MIN_BUCKETS).map(|_| Bucket::default()).collect() }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets)
    }

    pub fn clear(&self) {
        self.buckets.iter().flat_map(|bucket| &bucket.0).for_each(|entry| entry.store(0, Relaxed));
    }

    /// The place of the position with `key`, which it shares with its mirror image.
    #[inline(always)]
    pub fn place(&self, key: u64) -> TableSlot<'_> {
        let product = key.min(mirrored(key)).wrapping_mul(MULTIPLIER);
        let fraction = (product << (u64::BITS - KEY_BITS)) >> 32;
        let index = (fraction * self.buckets.len() as u64) >> 32;
        TableSlot { bucket: &self.buckets[index as usize], signature: product << SIGNATURE_SHIFT }
    }
}

/// Empty buckets, or `None` if the allocator has no room for them.
fn try_allocate(count: usize) -> Option<Box<[Bucket]>> {
    let layout = Layout::array::<Bucket>(count).ok().filter(|layout| layout.size() > 0)?;
    // SAFETY: the layout is not empty.
    let start = ptr::NonNull::new(unsafe { alloc::alloc_zeroed(layout) })?.cast::<Bucket>();
    // SAFETY: the global allocator has just returned this memory for `count` buckets, and zeros
    // are a valid bucket.
    Some(unsafe { Box::from_raw(ptr::slice_from_raw_parts_mut(start.as_ptr(), count)) })
}

/// Where one position's entry is, or would go.
#[derive(Clone, Copy)]
pub struct TableSlot<'a> {
    bucket: &'a Bucket,
    signature: u64,
}

impl TableSlot<'_> {
    #[inline(always)]
    pub fn prefetch(self) {
        cpu::prefetch(self.bucket);
    }

    #[inline(always)]
    pub fn bounds(self) -> Bounds {
        Bounds::from_bits(self.own_entry(self.entries()))
    }

    /// Records bounds that took `nodes` to prove, over the position's own entry or else over the
    /// one that would be cheaper to prove again.
    #[inline(always)]
    pub fn store(self, bounds: Bounds, nodes: u64) {
        let [first, second] = self.entries();
        let work_of = |entry: u64| entry >> WORK_SHIFT & FIELD;
        let use_second =
            !self.owns(first) & (self.owns(second) | (work_of(second) < work_of(first)));
        let entry =
            self.signature | u64::from((nodes | 1).ilog2()) << WORK_SHIFT | bounds.to_bits();
        self.bucket.0[usize::from(use_second)].store(entry, Relaxed);
    }

    /// Zero on a miss, which stands for unknown bounds.
    #[inline(always)]
    fn own_entry(self, [first, second]: [u64; 2]) -> u64 {
        select_unpredictable(
            self.owns(first),
            first,
            select_unpredictable(self.owns(second), second, 0),
        )
    }

    #[inline(always)]
    fn entries(self) -> [u64; 2] {
        [self.bucket.0[0].load(Relaxed), self.bucket.0[1].load(Relaxed)]
    }

    #[inline(always)]
    fn owns(self, entry: u64) -> bool {
        (entry ^ self.signature) >> SIGNATURE_SHIFT == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED: Bounds = Bounds { lower: -3, upper: 5 };

    #[test]
    fn a_position_and_its_mirror_image_share_an_entry() {
        let (table, key) = (Table::new(0), 0x0001_0101_0502_0103);
        table.place(key).store(STORED, 1);
        assert_eq!(table.place(mirrored(key)).bounds(), STORED);
        table.clear();
        assert_eq!(table.place(key).bounds(), Bounds::UNKNOWN);
    }

    #[test]
    fn keys_with_one_signature_never_share_a_bucket() {
        for bytes in [0, 300_000, 1 << 20] {
            let table = Table::new(bytes);
            // Keys that differ only above the signature's bits have products that do too.
            let keys =
                (0..1 << (KEY_BITS - SIGNATURE_BITS)).map(|high| high << SIGNATURE_BITS | 0x37ff);
            let places: Vec<_> =
                keys.filter(|&key| key <= mirrored(key)).map(|key| table.place(key)).collect();
            assert!(
                places.len() > 16_000
                    && places.iter().all(|it| it.signature == places[0].signature)
            );
            let buckets = places.iter().map(|place| ptr::from_ref(place.bucket));
            assert_eq!(buckets.collect::<std::collections::HashSet<_>>().len(), places.len());
        }
    }

    #[test]
    fn an_expensive_entry_outlives_cheap_ones() {
        let table = Table::new(0);
        table.place(1).store(STORED, 1_000_000);
        (2..500_000).for_each(|key| table.place(key).store(Bounds::exactly(0), 10));
        assert_eq!(table.place(1).bounds(), STORED);
    }
}
