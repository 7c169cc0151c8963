//! The player's level on the computer's scale, and the opponent that matches it.
//!
//! The method is Bayesian Elo: Elo's curve gives the chance of each result, and Bayes's rule weighs
//! every level that the player might have. Glicko approximates the same weights by a bell curve,
//! which a newcomer's run of wins narrows long before it reaches their level.

mod belief;
mod level;
mod lost;
mod slips;
#[cfg(test)]
mod tests;

use self::belief::Belief;
pub use self::level::PlayerLevel;
pub(crate) use self::lost::is_plainly_lost;
use self::slips::Slips;
use crate::game::{Disc, Game, Outcome};
use crate::solver::Strength;

/// The moves of so many games are evidence. They place a newcomer quickly, but two players of one
/// strength can have different styles, so in the end results decide.
const GAMES_READ: usize = 10;
/// A level is first shown after so many games, once it is known to within so many levels.
const SETTLED: (usize, f32) = (5, 1.4);
/// Beating one level again and again says little about those far above it.
const MOST_ABOVE_BEST: u8 = 4;
/// Nobody is matched above this until they have won or drawn a game.
const FIRST_OPPONENT: u8 = 2;
/// Nor, after that, so far above the best that they have held.
const BOLDEST_STEP: u8 = 7;
/// A matched win makes the next opponent this much harder than the level says, and a loss easier.
const LEAN_PER_GAME: f32 = 0.7;
const MOST_LEAN: f32 = 2.5;
/// The first games are a guess, which most people win.
const GAMES_BEFORE_LEANING: usize = 2;

/// A whole round against the computer, played without help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedGame<'a> {
    /// The computer's level.
    pub opponent: Strength,
    /// The player's colour.
    pub colour: Disc,
    /// Both sides' moves.
    pub moves: &'a Game,
    /// A resignation is a win for the other colour.
    pub outcome: Outcome,
}

impl RatedGame<'_> {
    /// Whether the player won.
    pub fn is_win(self) -> bool {
        self.outcome == Outcome::Win(self.colour)
    }

    /// Whether the computer won.
    pub fn is_loss(self) -> bool {
        self.outcome == Outcome::Win(self.colour.other())
    }
}

/// What the rated games so far say of the player. Collect it from them, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rating {
    belief: Belief,
    games: usize,
    level: Option<PlayerLevel>,
    /// The number of the highest level beaten or drawn with.
    best_held: Option<u8>,
    /// For each colour, how far above the level to aim. No curve fits everyone, and the nearest
    /// opponent may be half a level off, so this steers the matched games to an even score.
    lean: [f32; 2],
}

impl Rating {
    /// Takes in the next game, and returns the [`level`](Self::level) after it.
    pub fn record(&mut self, game: RatedGame) -> Option<PlayerLevel> {
        if self.games >= GAMES_BEFORE_LEANING && game.opponent == self.next_opponent(game.colour) {
            let result = f32::from(i8::from(game.is_win()) - i8::from(game.is_loss()));
            let lean = &mut self.lean[game.colour as usize];
            *lean = (*lean + LEAN_PER_GAME * result).clamp(-MOST_LEAN, MOST_LEAN);
        }
        self.belief.learn_result(game);
        if self.games < GAMES_READ {
            self.belief.learn_moves(Slips::of(game));
        }
        self.games += 1;
        if !game.is_loss() {
            self.best_held = self.best_held.max(Some(game.opponent.number()));
        }

        let ceiling = f32::from(self.best_held.unwrap_or(0) + MOST_ABOVE_BEST);
        let estimate = PlayerLevel::nearest(self.belief.mean().min(ceiling));
        self.level = match self.level {
            Some(shown) => Some(shown.towards(estimate, !game.is_win(), !game.is_loss())),
            None => {
                (self.games >= SETTLED.0 && self.belief.doubt() <= SETTLED.1).then_some(estimate)
            }
        };
        self.level
    }

    /// The level to show. `None` until it has settled, and never again after that.
    pub fn level(&self) -> Option<PlayerLevel> {
        self.level
    }

    /// The level that comes nearest to an even game for the player as `colour`.
    pub fn next_opponent(&self, colour: Disc) -> Strength {
        let aim = self.belief.mean() + self.lean[colour as usize];
        let gap = |&opponent: &Strength| (belief::par(opponent, colour) - aim).abs();
        let highest = self.best_held.map_or(FIRST_OPPONENT, |best| best + BOLDEST_STEP);
        Strength::all()
            .take(highest.into())
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .unwrap_or(Strength::LOWEST)
    }
}

impl<'a> FromIterator<RatedGame<'a>> for Rating {
    fn from_iter<I: IntoIterator<Item = RatedGame<'a>>>(oldest_first: I) -> Self {
        let mut rating = Self::default();
        for game in oldest_first {
            rating.record(game);
        }
        rating
    }
}
