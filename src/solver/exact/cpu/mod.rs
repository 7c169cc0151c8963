//! What differs between processors. The search is written once, over the traits here.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg_attr(any(target_feature = "neon", target_feature = "simd128"), allow(dead_code))]
mod portable;
#[cfg(all(target_family = "wasm", target_feature = "simd128"))]
mod simd128;

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
// `Baseline` is what every processor of the target can run.
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub use neon::Neon as Baseline;
#[cfg(test)]
pub use portable::Portable;
#[cfg(not(any(
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_family = "wasm", target_feature = "simd128"),
)))]
pub use portable::Portable as Baseline;
#[cfg(all(target_family = "wasm", target_feature = "simd128"))]
pub use simd128::{Simd128 as Baseline, mirrored};

#[cfg(not(all(target_family = "wasm", target_feature = "simd128")))]
pub use crate::game::bitboard::mirrored;

/// Room for seven moves in whole vectors.
pub const SLOTS: usize = 8;

/// Sixteen weights of the ordering network, or their sums.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Row(pub [i16; 16]);

/// An instruction set. Holding a value of the type is proof that this processor has it.
pub trait Cpu: Copy {
    type Lanes: Lanes;

    /// Calls `work`, which must be inlined, in a function that is compiled for this instruction set.
    ///
    /// Nested calls cost nothing when optimised. In a debug build they keep the many temporaries
    /// of vector code out of the frames of the recursion, which would otherwise overflow the stack.
    #[inline]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Calls `next` once for each lane.
    fn lanes(self, next: impl FnMut() -> u64) -> Self::Lanes;

    /// The same `cells` in every lane.
    #[inline(always)]
    fn splat(self, cells: u64) -> Self::Lanes {
        self.lanes(|| 0).filled(cells)
    }

    fn add(self, a: Row, b: &Row) -> Row;

    /// The dot product, in which negative `sums` count as zero.
    fn rectified_dot(self, sums: Row, weights: &Row) -> i32;
}

/// One or more bitboards side by side. Every operation treats each lane on its own.
///
/// Lanes are made only by a [`Cpu`] or from other lanes, so they carry its proof.
pub trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const COUNT: usize;

    /// As many lanes, with the same `cells` in each.
    fn filled(self, cells: u64) -> Self;
    /// Fills `COUNT` slots from `first` on.
    fn store(self, slots: &mut [u64; SLOTS], first: usize);

    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Every bit in the lanes that are empty, and none in the others.
    fn all_if_empty(self) -> Self;
    /// Whether any lane has a bit.
    fn any(self) -> bool;

    /// Subtracting one clears the lowest bit and sets only bits below it.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.minus(self.filled(1))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self.without(self.minus(self.filled(1)))
    }
}

impl Lanes for u64 {
    const COUNT: usize = 1;

    #[inline(always)]
    fn filled(self, cells: u64) -> Self {
        cells
    }

    #[inline(always)]
    fn store(self, slots: &mut [u64; SLOTS], first: usize) {
        slots[first] = self;
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn all_if_empty(self) -> Self {
        Self::from(self == 0).wrapping_neg()
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != 0
    }
}

/// Starts loading `value` into the cache, where the processor has a way to ask for that.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    let address = std::ptr::from_ref(value);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing but the cache.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every AArch64 processor has PRFM, and a prefetch changes nothing but the cache.
    unsafe {
        std::arch::asm!(
            "prfm pldl1keep, [{}]",
            in(reg) address,
            options(nostack, readonly, preserves_flags),
        );
    }
    let _ = address;
}
