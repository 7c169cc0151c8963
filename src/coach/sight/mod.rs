//! What a player saw and missed, counted without a search.

#[cfg(test)]
mod tests;

use std::iter::Sum;
use std::ops::AddAssign;

use crate::game::{Cell, Cells, Disc, Game, Viewpoint};

/// With fewer chances than this, one slip moves a share by more than ten points.
pub const ENOUGH_CHANCES: u32 = 10;

/// Something on the board that a player can see or miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// A win at once, or else the only block, up a column.
    Upright,
    /// The same along a row.
    Across,
    /// The same on either diagonal.
    Diagonal,
    /// A double threat to make, or else one to prevent.
    DoubleThreat,
    /// A cell to keep out of, since the opponent would win on top of it.
    UnderThreat,
}

impl Pattern {
    /// The most basic first.
    pub const ALL: [Self; 5] =
        [Self::Upright, Self::Across, Self::Diagonal, Self::UnderThreat, Self::DoubleThreat];
    const SLANTS: [Self; 3] = [Self::Upright, Self::Across, Self::Diagonal];
}

/// How often one pattern came up, and how often the move answered it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chances {
    seen: u32,
    missed: u32,
}

impl Chances {
    pub fn count(self) -> u32 {
        self.seen.saturating_add(self.missed)
    }

    /// The share seen, once there are enough chances. Rounded down, so 100 means none missed.
    pub fn percent(self) -> Option<u32> {
        let count = u64::from(self.count());
        (count >= u64::from(ENOUGH_CHANCES)).then(|| (100 * u64::from(self.seen) / count) as u32)
    }

    pub fn missed(self) -> u32 {
        self.missed
    }

    fn plus(self, other: Self) -> Self {
        let [seen, missed] = [(self.seen, other.seen), (self.missed, other.missed)]
            .map(|(own, other)| own.saturating_add(other));
        Self { seen, missed }
    }
}

/// A player's chances of each pattern, in one game or summed over many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sight([Chances; Pattern::ALL.len()]);

impl Sight {
    /// Counts the moves of `side`, leaving out the first `preset` moves of the game.
    pub fn of(game: &Game, side: Disc, preset: usize) -> Self {
        let mut sight = Self::default();
        for (position, &column) in game.positions().zip(game.moves()).skip(preset) {
            if let Some(cell) = position.landing_cell(column).filter(|_| position.turn() == side) {
                sight.judge(Viewpoint::of(position), cell);
            }
        }
        sight
    }

    pub fn chances(&self, pattern: Pattern) -> Chances {
        self.0[pattern as usize]
    }

    /// Those of every pattern together.
    pub fn all(&self) -> Chances {
        self.0.into_iter().fold(Chances::default(), Chances::plus)
    }

    /// What to practise: the most basic pattern whose share is below the player's own average.
    ///
    /// Nearly everyone's lowest share is of double threats, which are no use to someone who still
    /// misses threes.
    pub fn weakest(&self) -> Option<Pattern> {
        let share = |pattern| Some((pattern, self.chances(pattern).percent()?));
        let shares = || Pattern::ALL.into_iter().filter_map(share);
        let (count, sum) = (shares().count() as u32, shares().map(|(_, share)| share).sum());
        shares().find(|&(_, share)| count * share < sum).map(|(pattern, _)| pattern)
    }

    /// Only the most urgent matter counts: a win, then a block, then the rest.
    fn judge(&mut self, mover: Viewpoint, played: Cell) {
        let (moves, safe) = (mover.landing(), mover.safe());
        if mover.wins().any() {
            self.judge_three(mover.own, mover.wins(), moves, played);
        } else if mover.blocks().len() == 1 && safe.any() {
            self.judge_three(mover.other, safe, moves, played);
        } else if mover.blocks().is_empty() {
            self.note(Pattern::UnderThreat, safe, moves, played);
            if safe.contains(played) {
                self.note(Pattern::DoubleThreat, double_threat_answers(mover), safe, played);
            }
        }
    }

    /// A three that was answered counts for its own slant. A miss counts against every one there.
    fn judge_three(&mut self, discs: Cells, right: Cells, moves: Cells, played: Cell) {
        let concerned = if right.contains(played) { played.into() } else { right };
        for (pattern, cells) in Pattern::SLANTS.into_iter().zip(discs.completing_by_slant()) {
            if (cells & concerned).any() {
                self.note(pattern, right, moves, played);
            }
        }
    }

    /// It is a chance only if some of the `options` are right and some are wrong.
    fn note(&mut self, pattern: Pattern, right: Cells, options: Cells, played: Cell) {
        if right.any() && right != options {
            let chances = &mut self.0[pattern as usize];
            *if right.contains(played) { &mut chances.seen } else { &mut chances.missed } += 1;
        }
    }
}

/// The moves that make a double threat or, if there is none, the safe ones that allow none.
fn double_threat_answers(mover: Viewpoint) -> Cells {
    match mover.double_threats() {
        Cells::NONE => (mover.safe().into_iter())
            .filter(|&cell| mover.play(cell).double_threats().is_empty())
            .collect(),
        own => own,
    }
}

impl AddAssign for Sight {
    fn add_assign(&mut self, other: Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own = own.plus(other);
        }
    }
}

impl Sum for Sight {
    fn sum<I: Iterator<Item = Self>>(sights: I) -> Self {
        let mut total = Self::default();
        sights.for_each(|sight| total += sight);
        total
    }
}
