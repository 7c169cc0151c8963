//! The positions that come back: what was missed soon, and what was known after ever longer.

use litemap::LiteMap;

use super::occasion::Day;
use crate::study::openings::Standing;

/// The days until a card is due again, by its step.
const INTERVALS: [u32; 7] = [1, 1, 3, 7, 16, 35, 90];
/// A card that reaches this step stays away, unless it is an opening.
const LAST_STEP: u8 = 4;

/// Where a position came from, which decides how it is asked. Of two, the later in this list holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The player went wrong here. Any sound move is right.
    #[default]
    Game,
    /// A puzzle that was missed or helped with.
    Puzzle,
    /// It is asked in its line of the repertoire.
    Opening,
}

/// Of two cards for one position the greater prevails, as it has seen more answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Schedule {
    pub answers: u32,
    /// The day of the last one.
    pub day: Day,
    /// Rises with each right answer, and falls to 0 with a miss.
    pub step: u8,
    pub origin: Origin,
}

/// Cards under the moves of their positions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Queue(LiteMap<String, Schedule>);

impl Schedule {
    /// A card that was answered on a later date is due too, so a wrong clock cannot bury it.
    pub fn is_due(self, today: Day) -> bool {
        let interval = INTERVALS[usize::from(self.step).min(INTERVALS.len() - 1)];
        !self.has_retired() && today.checked_sub(self.day).is_none_or(|days| days >= interval)
    }

    pub fn has_retired(self) -> bool {
        self.origin != Origin::Opening && self.step >= LAST_STEP
    }
}

impl Queue {
    pub fn cards(&self) -> impl Iterator<Item = (&str, Schedule)> {
        self.0.iter().map(|(key, card)| (key.as_str(), *card))
    }

    /// Those that are still to come back.
    pub fn of(&self, origin: Origin) -> impl Iterator<Item = (&str, Schedule)> {
        self.cards().filter(move |(_, card)| card.origin == origin && !card.has_retired())
    }

    pub fn get(&self, key: &str) -> Option<Schedule> {
        self.0.get(key).copied()
    }

    /// How the player stands with a position of the repertoire.
    pub fn standing(&self, key: &str, today: Day) -> Standing {
        match self.get(key).filter(|card| card.origin == Origin::Opening) {
            None => Standing::New,
            Some(Schedule { step: 0, .. }) => Standing::Shaky,
            Some(card) if card.is_due(today) => Standing::Due,
            Some(_) => Standing::Resting,
        }
    }

    pub fn openings_known(&self) -> usize {
        self.of(Origin::Opening).filter(|(_, card)| card.step > 0).count()
    }

    /// Keeps the card, unless a greater one has this key.
    pub fn offer(&mut self, key: &str, card: Schedule) {
        let kept = self.get(key).unwrap_or(card);
        self.0.insert(
            key.into(),
            Schedule { origin: card.origin.max(kept.origin), ..card.max(kept) },
        );
    }

    /// A right answer before its time earns no longer interval, so cramming gains nothing.
    pub(super) fn note(&mut self, origin: Origin, key: &str, day: Day, knew: bool) {
        let card = self.get(key).unwrap_or(Schedule { day, ..Schedule::default() });
        let step = match knew {
            true if card.is_due(day) => card.step.max(1).saturating_add(1),
            true if card.step == 0 => 1,
            true => return,
            false => 0,
        };
        self.offer(key, Schedule { answers: card.answers.saturating_add(1), day, step, origin });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The days on which a card that was missed on day 0 is asked.
    fn days_asked(origin: Origin, missed_on: &[Day]) -> Vec<Day> {
        let (mut queue, mut days) = (Queue::default(), Vec::new());
        queue.note(origin, "4", 0, false);
        for today in 0..70 {
            if queue.get("4").unwrap().is_due(today) {
                queue.note(origin, "4", today, !missed_on.contains(&today));
                days.push(today);
            }
        }
        days
    }

    #[test]
    fn the_intervals_grow_and_a_miss_starts_them_again() {
        assert_eq!(days_asked(Origin::Opening, &[]), [1, 4, 11, 27, 62]);
        assert_eq!(days_asked(Origin::Puzzle, &[]), [1, 4, 11]);
        assert_eq!(days_asked(Origin::Game, &[4]), [1, 4, 5, 8, 15]);
    }

    #[test]
    fn neither_cramming_nor_a_wrong_date_puts_a_card_off() {
        let mut queue = Queue::default();
        (0..5).for_each(|_| queue.note(Origin::Opening, "4", 900, true));
        let card = queue.get("4").unwrap();
        assert_eq!([10, 900, 901].map(|today| card.is_due(today)), [true, false, true]);
    }

    #[test]
    fn an_opening_that_goes_wrong_in_a_game_is_asked_in_its_line_again() {
        let mut queue = Queue::default();
        queue.note(Origin::Game, "44", 1, false);
        assert_eq!(queue.standing("44", 1), Standing::New);
        queue.note(Origin::Opening, "44", 2, true);
        assert_eq!(queue.standing("44", 2), Standing::Resting);
        queue.note(Origin::Game, "44", 2, false);
        assert_eq!(queue.standing("44", 2), Standing::Shaky);
    }
}
