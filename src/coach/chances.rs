//! The score that a player can expect from a position against one opponent, with a draw as half.
//!
//! The two levels finish the game many times. The higher ones are too slow for that, so Medium
//! stands in for them, and a small fitted model adds what they would have seen beyond it.

use std::collections::HashMap;
use std::fmt;

use super::Outlook;
use crate::game::{CELLS, Disc, Outcome, Position};
use crate::solver::{Guesser, Score, Stopped, Strength};

/// These put a share within about four points.
const PLAYOUTS: u64 = 200;
const STAND_IN: Strength = Strength::new(11).unwrap();
/// Far more positions than one game's review asks about.
const CAPACITY: usize = 5000;
/// What each of [`signs`] adds to the log-odds. The review benchmark fits them.
const WEIGHTS: [f32; SIGNS] = [0.6, -0.25, 0.43, 4.73, -3.17];
/// How many signs the model weighs.
pub const SIGNS: usize = 5;

/// Plays positions out, and keeps the results, so that a question that was stopped carries on.
#[derive(Default)]
pub struct Playouts {
    guesser: Guesser,
    shares: HashMap<(Position, [Strength; 2]), f32>,
}

impl Playouts {
    /// Black's chances, from 0 to 1. `score` is the position's, and `levels` Black's and White's.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn chances(
        &mut self,
        position: Position,
        score: Score,
        levels: [Strength; 2],
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<f32, Stopped> {
        let share = self.share(position, levels, stop)?;
        if levels.iter().all(|&level| level <= STAND_IN) || position.outcome().is_some() {
            return Ok(share);
        }
        let signs = signs(position, score, levels, share);
        let log_odds: f32 = signs.iter().zip(WEIGHTS).map(|(sign, weight)| sign * weight).sum();
        let (lead, discs) = theory(position, score);
        // Whoever sees the end gets at least what theory gives.
        let [black, white] = levels.map(|level| (sight(level) >= discs).then_some(0.5 + lead / 2.));
        Ok((1. / (1. + (-log_odds).exp())).clamp(black.unwrap_or(0.), white.unwrap_or(1.)))
    }

    /// Black's score in games between the levels or their stand-ins.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn share(
        &mut self,
        position: Position,
        levels: [Strength; 2],
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<f32, Stopped> {
        let levels = levels.map(|level| level.min(STAND_IN));
        if let Some(&share) = self.shares.get(&(position, levels)) {
            return Ok(share);
        }
        if self.shares.len() > CAPACITY {
            self.shares.clear();
        }
        let games = (0..PLAYOUTS).map(|seed| self.play_out(position, levels, seed));
        let share = games.sum::<f32>() / PLAYOUTS as f32;
        self.shares.insert((position, levels), share);
        if stop() { Err(Stopped) } else { Ok(share) }
    }

    fn play_out(&mut self, mut position: Position, levels: [Strength; 2], seed: u64) -> f32 {
        loop {
            let side = position.turn() as usize;
            let seed = 2 * seed + side as u64;
            let column = self.guesser.choose(position, levels[side], seed, &mut || false);
            let Some(next) = column.ok().flatten().and_then(|it| position.play(it).ok()) else {
                break;
            };
            position = next;
        }
        match position.outcome() {
            Some(Outcome::Win(winner)) => f32::from(winner == Disc::Black),
            _ => 0.5,
        }
    }
}

impl fmt::Debug for Playouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playouts").finish_non_exhaustive()
    }
}

/// What speaks for Black, given its `share` between the stand-ins. For White each is the negative.
pub fn signs(position: Position, score: Score, levels: [Strength; 2], share: f32) -> [f32; SIGNS] {
    let (lead, discs) = theory(position, score);
    let [black, white] = levels.map(|it| f32::from(it.number().saturating_sub(STAND_IN.number())));
    let share = share.clamp(0.01, 0.99);
    let played = (share / (1. - share)).ln();
    let leaders_sight = sight(levels[usize::from(lead < 0.)]);
    [
        played,
        // The stand-ins say less about two strong players.
        played * black.min(white) / 10.,
        // The stronger side needs time for that to tell.
        (black - white) * (discs as f32 / CELLS as f32).sqrt(),
        lead * (leaders_sight as f32 / discs.max(1) as f32).min(1.),
        lead * (black + white) / 20.,
    ]
}

/// With best play: 1 if Black wins, -1 if White does or else 0, and how many more discs drop.
fn theory(position: Position, score: Score) -> (f32, usize) {
    let mover = if position.turn() == Disc::Black { 1. } else { -1. };
    match Outlook::of(position, score) {
        Outlook::WinIn(moves) => (mover, (2 * moves).saturating_sub(1)),
        Outlook::LossIn(moves) => (-mover, 2 * moves),
        Outlook::Draw => (0., CELLS - position.disc_count()),
    }
}

/// A level never overlooks an ending within this many discs of both sides.
fn sight(level: Strength) -> usize {
    match usize::from(level.number()) {
        ..=10 => 0,
        number @ 11..=16 => 2 * (number - 9),
        17 => 22,
        18 => 28,
        19 => 30,
        _ => CELLS,
    }
}
