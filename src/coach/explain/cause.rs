//! Finds a move's reason. A pattern counts only if the result hangs on it: a win is explained by
//! what its line ends with, and a defence by what another move would allow.

use super::attack::{Attack, Shape};
use super::best_play::{BestPlay, by_appeal};
use super::oracle::Oracle;
use super::plan::Plan;
use super::reason::{Opening, Reason};
use crate::coach::Outlook;
use crate::game::{Cell, Cells, Column, Four, Position, Viewpoint};
use crate::solver::{Score, Stopped};

/// The most discs of a win that a player can follow move by move.
const SHORT_WIN: usize = 6;
/// A move with fewer discs before it belongs to the opening.
pub const OPENING_DISCS: usize = 8;

/// A legal move and what it scores.
#[derive(Clone, Copy)]
pub struct PlayedMove {
    before: Position,
    after: Position,
    cell: Cell,
    score: Score,
    mover: Viewpoint,
}

impl PlayedMove {
    pub fn new(before: Position, cell: Cell, score: Score) -> Option<Self> {
        let after = before.play(cell.column()).ok()?;
        Some(Self { before, after, cell, score, mover: Viewpoint::of(before) })
    }

    /// Why to play it. What must be done comes before what it leads to.
    pub fn purpose(self, oracle: &mut Oracle, line: &BestPlay) -> Result<Reason, Stopped> {
        let pressing = (self.tactic())
            .or_else(|| self.block())
            .or_else(|| self.set_up())
            .or_else(|| self.plan(line))
            .or_else(|| self.no_choice())
            .or_else(|| self.stop())
            .or_else(|| self.lasting_threat(line))
            .or_else(|| self.short_win(line))
            .or_else(|| self.trap());
        if let Some(reason) = pressing {
            return Ok(reason);
        }
        if let Some(reason) = self.denial(oracle)?.or_else(|| self.practical_threat(line)) {
            return Ok(reason);
        }
        Ok(self.opening(oracle, line)?.or_else(|| self.building(line)).unwrap_or(Reason::None))
    }

    /// Why it wins, if it does and that can be shown.
    pub fn way_to_win(self, line: &BestPlay) -> Option<Reason> {
        self.discs_to_win()?;
        (self.tactic())
            .or_else(|| self.set_up())
            .or_else(|| self.plan(line))
            .or_else(|| self.lasting_threat(line))
            .or_else(|| self.short_win(line))
    }

    /// The reasons that take no search to find.
    pub fn at_a_glance(self) -> Option<Reason> {
        self.tactic().or_else(|| self.block()).or_else(|| self.set_up()).or_else(|| self.stop())
    }

    fn discs_to_win(self) -> Option<usize> {
        match Outlook::of(self.before, self.score) {
            Outlook::WinIn(discs) => Some(discs),
            _ => None,
        }
    }

    fn moved(self) -> Viewpoint {
        self.mover.with(self.cell)
    }

    fn is_safe(self) -> bool {
        self.mover.safe().contains(self.cell)
    }

    /// Whether it is safe, and leaves the opponent free to choose.
    fn is_quiet(self) -> bool {
        self.is_safe() && self.moved().wins().is_empty()
    }

    fn other_safe_moves(self) -> impl Iterator<Item = Cell> {
        (self.mover.safe() - self.cell).centre_first()
    }

    fn tactic(self) -> Option<Reason> {
        match self.discs_to_win()? {
            1 => Some(Reason::Four),
            discs @ ..=Attack::LONGEST => {
                Attack::starting_on(self.mover, self.cell, discs).map(Reason::Attack)
            }
            _ => None,
        }
    }

    fn block(self) -> Option<Reason> {
        self.mover.blocks().contains(self.cell).then_some(Reason::Block)
    }

    fn set_up(self) -> Option<Reason> {
        let left = self.discs_to_win().filter(|&discs| discs <= SHORT_WIN)? - 1;
        let is_proved = self.is_quiet()
            && Attack::within(self.moved(), left).is_some()
            && Attack::is_unstoppable(self.moved(), left);
        is_proved.then_some(Reason::SetsUp)
    }

    fn plan(self, line: &BestPlay) -> Option<Reason> {
        let winning_disc = self.discs_to_win().and(line.drops.last().copied());
        let has_something_to_stop = self.moved().opponent().open_fours(Cells::ALL).next().is_some();
        Plan::of(self.after, winning_disc)
            .filter(|_| winning_disc.is_some() || has_something_to_stop)
            .map(Reason::Plan)
    }

    fn no_choice(self) -> Option<Reason> {
        let (cell, opponent) = (Cells::from(self.cell), self.mover.opponent());
        if self.mover.landing() == cell {
            Some(Reason::LastColumn)
        } else if self.mover.safe() == cell {
            Some(Reason::OnlySafe((self.mover.landing() - cell).above().to_vec()))
        } else {
            let is_open = |side: Viewpoint| side.open_fours(Cells::ALL).next().is_some();
            (!is_open(self.mover) && !is_open(opponent)).then_some(Reason::DeadDraw)
        }
    }

