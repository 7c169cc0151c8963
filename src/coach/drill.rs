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

type Scorer<'a> = dyn FnMut(Position) -> Result<Score, Stopped> + 'a;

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

    /// Looks through games until one has such a position. After a stop it plays them again, which
    /// is quick, and the coach still has their scores.
    pub fn find(
        self,
        engine: &mut Engine,
        coach: &mut Coach,
        seed: u32,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Game, Stopped> {
        let mut rng = Rng::with_seed(seed.into());
        // A game is searched from its end, so without this every drill would be of the shortest.
        let wanted =
            Self { fewest: rng.u32(self.fewest as u32..=self.most as u32) as usize, ..self };
        loop {
            let game = fallible_game(engine, &mut rng)?;
            let mut score = |position| coach.score(engine.solver(), position, stop);
            if let Some(found) = wanted.find_in(&game, &mut score)? {
                return Ok(found);
            }
        }
    }

    fn find_in(self, game: &Game, score: &mut Scorer) -> Result<Option<Game>, Stopped> {
        for discs in (FEWEST_DISCS..game.moves().len()).rev() {
            let position = game.prefix(discs).position();
            if self.may_fit(position)
                && self.fits(position, score(position)?)
                && self.can_be_thrown(position, score)?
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
    fn can_be_thrown(self, position: Position, score: &mut Scorer) -> Result<bool, Stopped> {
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

fn fallible_game(engine: &mut Engine, rng: &mut Rng) -> Result<Game, Stopped> {
    let mut game = Game::default();
    loop {
        let strength = Strength::new(rng.u8(PLAYERS)).unwrap_or(Strength::HIGHEST);
        let column = engine.choose(game.position(), strength, rng.u64(..), &mut || false)?;
        if column.is_none_or(|column| game.play(column).is_err()) {
            return Ok(game);
        }
    }
}

#[test]
fn every_grade_gives_fresh_positions_that_are_what_it_says() {
    use super::tests::{columns, engine};

    let (mut engine, mut coach) = (engine(), Coach::default());
    for (name, grade) in Grade::ALL {
        let mut seen = std::collections::HashSet::new();
        for seed in 0..12 {
            let position =
                grade.find(&mut engine, &mut coach, seed, &mut || false).unwrap().position();
            let scores: Vec<_> = columns(&mut engine, position).iter().map(|it| it.1).collect();
            let discs = match (grade.target, Outlook::of(position, *scores.iter().max().unwrap())) {
                (Target::Win, Outlook::WinIn(discs)) => discs,
                (Target::Draw, Outlook::Draw) => (43 - position.disc_count()) / 2,
                other => panic!("{name}: {other:?}"),
            };
            assert!((grade.fewest..=grade.most).contains(&discs), "{name} {seed}");
            assert!(scores.iter().any(|&score| !grade.target.is_kept_by(score)), "{name} {seed}");
            assert!(seen.insert(position), "{name} {seed}");
        }
    }
}
