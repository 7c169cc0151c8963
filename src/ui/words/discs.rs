//! The discs that stand for black and white, where people chose their own.

use dioxus::prelude::*;

use crate::game::Disc;
use crate::state::{Emblem, Round};

/// Black's, and then White's.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Discs(Option<[Emblem; 2]>);

impl Discs {
    pub fn of(round: &Round) -> Self {
        let [black, white] = Disc::ALL.map(|disc| round.emblem_of(disc));
        Self(black.zip(white).map(Into::into))
    }

    /// For `data-black` and `data-white`, by which `discs.css` paints all that is inside.
    pub fn word(self, disc: Disc) -> Option<&'static str> {
        Some(emblem(self.0?[disc as usize]))
    }
}

/// From this component down, every sentence calls a side by its disc.
pub fn use_discs(discs: impl FnMut() -> Discs + 'static) -> Discs {
    let discs = use_memo(discs);
    use_context_provider(|| discs)()
}

/// What a side is called here.
pub(super) fn in_use(disc: Disc) -> Option<&'static str> {
    try_consume_context::<Memo<Discs>>()?().word(disc)
}

/// As the catalogue's selectors and the style sheets name it.
pub fn emblem(emblem: Emblem) -> &'static str {
    match emblem {
        Emblem::Heart => "heart",
        Emblem::Sun => "sun",
        Emblem::Leaf => "leaf",
        Emblem::Moon => "moon",
        Emblem::Bolt => "bolt",
        Emblem::Drop => "drop",
    }
}
