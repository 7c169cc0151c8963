//! Positions to play out against Perfect, made from a seed so that they never run out.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Outlook;
use super::explain::Coach;
use crate::game::{CELLS, Game, Position};
use crate::solver::{Engine, Score, Stopped, Strength};

/// The levels whose games the positions come from: fallible, but not quickly beaten.
const PLAYERS: std::ops::RangeInclusive<u8> = 10..=13;
/// Judging a move in an earlier position would keep a phone waiting.
const FEWEST_DISCS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Win,
    Draw,
}

/// A kind of drill, by how many discs the player has to drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    pub target: Target,
    pub fewest: usize,
    pub most: usize,
}

impl Grade {
    /// Each with the name under which its progress is stored.
    pub const ALL: [(&str, Self); 10] = [
        ("win-1", Self::new(Target::Win, 2, 3)),
        ("win-2", Self::new(Target::Win, 4, 5)),
        ("win-3", Self::new(Target::Win, 6, 8)),
        ("win-4", Self::new(Target::Win, 9, 12)),
        ("win-5", Self::new(Target::Win, 13, 16)),
        ("draw-1", Self::new(Target::Draw, 3, 4)),
        ("draw-2", Self::new(Target::Draw, 5, 6)),
        ("draw-3", Self::new(Target::Draw, 7, 9)),
        ("draw-4", Self::new(Target::Draw, 10, 12)),
        ("draw-5", Self::new(Target::Draw, 13, 16)),
    ];

    const fn new(target: Target, fewest: usize, most: usize) -> Self {
        Self { target, fewest, most }
    }

    /// The drill in the game that `seed` gives, if there is one. Most seeds have none, and one is
    /// tried at a time so that a search which is stopped has little to do again.
    pub fn find(
        self,
        engine: &mut Engine,
        coach: &mut Coach,
        seed: u32,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Game>, Stopped> {
        let game = fallible_game(engine, seed)?;
        let mut score = |position| coach.score(engine.solver(), position, stop);
        for discs in (FEWEST_DISCS..game.moves().len()).rev() {
            let position = game.prefix(discs).position();
            if self.may_fit(position)
                && self.fits(position, score(position)?)
                && self.can_be_thrown(position, &mut score)?
            {
                return Ok(Some(game.prefix(discs)));
            }
        }
        Ok(None)
    }

    fn may_fit(self, position: Position) -> bool {
        let left = discs_left(position);
        left >= self.fewest && (self.target == Target::Win || left <= self.most)
    }

    fn fits(self, position: Position, score: Score) -> bool {
        let discs = match (self.target, Outlook::of(position, score)) {
            (Target::Win, Outlook::WinIn(discs)) => discs,
            (Target::Draw, Outlook::Draw) => discs_left(position),
            _ => return false,
        };
        (self.fewest..=self.most).contains(&discs)
    }

    /// Whether there is something to get wrong: a move that looks safe and falls short.
    fn can_be_thrown(
        self,
        position: Position,
        score: &mut dyn FnMut(Position) -> Result<Score, Stopped>,
    ) -> Result<bool, Stopped> {
        for after in position.legal_moves().filter_map(|column| position.play(column).ok()) {
            if after.winning_moves().next().is_none() && !self.target.is_kept_by(-score(after)?) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Target {
    /// What there is to play for with this score; `None` if the game is lost.
    pub fn of(score: Score) -> Option<Self> {
        [Self::Win, Self::Draw].into_iter().find(|target| target.is_kept_by(score))
    }

    pub fn is_kept_by(self, score: Score) -> bool {
        score > Score::DRAW || (self == Self::Draw && score == Score::DRAW)
    }
}

/// How many more discs the side to move has.
fn discs_left(position: Position) -> usize {
    (CELLS - position.disc_count()).div_ceil(2)
}

fn fallible_game(engine: &mut Engine, seed: u32) -> Result<Game, Stopped> {
    let (mut game, mut rng) = (Game::default(), Rng::with_seed(seed.into()));
    loop {
        let strength = Strength::new(rng.u8(PLAYERS)).unwrap_or(Strength::HIGHEST);
        let column = engine.choose_at(game.position(), strength, rng.u64(..), &mut || false)?;
        if column.is_none_or(|column| game.play(column).is_err()) {
            return Ok(game);
        }
    }
}
