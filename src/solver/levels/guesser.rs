//! The levels up to Hard, apart from the exact solver so that a program can link them without it.

use super::lookahead::Lookahead;
use super::scale::{HARD, Manner};
use super::strength::Strength;
use super::{chance, glance};
use crate::game::{Column, Position, Viewpoint};
use crate::solver::Stopped;

#[derive(Default)]
pub struct Guesser {
    pub(super) lookahead: Lookahead,
}

impl Guesser {
    /// As `Engine::choose`, except that the levels above Hard play as Hard.
    pub fn choose(
        &mut self,
        position: Position,
        strength: Strength,
        seed: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Column>, Stopped> {
        if position.outcome().is_some() {
            return Ok(None);
        }
        let view = Viewpoint::of(position);
        let mut rng = chance::turn_rng(seed, view);
        let cells = match Manner::from(strength) {
            Manner::Glance(lapses) => {
                glance::candidates(view, lapses, chance::round_seed(seed), &mut rng)
            }
            Manner::Search(style) => self.lookahead.candidates(view, style, stop)?,
            Manner::Foresight { .. } | Manner::Perfect => {
                self.lookahead.candidates(view, HARD, stop)?
            }
        };
        Ok(chance::pick(cells, &mut rng))
    }
}
