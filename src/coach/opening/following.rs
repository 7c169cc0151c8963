//! How Black wins with a threat on row 3 or 5: by keeping it until White runs out of safe moves.
//!
//! Black's *own cells* are the odd rows of the threat's column and the even rows of the others.
//! Black takes a win by threats when there is one, and never allows one or drops under its threat.
//! Within that, it
//!
//! 1. answers on top of White's disc, if that is an own cell;
//! 2. else takes any own cell, as a spare move;
//! 3. else drops anywhere.
//!
//! The solver's follow-up proves this from a count of cells, but only where White could never make
//! a threat that matters. Here every game is played out, so blocks and attacks count too.

use std::collections::HashSet;

use super::tactics::{allows_a_win, can_force_a_win};
use crate::coach::explain::{Aim, Plan};
use crate::game::{Cell, Cells, Position, Viewpoint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Following {
    pub threat: Cell,
}

impl Following {
    /// One for each column in which `black` has an odd threat that is not yet within reach.
    pub fn all(black: Viewpoint) -> impl Iterator<Item = Self> {
        let threats = black.threats() & (Cells::ODD_ROWS - black.landing());
        threats.centre_first().map(|threat| Self { threat })
    }

    /// The solver's follow-up, if it holds for Black, who has just moved.
    pub fn by_count(after: Position) -> Option<Self> {
        let all = || Self::all(Viewpoint::of(after).opponent());
        let (left, right) = (all().min_by_key(|f| f.threat)?, all().max_by_key(|f| f.threat)?);
        let holds = |position: Position| position.cells_claimed_by_following().is_some();
        // The solver tries only the leftmost odd threat, so the mirror image is asked too.
        holds(after).then_some(left).or_else(|| holds(after.mirrored()).then_some(right))
    }

    /// The free cells that are Black's own, up to the threat in its column.
    fn own_cells(self, black: Viewpoint) -> Cells {
        let column = Cells::column(self.threat.column());
        let up_to_threat = (column & Cells::ODD_ROWS).into_iter().filter(|&it| it <= self.threat);
        ((Cells::EVEN_ROWS - column) | Cells::from_iter(up_to_threat)) - black.occupied()
    }

    /// The moves that the rules leave open, after White's disc on `last`.
    pub fn answers(self, black: Viewpoint, last: Cell) -> Cells {
        let allowed = black.safe() - Cells::from(self.threat).below();
        let own = allowed & self.own_cells(black);
        let sound = |cells: Cells| {
            Cells::from_iter(cells.into_iter().filter(|&cell| !allows_a_win(black, cell)))
        };
        let choices = [own & Cells::from(last).above(), own, allowed].into_iter();
        choices.map(sound).find(|cells| cells.any()).unwrap_or_default()
    }

    /// The rules as they are drawn.
    pub fn plan(self, black: Viewpoint) -> Plan {
        let own = self.own_cells(black);
        let (claimed, spares) =
            ((own - black.landing()).to_vec(), (own & black.landing()).to_vec());
        Plan { claimed, spares, aim: Aim::Threats(vec![self.threat]) }
    }

    /// Whether the rules win with White to move, whatever White does and Black picks within them.
    pub fn wins(self, after: Position) -> bool {
        let white = Viewpoint::of(after);
        !can_force_a_win(white) && self.holds(white.opponent(), &mut HashSet::new())
    }

    /// One failure ends the proof, so a board that has been `seen` is one that holds.
    fn holds(self, black: Viewpoint, seen: &mut HashSet<Viewpoint>) -> bool {
        let white = black.opponent();
        if !seen.insert(black) {
            return true;
        }
        white.safe().centre_first().all(|reply| {
            let black = black.answered(reply);
            can_force_a_win(black) || {
                let answers = self.answers(black, reply);
                answers.any()
                    && answers.centre_first().all(|cell| self.holds(black.with(cell), seen))
            }
        })
    }
}
