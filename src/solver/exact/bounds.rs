use std::ops::Neg;

const FIELD_BITS: u32 = 6;

/// What is known of a score: it lies in `lower..=upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// Wider than any score.
    pub const UNKNOWN: Self = Self { lower: -32, upper: 32 };

    pub const fn exactly(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    /// The two bounds in the low twelve bits of a word, as distances from [`Self::UNKNOWN`]. So an
    /// empty entry of a table needs no special case.
    #[inline(always)]
    pub fn to_bits(self) -> u64 {
        let Self { lower, upper } = Self::UNKNOWN;
        ((upper - self.upper) << FIELD_BITS | (self.lower - lower)) as u64
    }

    /// The reverse of `to_bits`. Higher bits are ignored.
    #[inline(always)]
    pub fn from_bits(bits: u64) -> Self {
        let Self { lower, upper } = Self::UNKNOWN;
        let field = |shift: u32| (bits >> shift) as i32 & ((1 << FIELD_BITS) - 1);
        Self { lower: lower + field(0), upper: upper - field(FIELD_BITS) }
    }

    /// Adds the result of a search for `target`: a lower bound if it reaches the target, and an
    /// upper bound if it does not.
    #[inline(always)]
    #[must_use]
    pub fn narrowed(self, target: i32, result: i32) -> Self {
        if result >= target {
            Self { lower: result, ..self }
        } else {
            Self { upper: result, ..self }
        }
    }

    /// Whether the score is known to reach `target`, or known not to.
    pub fn settle(self, target: i32) -> bool {
        self.lower >= target || self.upper < target
    }
}

/// The same knowledge about the other side's score.
impl Neg for Bounds {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}
