//! Plain Rust, one move at a time. The compiler turns the row arithmetic into vectors where it can.

use super::{Cpu, Row};

#[derive(Clone, Copy)]
pub struct Portable;

impl Cpu for Portable {
    type Lanes = u64;

    #[inline(always)]
    fn lanes(self, mut next: impl FnMut() -> u64) -> u64 {
        next()
    }

    #[inline(always)]
    fn add(self, a: Row, b: &Row) -> Row {
        Row(std::array::from_fn(|i| a.0[i].wrapping_add(b.0[i])))
    }

    #[inline(always)]
    fn rectified_dot(self, sums: Row, weights: &Row) -> i32 {
        let product = |(&sum, &weight): (&i16, &i16)| i32::from(sum.max(0)) * i32::from(weight);
        sums.0.iter().zip(&weights.0).map(product).sum()
    }
}
