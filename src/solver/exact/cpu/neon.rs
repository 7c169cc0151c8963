//! AArch64, whose every processor has NEON: two moves at a time.

use std::{
    arch::aarch64::*,
    mem::transmute,
    ops::{BitAnd, BitOr, BitXor, Shl, Shr},
};

use super::{Cpu, Lanes, Row, SLOTS};

/// Runs NEON instructions.
macro_rules! neon {
    ($instructions:expr) => {
        // SAFETY: this file is compiled only for targets that have NEON. The transmutes are between
        // integer types of one size.
        unsafe { $instructions }
    };
}

#[derive(Clone, Copy)]
pub struct Neon;

impl Cpu for Neon {
    type Lanes = TwoLanes;

    #[inline(always)]
    fn lanes(self, mut next: impl FnMut() -> u64) -> TwoLanes {
        let lanes = [next(), next()];
        TwoLanes(neon!(transmute::<[u64; 2], uint64x2_t>(lanes)))
    }

    #[inline(always)]
    fn add(self, a: Row, b: &Row) -> Row {
        let (a, b) = (halves(a), halves(*b));
        neon!(transmute::<[int16x8_t; 2], Row>([vaddq_s16(a[0], b[0]), vaddq_s16(a[1], b[1])]))
    }

    #[inline(always)]
    fn rectified_dot(self, sums: Row, weights: &Row) -> i32 {
        let (sums, weights) = (halves(sums), halves(*weights));
        neon!({
            let (low, high) =
                (vmaxq_s16(sums[0], vdupq_n_s16(0)), vmaxq_s16(sums[1], vdupq_n_s16(0)));
            let first = vmull_s16(vget_low_s16(low), vget_low_s16(weights[0]));
            let second = vmull_s16(vget_low_s16(high), vget_low_s16(weights[1]));
            let first = vmlal_high_s16(first, low, weights[0]);
            let second = vmlal_high_s16(second, high, weights[1]);
            vaddvq_s32(vaddq_s32(first, second))
        })
    }
}

#[inline(always)]
fn halves(row: Row) -> [int16x8_t; 2] {
    neon!(transmute::<Row, [int16x8_t; 2]>(row))
}

#[derive(Clone, Copy)]
pub struct TwoLanes(uint64x2_t);

impl Lanes for TwoLanes {
    const COUNT: usize = 2;

    #[inline(always)]
    fn filled(self, cells: u64) -> Self {
        Self(neon!(vdupq_n_u64(cells)))
    }

    #[inline(always)]
    fn store(self, slots: &mut [u64; SLOTS], first: usize) {
        slots[first..][..Self::COUNT]
            .copy_from_slice(&neon!(transmute::<uint64x2_t, [u64; 2]>(self.0)));
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(neon!(vaddq_u64(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(neon!(vsubq_u64(self.0, other.0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(neon!(vbicq_u64(self.0, other.0)))
    }

    #[inline(always)]
    fn all_if_empty(self) -> Self {
        Self(neon!(vceqzq_u64(self.0)))
    }

    #[inline(always)]
    fn any(self) -> bool {
        neon!(vmaxvq_u32(vreinterpretq_u32_u64(self.0))) != 0
    }
}

impl BitAnd for TwoLanes {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(neon!(vandq_u64(self.0, other.0)))
    }
}

impl BitOr for TwoLanes {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(neon!(vorrq_u64(self.0, other.0)))
    }
}

impl BitXor for TwoLanes {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(neon!(veorq_u64(self.0, other.0)))
    }
}

impl Shl<usize> for TwoLanes {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: usize) -> Self {
        Self(neon!(vshlq_u64(self.0, vdupq_n_s64(bits as i64))))
    }
}

impl Shr<usize> for TwoLanes {
    type Output = Self;

    /// NEON shifts right by shifting left a negative distance.
    #[inline(always)]
    fn shr(self, bits: usize) -> Self {
        Self(neon!(vshlq_u64(self.0, vdupq_n_s64(-(bits as i64)))))
    }
}
