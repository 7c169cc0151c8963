//! The one idea of a key moment, and the marks that show it on the board before the move.

use crate::coach::Outlook;
use crate::coach::explain::{Attack, Critique, Explanation, Fault, Reason, Shape};
use crate::game::{COLUMNS, Cell, Direction, Disc, Position};
use crate::solver::{Enough, Score};
use crate::study::Mark;
use crate::study::evidence::{Clue, fours_marks, numbered, reason_marks, threats};
use crate::study::habit::Habit;

/// Until so many discs are down, the centre counts for more than any one line.
const EARLY: usize = 10;

/// A beginner cannot take in more at once.
const MOST_FOURS: usize = 3;

/// What the mover did not see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Oversight {
    Unblocked(Option<Direction>),
    Under(Option<Direction>),
    Missed(Win),
    Allowed(Win),
    /// The disc lets the opponent block the mover's threat on this cell.
    Wasted(Cell),
    /// An early disc near the edge, where one nearer the centre was better.
    Edge,
    /// The opponent's best reply makes a threat, from a cell that the better move denies it.
    Invited,
    /// The better move makes a threat.
    Unmade,
    /// Nothing short shows why another move was stronger.
    Drift,
}

/// A way to win that a person can follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Win {
    Four,
    Double,
    Stacked,
    /// Threats that each force a block.
    Run,
    /// In so many moves, of which the first is quiet.
    Short(usize),
    /// A long one, for which so many fours are enough.
    Fours(usize),
}

impl Win {
    /// The longest that is told as a number of moves.
    const SHORT: usize = 5;

    fn of(position: Position, first: &Explanation) -> Option<Self> {
        let is_double = |attack: &Attack| attack.finish.shape == Shape::Double;
        Some(match (&first.reason, Outlook::of(position, first.score)) {
            (Reason::Four, _) => Self::Four,
            (Reason::Attack(attack), _) if attack.is_sequence() => Self::Run,
            (Reason::Attack(attack), _) if is_double(attack) => Self::Double,
            (Reason::Attack(_), _) => Self::Stacked,
            (_, Outlook::WinIn(moves @ ..=Self::SHORT)) => Self::Short(moves),
            _ => return None,
        })
    }
}

impl Oversight {
    /// `better` is the move that the player is asked to find.
    pub fn of(before: Position, critique: &Critique, better: &Explanation) -> Self {
        let (played, mover) = (critique.played.cell, before.turn());
        let after = before.play(played.column()).unwrap_or(before);
        let reply = critique.reply.as_ref();
        let slant =
            |side: Disc| Some(after.lines_through(side, &[], reply?.cell).first()?.direction());
        let missed = Win::of(before, better).map(Self::Missed);
        let allowed = reply.and_then(|reply| Win::of(after, reply)).map(|win| match win {
            Win::Four if reply.is_some_and(|it| it.column() == played.column()) => {
                Self::Under(slant(mover.other()))
            }
            Win::Four => Self::Unblocked(slant(mover.other())),
            win => Self::Allowed(win),
        });
        let wasted = played.offset(0, 1).filter(|above| before.threats(mover).contains(above));
        let tactic = match critique.fault {
            Some(Fault::Misses) => missed.or(allowed),
            _ => allowed.or(missed),
        };
        let off_centre = |cell: Cell| cell.column().index().abs_diff(COLUMNS / 2);
        let is_edge =
            before.disc_count() < EARLY && off_centre(played) > off_centre(better.cell).max(1);
        // A long win is an oversight only where the better move changes who has one.
        let (could_hold, has_won) =
            (better.score >= Score::DRAW, critique.played.score > Score::DRAW);
        let few =
            |it: &Enough| (it.fours.len() <= MOST_FOURS).then_some(Win::Fours(it.fours.len()));
        let let_through = critique.let_through().filter(|_| could_hold).and_then(few);
        let let_go =
            better.fours.as_ref().filter(|it| it.winner == mover && !has_won).and_then(few);
        let is_invited = reply.is_some_and(|reply| {
            let is_denied = reply.cell == better.cell || reply.column() == played.column();
            is_denied && !made_by(after, reply.cell).is_empty()
        });
        let is_unmade =
            made_by(before, played).is_empty() && !made_by(before, better.cell).is_empty();
        (tactic.or(wasted.map(Self::Wasted)).or(is_edge.then_some(Self::Edge)))
            .or(let_through.map(Self::Allowed))
            .or(let_go.map(Self::Missed))
            .or(is_invited.then_some(Self::Invited))
            .or(is_unmade.then_some(Self::Unmade))
            .unwrap_or(Self::Drift)
    }

