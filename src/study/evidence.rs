//! A reason, as marks on the board before its move.

use super::Mark;
use crate::coach::explain::{Aim, Attack, BestPlay, Explanation, Opening, Pitfall, Plan, Reason};
use crate::game::{Cell, Column, Disc, Four, Line, Position};
use crate::solver::{Enough, Score};

/// The column to drop in, and why.
pub fn move_marks(position: Position, explanation: &Explanation) -> Vec<Mark> {
    let mut marks = reason_marks(position, explanation);
    if let Some(loss) = loses_on(explanation) {
        marks.extend(threats(position, position.turn().other(), &[], &[loss]));
    }
    marks.push(Mark::DropHere(explanation.column()));
    marks
}

/// The same for a move that is being deepened: only the column, until its reason is sure.
pub fn settled_marks(position: Position, explanation: &Explanation) -> Vec<Mark> {
    match explanation.awaits_reason() {
        true => vec![Mark::DropHere(explanation.column())],
        false => move_marks(position, explanation),
    }
}

/// The cell on which the opponent wins at once after the move.
pub fn loses_on(explanation: &Explanation) -> Option<Cell> {
    match explanation.line.drops[..] {
        [_, reply] if explanation.score < Score::DRAW => Some(reply),
        _ => None,
    }
}

/// The fours that are enough, as far as they are still open in `position`.
pub fn fours_marks(enough: &Enough, position: Position) -> Vec<Mark> {
    enough.open_in(position).map(four_mark).collect()
}

fn four_mark(four: Four) -> Mark {
    let [from, to] = four.ends();
    Mark::Four(from, to)
}

/// The reply to a move, on the board `after` that move: with its reason if it wins.
pub fn reply_marks(after: Position, reply: &Explanation) -> Vec<Mark> {
    match reply.reason {
        Reason::Fours(_) => pattern(after, reply),
        _ if reply.score > Score::DRAW => reason_marks(after, reply),
        _ => numbered(after.turn(), 1, &[reply.cell]),
    }
}

/// What a move has brought about, on the board after it.
pub fn played_marks(before: Position, played: &Explanation) -> Vec<Mark> {
    if matches!(played.reason, Reason::Stops(_) | Reason::Denies(_) | Reason::Block) {
        return Vec::new();
    }
    let mut marks = pattern(before, played);
    marks.retain(|mark| !matches!(*mark, Mark::Step { cell, .. } | Mark::Wins(_, cell) if cell == played.cell));
    marks
}

pub fn reason_marks(position: Position, explanation: &Explanation) -> Vec<Mark> {
    let (cell, mut marks) = (explanation.cell, pattern(position, explanation));
    // A pattern that the disc is part of makes no sense without the disc.
    let is_drawn = |mark: &Mark| {
        matches!(*mark, Mark::Step { number: 1, .. })
            || matches!(*mark, Mark::Wins(_, at) if at == cell)
    };
    if !marks.iter().any(is_drawn) && !matches!(explanation.reason, Reason::Denies(_)) {
        marks.push(Mark::Step { cell, disc: position.turn(), number: 1 });
    }
    marks
}

fn pattern(position: Position, explanation: &Explanation) -> Vec<Mark> {
    let (mover, opponent, cell) = (position.turn(), position.turn().other(), explanation.cell);
    let threat = |disc, threat| threats(position, disc, &[cell], &[threat]);
    match &explanation.reason {
        Reason::Four => threat(mover, cell),
        Reason::Block => threat(opponent, cell),
        Reason::Attack(Attack { drops, finish }) => run(position, mover, &[], drops, &finish.cells),
        Reason::Stops(Attack { drops, finish }) => {
            run(position, opponent, &[], drops, &finish.cells)
        }
        Reason::Threatens(Attack { drops, finish }) => {
            run(position, mover, &[cell], drops, &finish.cells)
        }
        Reason::SetsUp | Reason::LeadsTo(_) => {
            let (drops, cells) = up_to_the_finish(&explanation.line);
            run(position, mover, &[], drops, cells)
        }
        Reason::Plan(plan) => plan_marks(position, cell, plan),
        &(Reason::WaitingThreat(made)
        | Reason::KeyThreat(made)
        | Reason::SpareMove(made)
        | Reason::Forces(made)
        | Reason::Chance(made)) => threat(mover, made),
        &Reason::Undercut(made, above) => {
            [threat(mover, made), vec![Mark::Wins(opponent, above)]].concat()
        }
        &Reason::Denies(stopped) => threat(opponent, stopped),
        Reason::OnlySafe(theirs) => {
            let below = theirs.iter().filter_map(|threat| threat.offset(0, -1));
            let wins = theirs.iter().map(|&threat| Mark::Wins(opponent, threat));
            below.map(Mark::HandsOver).chain(wins).collect()
        }
        &(Reason::Builds(four) | Reason::Opening(Opening::Four(four))) => vec![four_mark(four)],
        Reason::Fours(_) => {
            explanation.fours.iter().flat_map(|it| fours_marks(it, position)).collect()
        }
        Reason::Averts(Pitfall { cell, fours, .. }) => {
            [fours_marks(fours, position), vec![Mark::HandsOver(*cell)]].concat()
        }
        Reason::Several(keep_out, pitfall) => {
            let fours = pitfall.iter().flat_map(|pitfall| fours_marks(&pitfall.fours, position));
            fours.chain(keep_out.iter().copied().map(Mark::HandsOver)).collect()
        }
        Reason::Opening(_) | Reason::LastColumn | Reason::DeadDraw | Reason::None => Vec::new(),
    }
}