    fn stop(self) -> Option<Reason> {
        let attack = Attack::shortest(self.mover.opponent(), Attack::FORESEEN)?;
        let start = *attack.drops.first()?;
        let allows_it = |other| {
            let opponent = self.mover.with(other).opponent();
            Attack::starting_on(opponent, start, attack.discs()).as_ref() == Some(&attack)
        };
        // A threat of one's own only puts an attack off, so look beyond the block.
        let opponent = self.moved().opponent();
        let is_gone = |opponent| Attack::within(opponent, Attack::FORESEEN).is_none();
        let gains_time = !matches!(
            Outlook::of(self.before, self.score),
            Outlook::LossIn(discs) if discs <= attack.discs() + 1
        );
        let is_cause = gains_time
            && is_gone(opponent)
            && is_gone(opponent.with(self.moved().wins()))
            && self.other_safe_moves().any(allows_it);
        is_cause.then_some(Reason::Stops(attack))
    }

    fn lasting_threat(self, line: &BestPlay) -> Option<Reason> {
        self.discs_to_win()?;
        let finish = line.finish.as_ref()?;
        let (decisive, is_squeeze) =
            (Cells::from(&finish.cells[..]), finish.shape == Shape::Squeeze);
        let made = self.mover.threats_made_by(self.cell) & (decisive - self.moved().landing());
        let last = *line.drops.last()?;
        // Of several threats, the one that the line is won on.
        let pick = |cells: Cells| (cells & last).first().or(cells.first());
        let Some(threat) = pick(made) else {
            let standing = pick(self.mover.threats() & decisive)?;
            return (is_squeeze && self.is_quiet()).then_some(Reason::SpareMove(standing));
        };
        let theirs = self.moved().opponent().threats().lowest_in(threat.column());
        Some(match theirs.filter(|&theirs| theirs > threat) {
            Some(above) => Reason::Undercut(threat, above),
            None if is_squeeze => Reason::WaitingThreat(threat),
            None => Reason::KeyThreat(threat),
        })
    }

    fn short_win(self, line: &BestPlay) -> Option<Reason> {
        self.discs_to_win().filter(|&discs| discs <= SHORT_WIN)?;
        Some(Reason::LeadsTo(line.finish.as_ref()?.shape))
    }

    fn trap(self) -> Option<Reason> {
        let is_best_hope = self.score <= Score::DRAW && self.is_quiet();
        let attack = Attack::shortest(self.moved(), Attack::FORESEEN).filter(|_| is_best_hope)?;
        // It is no trap unless the opponent has a safe move that walks into it.
        let start = *attack.drops.first()?;
        let walks_in = |reply| {
            let next = self.moved().answered(reply);
            Attack::starting_on(next, start, attack.discs()).as_ref() == Some(&attack)
        };
        self.moved()
            .opponent()
            .safe()
            .into_iter()
            .any(walks_in)
            .then_some(Reason::Threatens(attack))
    }

    /// Tries the most natural quiet move instead, and gives the opponent the cell.
    fn denial(self, oracle: &mut Oracle) -> Result<Option<Reason>, Stopped> {
        let (opponent, cell) = (self.mover.opponent(), self.cell);
        let threats = opponent.threats_made_by(cell) - opponent.with(cell).landing();
        let Some(threat) = threats.first() else { return Ok(None) };
        let is_quiet = |other: Cell| Self { cell: other, ..self }.is_quiet();
        let instead = by_appeal(self.before, self.score)
            .into_iter()
            .find(|&(other, _)| other != self.cell && is_quiet(other))
            .and_then(|(_, after)| after.play(self.cell.column()).ok());
        let Some(taken) = instead else { return Ok(None) };
        // A win must be gone, and anything else must have got worse.
        let gains = !oracle.at_least(taken, self.score.value().min(1))?;
        Ok(gains.then_some(Reason::Denies(threat)))
    }

    fn practical_threat(self, line: &BestPlay) -> Option<Reason> {
        if !self.is_safe() {
            return None;
        }
        if let Some(block) = self.moved().wins().first() {
            // In a won game that matters only if the block is what the next drop stands on.
            let is_stepped_on = line.drops.get(2).copied() == block.offset(0, 1);
            return (self.score <= Score::DRAW || is_stepped_on).then_some(Reason::Forces(block));
        }
        let out_of_reach = self.moved().opponent().threats().above();
        let made = self.mover.threats_made_by(self.cell) - out_of_reach;
        made.first().filter(|_| self.score <= Score::DRAW).map(Reason::Chance)
    }

    fn opening(self, oracle: &mut Oracle, line: &BestPlay) -> Result<Option<Reason>, Stopped> {
        if self.before.disc_count() >= OPENING_DISCS
            || (self.score <= Score::DRAW && self.score < oracle.score(self.before)?)
        {
            return Ok(None);
        }
        Ok(Some(Reason::Opening(match self.cell.column() {
            Column::CENTRE => Opening::Centre,
            _ => self.winning_fours(line).next().map_or(Opening::Defence, Opening::Four),
        })))
    }

    /// The fours with which the line ends, if the mover wins it.
    fn winning_fours(self, line: &BestPlay) -> impl Iterator<Item = Four> {
        let discs = self.mover.own | Cells::from_iter(line.drops.iter().step_by(2).copied());
        Four::ALL.iter().copied().filter(move |four| (four.cells() - discs).is_empty())
    }

    fn building(self, line: &BestPlay) -> Option<Reason> {
        let four = self.winning_fours(line).find(|four| four.cells().contains(self.cell))?;
        Some(Reason::Builds(four))
    }
}
