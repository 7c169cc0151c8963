//! Recognises a puzzle, asks the coach for its reason and measures its difficulty.

use super::best_move::{BestMove, children};
use super::{Puzzle, PuzzleGoal};
use crate::coach::Outlook;
use crate::coach::explain::Coach;
use crate::game::{Column, Game, Position};
use crate::solver::{Engine, Score, Solver, Stopped};

/// A wrong move in "Save the game" loses within this many of the opponent's discs.
const REFUTED_WITHIN: usize = 4;
/// How deep each of the players who measure a puzzle's difficulty searches. One of them guesses.
const PANEL: [Option<u32>; 9] =
    [None, Some(0), Some(1), Some(2), Some(3), Some(4), Some(5), Some(6), Some(8)];

impl Puzzle {
    /// The puzzle at the end of `game`, if there is one.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn find(
        engine: &mut Engine,
        game: &Game,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Self>, Stopped> {
        let position = game.position();
        if position.legal_moves().count() < 3 {
            return Ok(None);
        }
        let found = match fastest_win(engine.solver(), position, stop)? {
            Some((discs, score)) => {
                match moves_scoring(engine.solver(), position, score, stop)?[..] {
                    [solution] => Some((solution, PuzzleGoal::WinIn(discs))),
                    _ => None,
                }
            }
            None => only_save(engine.solver(), position, stop)?
                .map(|solution| (solution, PuzzleGoal::Save)),
        };
        let Some((solution, goal)) = found else { return Ok(None) };
        let critique = Coach::default().critique(engine.solver(), position, solution, stop)?;
        let reason = critique.map(|critique| critique.played.reason.name()).unwrap_or_default();
        let puzzle =
            Self { game: game.clone(), solution, goal, difficulty: 0, reason: reason.into() };
        Ok(Some(Self { difficulty: puzzle.measure(engine, stop)?, ..puzzle }))
    }

    /// The player's turns in best play.
    fn attack(
        &self,
        solver: &mut Solver,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<(Position, BestMove)>, Stopped> {
        let mut position = self.game.position();
        let (winner, mut turns) = (position.turn(), Vec::new());
        while let Some(best) = BestMove::find(solver, position, stop)? {
            if position.turn() == winner {
                turns.push((position, best));
            }
            let Ok(next) = position.play(best.column) else { break };
            position = next;
        }
        Ok(turns)
    }

    /// The chance that a player drawn from the panel goes wrong somewhere in the solution.
    fn measure(&self, engine: &mut Engine, stop: &mut dyn FnMut() -> bool) -> Result<u8, Stopped> {
        let mut turns = vec![(self.game.position(), vec![self.solution])];
        if self.goal != PuzzleGoal::Save {
            for (position, best) in self.attack(engine.solver(), stop)?.into_iter().skip(1) {
                turns.push((position, moves_scoring(engine.solver(), position, best.score, stop)?));
            }
        }
        let mut success = 0.0;
        for depth in PANEL {
            let chances = turns.iter().map(|(position, right)| {
                let likely = match depth {
                    Some(depth) => engine.likely_moves(*position, depth),
                    None => position.legal_moves().collect(),
                };
                likely.iter().filter(|column| right.contains(column)).count() as f32
                    / likely.len() as f32
            });
            success += chances.product::<f32>();
        }
        Ok((100.5 - 100.0 * success / PANEL.len() as f32) as u8)
    }
}

fn fastest_win(
    solver: &mut Solver,
    position: Position,
    stop: &mut dyn FnMut() -> bool,
) -> Result<Option<(usize, Score)>, Stopped> {
    for discs in 1..=Puzzle::LONGEST_WIN {
        if let Some(score) = Outlook::score_of_win_in(position, discs)
            && solver.at_least(position, score, stop)?
        {
            return Ok(Some((discs, score)));
        }
    }
    Ok(None)
}

fn moves_scoring(
    solver: &mut Solver,
    position: Position,
    score: Score,
    stop: &mut dyn FnMut() -> bool,
) -> Result<Vec<Column>, Stopped> {
    let mut columns = Vec::new();
    for (column, child) in children(position) {
        if solver.at_most(child, -score, stop)? {
            columns.push(column);
        }
    }
    Ok(columns)
}

fn only_save(
    solver: &mut Solver,
    position: Position,
    stop: &mut dyn FnMut() -> bool,
) -> Result<Option<Column>, Stopped> {
    let mut survivors = Vec::new();
    for (column, child) in children(position) {
        let Some(refutation) = Outlook::score_of_win_in(child, REFUTED_WITHIN) else {
            return Ok(None);
        };
        if !solver.at_least(child, refutation, stop)? {
            survivors.push((column, child));
        }
    }
    let [(column, child)] = survivors[..] else { return Ok(None) };
    let threats = position.threats(position.turn().other());
    let is_plain_block = position.landing_cell(column).is_some_and(|cell| threats.contains(&cell));
    Ok((!is_plain_block && solver.at_most(child, Score::DRAW, stop)?).then_some(column))
}
