//! Scripted players of several strengths and styles. They share no code with the levels.

use fastrand::Rng;
use four_in_a_row::game::{Cell, Column, Outcome, Position};
use four_in_a_row::solver::Engine;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Person {
    /// Sees half of all threes, and otherwise drops at random.
    Child,
    /// Takes wins and blocks threes, and otherwise drops at random.
    Novice,
    /// Builds in the centre and loves a double threat, but misses a quarter of the opponent's threes.
    Attacker,
    /// Sees every three, likes the centre, and usually sees what a move allows.
    Casual,
    /// Calculates nothing but threes, and goes by how random games turn out.
    Dreamer,
    /// Calculates six discs ahead, and otherwise takes the most central cell.
    Calculator,
    /// Plays an exact move nine times in ten, and otherwise as the calculator.
    Expert,
    /// Calculates four discs ahead, and otherwise keeps away from the centre.
    Hermit,
    /// Calculates six discs ahead, and otherwise drops at random.
    Drifter,
    /// Calculates four discs ahead, and otherwise takes the highest cell.
    Climber,
    /// Goes by a few random games, and misses a tenth of all threes.
    Hasty,
    /// The calculator, except that one drop in six is made without looking.
    Sleepy,
    /// Plays an exact move six times in ten, and otherwise as the novice.
    Gifted,
}

impl Person {
    /// Those on whom the rating was tuned.
    pub const FITTED: [Self; 9] = [
        Self::Child,
        Self::Novice,
        Self::Attacker,
        Self::Hermit,
        Self::Casual,
        Self::Dreamer,
        Self::Drifter,
        Self::Calculator,
        Self::Expert,
    ];
    /// Those who were kept out of that, to test it.
    pub const HELD_OUT: [Self; 4] = [Self::Climber, Self::Hasty, Self::Sleepy, Self::Gifted];

    /// The engine lends its solver to those who play exact moves.
    pub fn choose(self, position: Position, engine: &mut Engine, rng: &mut Rng) -> Column {
        if self == Self::Sleepy && rng.u32(..6) == 0 {
            return rng.choice(Vec::from_iter(position.legal_moves())).unwrap();
        }
        let (sees_win, sees_block) = match self {
            Self::Hasty => (rng.u32(..10) > 0, rng.u32(..10) > 0),
            Self::Child => (rng.bool(), rng.bool()),
            Self::Attacker => (true, rng.u32(..4) > 0),
            _ => (true, true),
        };
        let wins = if sees_win { wins_at_once(position) } else { Vec::new() };
        let threes = if wins.is_empty() && sees_block { must_block(position) } else { wins };
        if let Some(column) = rng.choice(threes) {
            return column;
        }
        let (careful, sharp) = (rng.u32(..10) < 8, rng.u32(..10) < 6);
        let exact = rng.u32(..10) < if self == Self::Gifted { 6 } else { 9 };
        let worth = |column| {
            let next = position.play(column).unwrap();
            let cell = position.landing_cell(column).unwrap();
            let central = centrality(cell);
            let luck = rng.i32(0..100);
            match self {
                Self::Child | Self::Novice => luck,
                Self::Attacker => 1000 * i32::from(loses_within(next, 2)) + 20 * central + luck,
                Self::Casual => {
                    let hands_over = careful && wins_within(next, 1);
                    let double = i32::from(loses_within(next, 2)) - i32::from(wins_within(next, 3));
                    let double = if sharp { double } else { 0 };
                    1000 * (double - 2 * i32::from(hands_over)) + 20 * central + luck
                }
                Self::Dreamer => (0..60).map(|_| -daydream(next, rng)).sum(),
                Self::Hasty => (0..8).map(|_| -100 * daydream(next, rng)).sum::<i32>() + luck,
                Self::Expert | Self::Gifted if exact => {
                    let score = engine.solver().solve(next, &mut || false).unwrap();
                    luck - 100 * i32::from(score.value())
                }
                Self::Gifted => luck,
                Self::Drifter => 1000 * calculated(next, 5) + luck,
                Self::Climber => 1000 * calculated(next, 3) + 40 * cell.row() as i32 + luck,
                Self::Hermit => 1000 * calculated(next, 3) - 20 * central + luck,
                Self::Calculator | Self::Expert | Self::Sleepy => {
                    1000 * calculated(next, 5) + 60 * central + luck
                }
            }
        };
        let worths: Vec<_> = position.legal_moves().map(worth).collect();
        position.legal_moves().zip(worths).max_by_key(|&(_, worth)| worth).unwrap().0
    }
}

pub fn wins_at_once(position: Position) -> Vec<Column> {
    position.legal_moves().filter(|&column| is_won(position.play(column).unwrap())).collect()
}

/// The columns in which the opponent would win if it were their turn.
pub fn must_block(position: Position) -> Vec<Column> {
    let threatened = |&column: &Column| {
        let mut elsewhere = position.legal_moves().filter(|&other| other != column);
        elsewhere.any(|other| position.play(other).unwrap().play(column).is_ok_and(is_won))
    };
    position.legal_moves().filter(threatened).collect()
}

/// Whether the side to move can force a win within so many discs, counting both sides'.
pub fn wins_within(position: Position, discs: u32) -> bool {
    discs > 0 && successors(position).any(|next| loses_within(next, discs - 1))
}

/// Whether the side to move has lost, or can be made to within so many discs.
pub fn loses_within(position: Position, discs: u32) -> bool {
    match position.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => discs > 1 && successors(position).all(|next| wins_within(next, discs - 1)),
    }
}

fn is_won(position: Position) -> bool {
    matches!(position.outcome(), Some(Outcome::Win(_)))
}

fn successors(position: Position) -> impl Iterator<Item = Position> {
    Column::ALL.into_iter().filter_map(move |column| position.play(column).ok())
}

fn centrality(cell: Cell) -> i32 {
    let (column, row) = (cell.column().index(), cell.row());
    (column.min(6 - column) + row.min(5 - row)) as i32
}

/// For the side that has just moved: positive for a win, and the larger the sooner either comes.
fn calculated(position: Position, most_discs: u32) -> i32 {
    let sign = |discs: u32| match discs % 2 {
        0 => i32::from(loses_within(position, discs)),
        _ => -i32::from(wins_within(position, discs)),
    };
    (1..=most_discs)
        .map(|discs| sign(discs) * (6 - discs as i32))
        .find(|&worth| worth != 0)
        .unwrap_or(0)
}

/// How a game of random drops ends for the side to move, if each side takes a win when it can.
fn daydream(position: Position, rng: &mut Rng) -> i32 {
    if position.outcome().is_some() {
        return 0;
    } else if successors(position).any(is_won) {
        return 1;
    }
    let mut drops = std::iter::repeat_with(|| Column::ALL[rng.usize(..7)]);
    let next = drops.find_map(|column| position.play(column).ok()).unwrap();
    -daydream(next, rng)
}