    /// What was allowed is drawn. What was missed is only pointed at, since it is the answer.
    pub fn marks(self, before: Position, critique: &Critique, better: &Explanation) -> Vec<Mark> {
        let fours =
            |enough: Option<&Enough>| enough.map(|it| fours_marks(it, before)).unwrap_or_default();
        let after = before.play(critique.played.column()).unwrap_or(before);
        match self {
            Self::Allowed(Win::Fours(_)) => fours(critique.let_through()),
            Self::Missed(Win::Fours(_)) => fours(better.fours.as_ref()),
            Self::Missed(_) => Clue::to(before, better).marks(),
            Self::Drift => {
                let region =
                    Clue::to(before, &Explanation { reason: Reason::None, ..better.clone() });
                let others = region.marks().into_iter();
                others.filter(|&mark| mark != Mark::Look(critique.played.cell)).collect()
            }
            Self::Unmade => {
                let made = made_by(before, better.cell).into_iter();
                let lines =
                    made.flat_map(|it| before.lines_through(before.turn(), &[better.cell], it));
                let cells = lines.take(1).flat_map(|line| line.cells().to_vec());
                cells.filter(|&cell| before.disc_at(cell).is_some()).map(Mark::Look).collect()
            }
            Self::Invited => {
                let reply = Vec::from_iter(critique.reply.as_ref().map(|reply| reply.cell));
                let made = Vec::from_iter(reply.iter().flat_map(|&cell| made_by(after, cell)));
                [threats(after, after.turn(), &reply, &made), numbered(after.turn(), 1, &reply)]
                    .concat()
            }
            Self::Edge => Vec::new(),
            Self::Wasted(threat) => threats(before, before.turn(), &[], &[threat]),
            Self::Unblocked(_) | Self::Under(_) | Self::Allowed(_) => {
                one_disc(critique.reply.iter().flat_map(|reply| reason_marks(after, reply)))
            }
        }
    }

    /// Whether the fours that are enough would explain more.
    pub fn is_vague(self) -> bool {
        matches!(self, Self::Invited | Self::Unmade | Self::Drift)
    }

    /// Whether the opponent wins by force after the move.
    pub fn loses(self) -> bool {
        matches!(self, Self::Unblocked(_) | Self::Under(_) | Self::Allowed(_))
    }

    pub fn habit(self) -> Habit {
        match self {
            Self::Unblocked(line) => Habit::blocking(line),
            Self::Under(_) => Habit::LookAbove,
            Self::Missed(Win::Four) => Habit::TakeTheFour,
            Self::Missed(Win::Fours(_)) | Self::Unmade => Habit::BuildFours,
            Self::Missed(_) => Habit::Attack,
            Self::Allowed(Win::Double) => Habit::StopDoubles,
            Self::Allowed(Win::Stacked) => Habit::StopStacks,
            Self::Edge => Habit::TakeTheCentre,
            Self::Wasted(_) => Habit::KeepThreats,
            Self::Allowed(_) | Self::Invited | Self::Drift => Habit::AskWhatTheyBuild,
        }
    }
}

/// The threats that the side to move adds with a disc on `cell`.
fn made_by(position: Position, cell: Cell) -> Vec<Cell> {
    let (mover, after) = (position.turn(), position.play(cell.column()).unwrap_or(position));
    let old = position.threats(mover);
    after.threats(mover).into_iter().filter(|threat| !old.contains(threat)).collect()
}

/// Keeps only the first disc of a line, and the threats that it leads to. Show me has the rest.
pub fn one_disc(marks: impl IntoIterator<Item = Mark>) -> Vec<Mark> {
    let is_kept = |mark: &Mark| {
        matches!(mark, Mark::Step { number: 1, .. } | Mark::Four(..) | Mark::Wins(..))
    };
    marks.into_iter().filter(is_kept).collect()
}
