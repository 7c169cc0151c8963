//! How the two sides are named in a sentence: as "you", by name, or by colour.

use super::names::name;
use super::{Argument, colour, t, text};
use crate::game::{Direction, Disc};
use crate::state::Round;

#[derive(Clone, PartialEq)]
pub struct Cast {
    you: Option<Disc>,
    /// Black's and White's.
    names: [String; 2],
}

impl Cast {
    /// Without a round, nobody is known by name.
    pub fn of(round: Option<&Round>) -> Self {
        let names = Disc::ALL.map(|disc| match round {
            Some(round) => name(round, round.seat_of(disc)),
            None => t!("colour", colour = colour(disc)),
        });
        Self { you: round.and_then(Round::own_disc), names }
    }

    /// A message about `subject`, which gets `$who`, `$name` and `$other`.
    pub fn say(&self, id: &str, subject: Disc) -> String {
        self.say_with(id, subject, Vec::new())
    }

    pub fn say_with(&self, id: &str, subject: Disc, mut more: Vec<(&str, Argument)>) -> String {
        let name = |disc: Disc| self.names[disc as usize].clone().into();
        let who = if self.you == Some(subject) { "you" } else { "named" };
        more.extend([
            ("who", who.into()),
            ("name", name(subject)),
            ("other", name(subject.other())),
        ]);
        text(id, more)
    }

    /// The same, with the way in which a line runs as `$line`.
    pub fn say_of_line(&self, id: &str, subject: Disc, line: Option<Direction>) -> String {
        let line = match line {
            Some(Direction::Up) => "column",
            Some(Direction::Rising | Direction::Falling) => "diagonal",
            Some(Direction::Across) | None => "row",
        };
        self.say_with(id, subject, vec![("line", line.into())])
    }
}
