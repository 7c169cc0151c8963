//! WebAssembly with 128-bit vectors: two moves at a time.
//!
//! The web build is optimised for size, so the compiler would vectorise nothing by itself.

use std::{
    arch::wasm32::*,
    mem::transmute,
    ops::{BitAnd, BitOr, BitXor, Shl, Shr},
};

use super::{Cpu, Lanes, Row, SLOTS};

#[derive(Clone, Copy)]
pub struct Simd128;

impl Cpu for Simd128 {
    type Lanes = TwoLanes;

    #[inline(always)]
    fn lanes(self, mut next: impl FnMut() -> u64) -> TwoLanes {
        TwoLanes(u64x2(next(), next()))
    }

    #[inline(always)]
    fn add(self, a: Row, b: &Row) -> Row {
        let (a, b) = (halves(a), halves(*b));
        // SAFETY: both types are 32 bytes of integers.
        unsafe { transmute::<[v128; 2], Row>([i16x8_add(a[0], b[0]), i16x8_add(a[1], b[1])]) }
    }

    #[inline(always)]
    fn rectified_dot(self, sums: Row, weights: &Row) -> i32 {
        let (sums, weights) = (halves(sums), halves(*weights));
        let low = i32x4_dot_i16x8(i16x8_max(sums[0], i16x8_splat(0)), weights[0]);
        let high = i32x4_dot_i16x8(i16x8_max(sums[1], i16x8_splat(0)), weights[1]);
        let four = i32x4_add(low, high);
        let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        i32x4_extract_lane::<0>(two) + i32x4_extract_lane::<1>(two)
    }
}

/// As `bitboard::mirrored`. WebAssembly has no byte swap, and a shuffle beats twenty shifts and masks.
#[inline(always)]
pub fn mirrored(cells: u64) -> u64 {
    let order = u8x16(6, 5, 4, 3, 2, 1, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0);
    u64x2_extract_lane::<0>(u8x16_swizzle(u64x2_splat(cells), order))
}

#[inline(always)]
fn halves(row: Row) -> [v128; 2] {
    // SAFETY: both types are 32 bytes of integers.
    unsafe { transmute::<Row, [v128; 2]>(row) }
}

#[derive(Clone, Copy)]
pub struct TwoLanes(v128);

impl Lanes for TwoLanes {
    const COUNT: usize = 2;

    #[inline(always)]
    fn filled(self, cells: u64) -> Self {
        Self(u64x2_splat(cells))
    }

    #[inline(always)]
    fn store(self, slots: &mut [u64; SLOTS], first: usize) {
        // SAFETY: both types are 16 bytes of integers.
        slots[first..][..Self::COUNT]
            .copy_from_slice(&unsafe { transmute::<v128, [u64; 2]>(self.0) });
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(u64x2_add(self.0, other.0))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(u64x2_sub(self.0, other.0))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn all_if_empty(self) -> Self {
        Self(u64x2_eq(self.0, u64x2_splat(0)))
    }

    #[inline(always)]
    fn any(self) -> bool {
        v128_any_true(self.0)
    }
}

impl BitAnd for TwoLanes {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }
}

impl BitOr for TwoLanes {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }
}

impl BitXor for TwoLanes {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }
}

impl Shl<usize> for TwoLanes {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: usize) -> Self {
        Self(u64x2_shl(self.0, bits as u32))
    }
}

impl Shr<usize> for TwoLanes {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: usize) -> Self {
        Self(u64x2_shr(self.0, bits as u32))
    }
}
