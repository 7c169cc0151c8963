//! The lines of `assets/openings.tsv`, and the positions that they teach.

use std::collections::BTreeMap;
use std::fmt;

use super::ending::Destination;
use super::replies::Replier;
use super::shape::Silhouette;
use super::tactics::only_move;
use crate::coach::explain::Reason;
use crate::game::{Column, Disc, Game, Position};

/// How a set of levels is written: neither, Perfect, Hard or both.
const LEVEL_LETTERS: [char; 4] = ['.', 'p', 'h', 'b'];
/// A move that is one of several that win, and one that is the only one.
const ONLY_SIGNS: [char; 2] = ['.', '!'];

/// Winning lines for Black, the likeliest first. Each stands for its mirror image too.
///
/// It is shown as `assets/openings.tsv`. Each line has its moves, the plan that they reach, and two
/// fields with a character for each of Black's turns: which levels can lead there, and whether no
/// other move wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repertoire {
    lines: Vec<(Variation, Vec<Junction>)>,
    cards: Vec<Card>,
    places: BTreeMap<Silhouette, usize>,
}

/// Moves from the empty board, of which the last is Black's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    pub game: Game,
    pub ending: Destination,
}

/// A position whose move has to be learnt, where it first occurs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub before: Game,
    pub column: Column,
    /// Its place among the lines.
    pub line: usize,
    pub turn: Junction,
}

/// What is known of one of Black's turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Junction {
    pub meets_perfect: bool,
    pub meets_hard: bool,
    /// No other move wins.
    pub is_only_win: bool,
}

impl Repertoire {
    /// Reads what `Display` wrote. `None` unless the text is lines of that form, at least one.
    pub fn read(text: &str) -> Option<Self> {
        let lines: Vec<_> = text.lines().map(read_line).collect::<Option<_>>()?;
        (!lines.is_empty()).then(|| Self::new(lines))
    }

    pub(super) fn new(lines: Vec<(Variation, Vec<Junction>)>) -> Self {
        let (mut cards, mut places) = (Vec::new(), BTreeMap::new());
        for (place, (line, turns)) in lines.iter().enumerate() {
            for ((position, column), &turn) in line.turns().zip(turns) {
                if line.teaches(position) {
                    places.entry(Silhouette::of(position)).or_insert_with(|| {
                        let before = line.game.prefix(position.disc_count());
                        cards.push(Card { before, column, line: place, turn });
                        cards.len() - 1
                    });
                }
            }
        }
        Self { lines, cards, places }
    }

    /// How many positions there are to learn, counting mirror images and transpositions once.
    pub fn positions(&self) -> usize {
        self.cards.len()
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = &Variation> {
        self.lines.iter().map(|(line, _)| line)
    }

    /// In the order in which they are taught.
    pub(crate) fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The place among the cards of `position` or its mirror image.
    pub(crate) fn place_of(&self, position: Position) -> Option<usize> {
        self.places.get(&Silhouette::of(position)).copied()
    }
}

impl fmt::Display for Repertoire {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (Variation { game, ending }, turns) in &self.lines {
            let ending = match ending {
                Destination::Attack => "attack".into(),
                Destination::SetsUp => "sets-up".into(),
                Destination::FollowUp(column) => format!("follow-up {column}"),
                Destination::OddThreat(column) => format!("odd-threat {column}"),
                Destination::Open => "open".into(),
            };
            let letter = |turn: &Junction| {
                LEVEL_LETTERS[usize::from(turn.meets_perfect) + 2 * usize::from(turn.meets_hard)]
            };
            let sign = |turn: &Junction| ONLY_SIGNS[usize::from(turn.is_only_win)];
            let letters = String::from_iter(turns.iter().map(letter));
            let signs = String::from_iter(turns.iter().map(sign));
            writeln!(f, "{game}\t{ending}\t{letters}\t{signs}")?;
        }
        Ok(())
    }
}

fn read_line(text: &str) -> Option<(Variation, Vec<Junction>)> {
    let [moves, ending, letters, signs] = Vec::from_iter(text.split('\t')).try_into().ok()?;
    let ending = match ending.split_once(' ') {
        None if ending == "attack" => Destination::Attack,
        None if ending == "sets-up" => Destination::SetsUp,
        None if ending == "open" => Destination::Open,
        Some(("follow-up", digit)) => {
            Destination::FollowUp(Column::from_digit(digit.parse().ok()?)?)
        }
        Some(("odd-threat", digit)) => {
            Destination::OddThreat(Column::from_digit(digit.parse().ok()?)?)
        }
        _ => return None,
    };
    let turn = |(letter, sign)| {
        let levels = LEVEL_LETTERS.iter().position(|&known| known == letter)?;
        let is_only_win = ONLY_SIGNS.iter().position(|&known| known == sign)? == 1;
        Some(Junction { meets_perfect: levels & 1 != 0, meets_hard: levels & 2 != 0, is_only_win })
    };
    let turns = letters.chars().zip(signs.chars()).map(turn).collect::<Option<_>>()?;
    let line = Variation { game: moves.parse().ok()?, ending };
    let is_whole = line.game.position().turn() == Disc::White
        && [letters.len(), signs.len()] == [line.turns().count(); 2];
    is_whole.then_some((line, turns))
}

impl Variation {
    /// Each position with Black to move, and the move.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Column)> {
        self.game.positions().zip(self.game.moves().iter().copied()).step_by(2)
    }

    /// The cells that show the plan which the last move reaches.
    pub fn plan(&self) -> Option<Reason> {
        let (before, column) = self.turns().last()?;
        self.ending.reason(before, column)
    }

    /// Whether Black's move in `position`, which is on this line, has to be learnt.
    fn teaches(&self, position: Position) -> bool {
        let is_last = position.disc_count() + 1 == self.game.moves().len();
        only_move(position).is_none() && !(is_last && self.ending.is_in_sight())
    }

    #[must_use]
    pub fn mirrored(&self) -> Self {
        let play = |game: Game, column: &Column| game.then(column.mirrored()).unwrap_or(game);
        let game = self.game.moves().iter().fold(Game::default(), play);
        Self { game, ending: self.ending.turned(Column::mirrored) }
    }
}

impl Card {
    /// What its schedule is stored under.
    pub fn key(&self) -> String {
        self.before.to_string()
    }

    pub fn comes_up_against(&self, opponent: Replier) -> bool {
        match opponent {
            Replier::Perfect => self.turn.meets_perfect,
            Replier::Hard => self.turn.meets_hard,
            Replier::Person => true,
        }
    }
}
