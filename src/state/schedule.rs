//! Spaced repetition: what was missed comes back soon, and what was known after ever longer.

use super::occasion::Day;

/// The days until a card is due again, by its step.
const INTERVALS: [u32; 7] = [0, 1, 3, 7, 16, 35, 90];

/// The things that are practised in this way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deck {
    Openings,
    /// Errors from the player's games that make no puzzle.
    Mistakes,
    /// Puzzles that were missed or helped with.
    Missed,
}

/// Of two cards for one position the greater prevails, as it has seen more answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card {
    pub answers: u32,
    /// The day of the last one.
    pub day: Day,
    /// Rises with each right answer, and falls back with a miss.
    pub step: u8,
}

/// Cards under the moves of their positions, sorted by those.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule(Vec<(String, Card)>);

impl Deck {
    /// A puzzle whose answer has just been seen is not worth asking before tomorrow.
    fn step_after_a_miss(self) -> u8 {
        u8::from(self == Self::Missed)
    }

    /// Whether the card has been known often enough to stay away.
    pub fn has_retired(self, card: Card) -> bool {
        match self {
            Self::Openings => false,
            Self::Mistakes => card.step >= 1,
            Self::Missed => card.step >= 4,
        }
    }
}

impl Card {
    /// A card that was answered on a later date is due too, so a wrong clock cannot bury it.
    pub fn is_due(self, today: Day) -> bool {
        let interval = INTERVALS[usize::from(self.step).min(INTERVALS.len() - 1)];
        today.checked_sub(self.day).is_none_or(|days| days >= interval)
    }
}

impl Schedule {
    pub fn cards(&self) -> impl Iterator<Item = (&str, Card)> {
        self.0.iter().map(|(key, card)| (key.as_str(), *card))
    }

    pub fn get(&self, key: &str) -> Option<Card> {
        self.place(key).ok().map(|index| self.0[index].1)
    }

    /// Keeps the card, unless a greater one has this key.
    pub fn offer(&mut self, key: &str, card: Card) {
        match self.place(key) {
            Ok(index) => self.0[index].1 = self.0[index].1.max(card),
            Err(index) => self.0.insert(index, (key.into(), card)),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.cards().for_each(|(key, card)| self.offer(key, card));
    }

    /// A right answer before its time changes nothing, so cramming earns no long interval.
    pub(super) fn note(&mut self, deck: Deck, key: &str, today: Day, knew: bool) {
        let card = self.get(key).unwrap_or_default();
        let step = match knew {
            true if card.is_due(today) => card.step.saturating_add(1),
            true => return,
            false => deck.step_after_a_miss(),
        };
        self.offer(key, Card { answers: card.answers.saturating_add(1), day: today, step });
    }

    fn place(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.as_str().cmp(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The days on which a card is asked, if it is answered whenever it is due.
    fn days_asked(deck: Deck, missed_on: &[Day]) -> Vec<Day> {
        let (mut schedule, mut days) = (Schedule::default(), Vec::new());
        for today in 0..70 {
            let card = schedule.get("4").unwrap_or_default();
            if card.is_due(today) && !deck.has_retired(card) {
                schedule.note(deck, "4", today, !missed_on.contains(&today));
                days.push(today);
            }
        }
        days
    }

    #[test]
    fn the_intervals_grow_and_a_miss_starts_them_again() {
        assert_eq!(days_asked(Deck::Openings, &[]), [0, 1, 4, 11, 27, 62]);
        assert_eq!(days_asked(Deck::Openings, &[11]), [0, 1, 4, 11, 12, 13, 16, 23, 39]);
        assert_eq!(days_asked(Deck::Missed, &[0]), [0, 1, 4, 11]);
        assert_eq!(days_asked(Deck::Mistakes, &[0, 1]), [0, 1, 2]);
    }

    #[test]
    fn neither_cramming_nor_a_wrong_date_puts_a_card_off() {
        let mut schedule = Schedule::default();
        (0..5).for_each(|_| schedule.note(Deck::Openings, "4", 900, true));
        let card = schedule.get("4").unwrap();
        assert_eq!([10, 900, 901].map(|today| card.is_due(today)), [true, false, true]);
    }
}
