//! How often a level makes each kind of error. Every level is set the same positions.

use four_in_a_row::game::{Column, Direction, Position};
use four_in_a_row::solver::{Engine, Strength};

use super::arena::{choose, positions};
use super::people::{Person, must_block, wins_at_once, wins_within};

/// A position with some right moves and some wrong ones.
#[derive(Clone)]
struct Question {
    position: Position,
    wrong: Vec<Column>,
}

/// Questions of one kind.
#[derive(Default)]
pub struct Paper(Vec<Question>);

impl Paper {
    /// Keeps the position if `is_wrong` holds for some of its moves and not for all.
    pub fn add(&mut self, position: Position, mut is_wrong: impl FnMut(Column) -> bool) {
        let wrong: Vec<_> = position.legal_moves().filter(|&column| is_wrong(column)).collect();
        if !wrong.is_empty() && wrong.len() < position.legal_moves().count() {
            self.0.push(Question { position, wrong });
        }
    }

    /// The percentage that `level` gets wrong of the first `most` questions.
    pub fn failed(&self, engine: &mut Engine, level: Strength, most: usize) -> f64 {
        let asked = &self.0[..most.min(self.0.len())];
        assert!(!asked.is_empty(), "no position poses this question");
        let failed = asked.iter().zip(0..).filter(|&(question, seed)| {
            question.wrong.contains(&choose(engine, question.position, level, seed))
        });
        100.0 * failed.count() as f64 / asked.len() as f64
    }
}

/// The errors that take no solver to find.
#[derive(Default)]
pub struct Papers {
    pub wins: Paper,
    /// Where one block, and only one, is needed.
    pub blocks: Paper,
    /// Those blocks again: upright, across and diagonal.
    pub slants: [Paper; 3],
    pub under_threats: Paper,
    /// Where a move lets the opponent make a threat that no block stops.
    pub double_threats: Paper,
}

impl Papers {
    /// From so many games between scripted players.
    pub fn from_games(games: u64) -> Self {
        let mut papers = Self::default();
        for position in positions(Person::Attacker, Person::Casual, games) {
            papers.add(position);
        }
        papers
    }

    fn add(&mut self, position: Position) {
        let (wins, blocks) = (wins_at_once(position), must_block(position));
        let allows = |column, discs| wins_within(position.play(column).unwrap(), discs);
        if !wins.is_empty() {
            self.wins.add(position, |column| !wins.contains(&column));
        } else if let [block] = blocks[..] {
            self.blocks.add(position, |column| column != block);
            if let Some(slant) = only_slant(position, block) {
                self.slants[slant].add(position, |column| column != block);
            }
        } else if blocks.is_empty() {
            self.under_threats.add(position, |column| allows(column, 1));
            if !position.legal_moves().any(|column| allows(column, 1)) {
                self.double_threats.add(position, |column| allows(column, 3));
            }
        }
    }
}

fn only_slant(position: Position, block: Column) -> Option<usize> {
    let elsewhere = position.legal_moves().find(|&column| column != block)?;
    match &position.play(elsewhere).ok()?.play(block).ok()?.winning_lines()[..] {
        [line] => Some(match line.direction() {
            Direction::Up => 0,
            Direction::Across => 1,
            Direction::Rising | Direction::Falling => 2,
        }),
        _ => None,
    }
}
