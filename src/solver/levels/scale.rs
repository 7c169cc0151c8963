//! How each of the twenty levels plays. The tournament benchmark holds them evenly apart.

use super::glance::Lapses;
use super::lookahead::Style;
use super::strength::Strength;

/// A search also sees the two discs beyond its depth, so this one sees four.
pub const MEDIUM: Style = Style { depth: 2, tolerance: 6 };
pub const HARD: Style = Style { depth: 12, tolerance: 3 };

#[derive(Clone, Copy)]
pub enum Manner {
    Glance(Lapses),
    Search(Style),
    /// Exact within `discs`. A search chooses among the moves that are left.
    Foresight {
        discs: u32,
        guess: Style,
    },
    Perfect,
}

impl From<Strength> for Manner {
    fn from(strength: Strength) -> Self {
        let glance = |win, block, under, double, tolerance| {
            Self::Glance(Lapses { win, block, under, double, tolerance })
        };
        let search = |depth, tolerance| Self::Search(Style { depth, tolerance });
        let foresight =
            |discs, tolerance| Self::Foresight { discs, guess: Style { depth: 8, tolerance } };
        match strength.number() {
            1 => glance(70, 85, 100, 100, 60),
            2 => glance(45, 70, 100, 100, 30),
            3 => glance(20, 56, 100, 100, 22),
            4 => glance(14, 38, 100, 100, 12),
            5 => glance(8, 24, 100, 100, 10),
            6 => glance(4, 14, 80, 100, 8),
            7 => glance(1, 6, 55, 100, 7),
            8 => glance(0, 0, 40, 90, 6),
            9 => glance(0, 0, 20, 55, 6),
            10 => glance(0, 0, 8, 25, 5),
            11 => Self::Search(MEDIUM),
            12 => search(4, 5),
            13 => search(6, 6),
            14 => search(8, 6),
            15 => search(10, 5),
            16 => Self::Search(HARD),
            17 => foresight(22, 2),
            18 => foresight(28, 2),
            19 => foresight(30, 1),
            _ => Self::Perfect,
        }
    }
}
