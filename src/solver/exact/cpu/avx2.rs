//! x86-64 with AVX2: four moves at a time.

use std::{
    arch::x86_64::*,
    mem::transmute,
    ops::{BitAnd, BitOr, BitXor, Shl, Shr},
};

use super::{Cpu, Lanes, Row, SLOTS};

/// Runs AVX2 instructions.
macro_rules! avx2 {
    ($instructions:expr) => {
        // SAFETY: every function that runs an instruction holds an `Avx2`, which only `detect`
        // makes, or a `FourLanes`, which only an `Avx2` or another `FourLanes` makes. The
        // transmutes are between integer types of one size.
        unsafe { $instructions }
    };
}

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let is_present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        is_present.then_some(Self(()))
    }
}

impl Cpu for Avx2 {
    type Lanes = FourLanes;

    #[inline(always)]
    fn lanes(self, mut next: impl FnMut() -> u64) -> FourLanes {
        let lanes = [next(), next(), next(), next()];
        FourLanes(avx2!(transmute::<[u64; 4], __m256i>(lanes)))
    }

    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        avx2!(with_features(work))
    }

    #[inline(always)]
    fn add(self, a: Row, b: &Row) -> Row {
        avx2!(transmute::<__m256i, Row>(_mm256_add_epi16(vector(a), vector(*b))))
    }

    #[inline(always)]
    fn rectified_dot(self, sums: Row, weights: &Row) -> i32 {
        let rectified = avx2!(_mm256_max_epi16(vector(sums), _mm256_setzero_si256()));
        let products = avx2!(_mm256_madd_epi16(rectified, vector(*weights)));
        avx2!(transmute::<__m256i, [i32; 8]>(products)).into_iter().sum()
    }
}

#[inline(always)]
fn vector(row: Row) -> __m256i {
    avx2!(transmute::<Row, __m256i>(row))
}

#[derive(Clone, Copy)]
pub struct FourLanes(__m256i);

impl Lanes for FourLanes {
    const COUNT: usize = 4;

    #[inline(always)]
    fn filled(self, cells: u64) -> Self {
        Self(avx2!(_mm256_set1_epi64x(cells.cast_signed())))
    }

    #[inline(always)]
    fn store(self, slots: &mut [u64; SLOTS], first: usize) {
        slots[first..][..Self::COUNT]
            .copy_from_slice(&avx2!(transmute::<__m256i, [u64; 4]>(self.0)));
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(avx2!(_mm256_sub_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn all_if_empty(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn any(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 0
    }
}

impl BitAnd for FourLanes {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(avx2!(_mm256_and_si256(self.0, other.0)))
    }
}

impl BitOr for FourLanes {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(avx2!(_mm256_or_si256(self.0, other.0)))
    }
}

impl BitXor for FourLanes {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(avx2!(_mm256_xor_si256(self.0, other.0)))
    }
}

impl Shl<usize> for FourLanes {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: usize) -> Self {
        Self(avx2!(_mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }
}

impl Shr<usize> for FourLanes {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: usize) -> Self {
        Self(avx2!(_mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }
}