/// Where to look for a move, short of naming it.
#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    /// The discs of one side that the reason is made of.
    Discs(Disc, Vec<Cell>),
    /// The landing cells of a few neighbouring columns, among them the move's.
    Region(Vec<Cell>),
}

impl Clue {
    pub fn to(position: Position, explanation: &Explanation) -> Self {
        let (mover, opponent, cell) = (position.turn(), position.turn().other(), explanation.cell);
        let (side, gained, threats) = match &explanation.reason {
            Reason::Four => (mover, Vec::new(), vec![cell]),
            Reason::Block => (opponent, Vec::new(), vec![cell]),
            Reason::Attack(attack) => (mover, own(&attack.drops), attack.finish.cells.clone()),
            Reason::Stops(attack) => (opponent, own(&attack.drops), attack.finish.cells.clone()),
            &(Reason::WaitingThreat(made)
            | Reason::KeyThreat(made)
            | Reason::Undercut(made, _)) => (mover, vec![cell], vec![made]),
            &Reason::Denies(stopped) => (opponent, vec![cell], vec![stopped]),
            _ => (mover, Vec::new(), Vec::new()),
        };
        let lines = lines(position, side, &gained, &threats);
        let in_a_line = |cell: &Cell| lines.iter().any(|line| line.cells().contains(cell));
        let discs = Cell::all().filter(|&cell| position.disc_at(cell).is_some()).filter(in_a_line);
        match Vec::from_iter(discs) {
            // A lone disc suggests no line.
            discs if discs.len() < 2 => Self::Region(region(position, cell)),
            discs => Self::Discs(side, discs),
        }
    }

    pub fn marks(&self) -> Vec<Mark> {
        let (Self::Discs(_, cells) | Self::Region(cells)) = self;
        cells.iter().copied().map(Mark::Look).collect()
    }
}

fn region(position: Position, cell: Cell) -> Vec<Cell> {
    const WIDTH: usize = 3;
    let open: Vec<Cell> = Column::ALL.iter().filter_map(|&c| position.landing_cell(c)).collect();
    let place = open.iter().position(|&landing| landing == cell).unwrap_or_default();
    // The move is not always the middle one, or the clue would name it.
    let first = place.saturating_sub(position.disc_count() / 2 % WIDTH);
    let first = first.min(open.len().saturating_sub(WIDTH));
    open.into_iter().skip(first).take(WIDTH).collect()
}

/// The drops of a line before the loser is left without a safe move, and the threats then.
pub fn up_to_the_finish(line: &BestPlay) -> (&[Cell], &[Cell]) {
    match (&line.drops[..], &line.finish) {
        ([drops @ .., _, _], Some(finish)) => (drops, &finish.cells),
        (drops, _) => (drops, &[]),
    }
}

/// Numbered discs for `drops`, of which `first` makes the first and gives it `number`.
pub fn numbered(first: Disc, number: usize, drops: &[Cell]) -> Vec<Mark> {
    let turns = [first, first.other()].into_iter().cycle().zip(number as u8..);
    drops
        .iter()
        .zip(turns)
        .map(|(&cell, (disc, number))| Mark::Step { cell, disc, number })
        .collect()
}

/// Diamonds on `cells`, and the fours that `disc` would make on them once it has `gained` more.
pub fn threats(position: Position, disc: Disc, gained: &[Cell], cells: &[Cell]) -> Vec<Mark> {
    let lines = lines(position, disc, gained, cells);
    let fours = lines.iter().filter_map(|line| span(line.cells()));
    fours.chain(cells.iter().map(|&cell| Mark::Wins(disc, cell))).collect()
}

fn lines(position: Position, disc: Disc, gained: &[Cell], cells: &[Cell]) -> Vec<Line> {
    cells.iter().flat_map(|&cell| position.lines_through(disc, gained, cell)).collect()
}

fn span(cells: &[Cell]) -> Option<Mark> {
    Some(Mark::Four(*cells.first()?, *cells.last()?))
}

/// Of drops made in turn, those of the side that makes the first.
pub fn own(drops: &[Cell]) -> Vec<Cell> {
    drops.iter().step_by(2).copied().collect()
}

/// Drops in turn, from the `attacker`'s, that follow its `first` discs, and the threats that they
/// end in.
fn run(
    position: Position,
    attacker: Disc,
    first: &[Cell],
    drops: &[Cell],
    finish: &[Cell],
) -> Vec<Mark> {
    let gained = [first, &own(drops)].concat();
    // Each earlier disc has had an answer.
    let number = 1 + 2 * first.len();
    [numbered(attacker, number, drops), threats(position, attacker, &gained, finish)].concat()
}

/// The plan that a drop on `cell` reaches.
pub fn plan_marks(position: Position, cell: Cell, plan: &Plan) -> Vec<Mark> {
    let answerer = position.turn();
    let (goal, decisive) = match &plan.aim {
        Aim::Threats(cells) => (threats(position, answerer, &[cell], cells), &cells[..]),
        Aim::Four(cells) => (Vec::from_iter(span(cells)), &[][..]),
        Aim::Draw => (Vec::new(), &[][..]),
    };
    let paired = plan.claimed.iter().filter(|upper| !decisive.contains(upper));
    let pairs =
        paired.filter_map(|upper| Some(Mark::Pair { lower: upper.offset(0, -1)?, answerer }));
    pairs.chain(plan.spares.iter().copied().map(Mark::Look)).chain(goal).collect()
}
