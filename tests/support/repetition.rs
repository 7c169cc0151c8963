//! A player who has won once, and drops in the same columns ever after.

use std::ops::Range;

use four_in_a_row::game::{Column, Disc, Outcome, Position};
use four_in_a_row::solver::{Engine, Level, Strength};

use super::arena::{choose, play_as};

/// The most that a line may win, in percent.
pub const MOST_WINS: f64 = 45.0;

/// Lines that need no first win: a stack in the centre or at the edge, and the bottom row.
const OLD_TRICKS: [&str; 3] = ["4444", "1111", "45362"];

struct Line {
    colour: Disc,
    columns: Vec<Column>,
}

impl Line {
    fn beats(&self, engine: &mut Engine, level: Strength, seed: u64) -> bool {
        let (mut position, mut columns) = (Position::default(), self.columns.iter().copied());
        while position.outcome().is_none() {
            let column = if position.turn() == self.colour {
                columns.next()
            } else {
                Some(choose(engine, position, level, seed))
            };
            let Some(Ok(next)) = column.map(|column| position.play(column)) else { return false };
            position = next;
        }
        position.outcome() == Some(Outcome::Win(self.colour))
    }

    fn wins(&self, engine: &mut Engine, level: Strength, seeds: Range<u64>) -> usize {
        seeds.filter(|&seed| self.beats(engine, level, seed)).count()
    }
}

/// The percentage of `rounds` that the most dependable line wins.
///
/// It is picked from the old tricks and Perfect's wins in `tries` games, on other seeds than those
/// it is then measured on.
pub fn best_line_wins(engine: &mut Engine, level: Strength, tries: u64, rounds: u64) -> f64 {
    let trick = |digits: &str| Line {
        colour: Disc::Black,
        columns: digits.chars().filter_map(Column::from_digit).collect(),
    };
    let mut lines = Vec::from(OLD_TRICKS.map(trick));
    for (seed, colour) in (0..tries).zip(Disc::ALL.into_iter().cycle()) {
        let game = play_as(engine, colour, Level::Perfect.into(), level.into(), seed);
        if game.position().outcome() == Some(Outcome::Win(colour)) {
            let columns = game.moves().iter().copied().skip(colour as usize).step_by(2).collect();
            lines.push(Line { colour, columns });
        }
    }
    let trials = tries..tries + rounds / 4;
    let best = lines.iter().max_by_key(|line| line.wins(engine, level, trials.clone())).unwrap();
    100.0 * best.wins(engine, level, trials.end..trials.end + rounds) as f64 / rounds as f64
}
