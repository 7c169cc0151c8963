//! Why a move is good or bad. Each answer is plain data that can cross from a worker to the page.
//!
//! | File | Job |
//! |---|---|
//! | `moments` | Picks the moves of a game that are worth a look |
//! | `decider` | Says why a game ended as it did |
//! | `critique` | Sets a played move against the best one |
//! | `explanation` | A move's score, reason and line |
//! | `deepen` | Finds the reasons that take longer than the move |
//! | `cause` | Finds the reason |
//! | `reason` | What can be said of a move |
//! | `best_play` | Plays a game out, as people would if they never erred |
//! | `attack` | Wins by threats alone |
//! | `plan` | Wins and draws by following |
//! | `fours` | What a move has to do with the fours that are enough |
//! | `proofs` | Asks for those fours, and never twice |
//! | `prepared` | Those of the opening trainer, found in advance |
//! | `oracle` | Asks the solver, and never twice |

mod attack;
mod best_play;
mod cause;
mod critique;
mod decider;
mod deepen;
mod explanation;
mod fours;
mod moments;
mod oracle;
mod plan;
mod prepared;
mod proofs;
mod reason;

pub use attack::{Attack, Finish, Shape};
pub use best_play::BestPlay;
pub use critique::{Critique, Fault};
pub use decider::{Blame, Clincher, Decider};
pub use explanation::Explanation;
pub use fours::{Pitfall, Remedy, Role};
pub use moments::{Moment, Summary};
pub use plan::{Aim, Plan};
pub use reason::{Opening, Reason};

use self::deepen::Deepener;
use self::oracle::{KnownScores, Oracle};
use self::proofs::Proofs;
use super::chances::Playouts;
use crate::game::{Column, Four, Position};
use crate::solver::{Enough, Score, Solver, Stopped};

/// Explains moves and games.
///
/// It keeps what the solver has told it, so after [`Stopped`] the same question carries on where it
/// was. An answer depends on nothing but the question.
///
/// ```
/// use four_in_a_row::{coach::explain::Coach, game::Game, solver::Solver};
///
/// let game: Game = "4455".parse()?;
/// let hint = Coach::default().hint(&mut Solver::new(16), game.position(), &mut || false)?;
/// assert_eq!(hint.map(|hint| hint.reason.name()), Some("double"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Coach {
    known: KnownScores,
    proofs: Proofs,
    playouts: Playouts,
}

impl Coach {
    /// A best move, explained; `None` if the game is over.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn hint(
        &mut self,
        solver: &mut Solver,
        position: Position,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Explanation>, Stopped> {
        Explanation::of_best(&mut Oracle::new(solver, &mut self.known, stop), position)
    }

    /// A drop in `column`, set against the best move; `None` if it is not legal.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn critique(
        &mut self,
        solver: &mut Solver,
        position: Position,
        column: Column,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Critique>, Stopped> {
        Critique::of(&mut Oracle::new(solver, &mut self.known, stop), position, column)
    }

    /// The same move with the reasons that take longer to find, above all the fours that are enough.
    /// It keeps to the `previous` fours if they still serve.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn deepen(
        &mut self,
        solver: &mut Solver,
        before: Position,
        explanation: &Explanation,
        previous: &[Four],
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Explanation, Stopped> {
        let oracle = Oracle::new(solver, &mut self.known, stop);
        Deepener { oracle, proofs: &mut self.proofs, previous }.deepen(before, explanation)
    }

    /// The same for the moves that a critique rests on.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn deepen_critique(
        &mut self,
        solver: &mut Solver,
        before: Position,
        critique: &Critique,
        previous: &[Four],
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Critique, Stopped> {
        let oracle = Oracle::new(solver, &mut self.known, stop);
        critique.deepened(&mut Deepener { oracle, proofs: &mut self.proofs, previous }, before)
    }

    /// Fours that are enough for whoever wins `position`, however many; some of the `previous` ones
    /// if those still are. `None` for a draw, a finished game, or if none were proved in time.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn enough(
        &mut self,
        solver: &mut Solver,
        position: Position,
        previous: &[Four],
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Enough>, Stopped> {
        self.proofs.enough(&mut Oracle::new(solver, &mut self.known, stop), position, previous)
    }

    /// The columns in which a drop is an error that a person could have seen.
    ///
    /// # Errors
    ///
    /// If `stop` returns `true` first.
    pub fn visible_errors(
        &mut self,
        solver: &mut Solver,
        position: Position,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<Column>, Stopped> {
        critique::visible_errors(&mut Oracle::new(solver, &mut self.known, stop), position)
    }

    /// The solver's score, kept for the questions that follow.
    pub(crate) fn score(
        &mut self,
        solver: &mut Solver,
        position: Position,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Score, Stopped> {
        Oracle::new(solver, &mut self.known, stop).score(position)
    }
}
