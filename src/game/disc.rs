use serde::{Deserialize, Serialize};

/// A colour of disc, and the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Disc {
    /// Drops first.
    Black,
    /// Drops second.
    White,
}

impl Disc {
    /// Both colours, in the order of play.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// The opposing colour.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}
