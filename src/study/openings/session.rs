//! Which line comes next: some of what is due, a little that is new, and then it is enough.

use std::cmp::Reverse;
use std::rc::Rc;

use fastrand::Rng;

use crate::coach::opening::{Card, Repertoire, Replier, Variation};
use crate::game::Position;

/// No line is begun once the player has made so many moves, which take about three minutes.
pub const ENOUGH_MOVES: usize = 40;
/// No new line is begun once this many positions have been shown.
const ENOUGH_NEW: usize = 8;

/// How a player stands with one position of the repertoire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    New,
    /// Shown or missed, and not answered since.
    Shaky,
    /// Known, and its time has come again.
    Due,
    Resting,
}

impl Standing {
    fn is_known(self) -> bool {
        matches!(self, Self::Due | Self::Resting)
    }

    fn is_waiting(self) -> bool {
        matches!(self, Self::Shaky | Self::Due)
    }
}

pub struct Session {
    repertoire: Rc<Repertoire>,
    /// One for each of the repertoire's cards.
    standings: Vec<Standing>,
    /// The places of the cards on each line.
    places: Vec<Vec<usize>>,
    /// Each line so far, and whether it was mirrored.
    played: Vec<(usize, bool)>,
    shown: usize,
    /// How many moves those lines ask for.
    moves: usize,
    seed: u32,
}

impl Session {
    /// `standing` is asked about the key of each card.
    pub fn new(repertoire: Rc<Repertoire>, standing: impl Fn(&str) -> Standing, seed: u32) -> Self {
        let standings = repertoire.cards().iter().map(|card| standing(&card.key())).collect();
        let on =
            |line: &Variation| line.turns().filter_map(|(at, _)| repertoire.place_of(at)).collect();
        let places = repertoire.lines().map(on).collect();
        Self { repertoire, standings, places, played: Vec::new(), shown: 0, moves: 0, seed }
    }

    /// For a session that goes on from one in which so many moves were made.
    #[must_use]
    pub fn after(self, moves: usize) -> Self {
        Self { moves, ..self }
    }

    /// How many lines have been begun.
    pub fn lines_begun(&self) -> usize {
        self.played.len()
    }

    /// How many positions are known.
    pub fn known(&self) -> usize {
        self.standings.iter().filter(|standing| standing.is_known()).count()
    }

    pub fn is_ready_for_perfect(&self) -> bool {
        let mut cards = self.repertoire.cards().iter().zip(&self.standings);
        cards
            .all(|(card, standing)| standing.is_known() || !card.comes_up_against(Replier::Perfect))
    }

    /// `None` if the position's move need not be learnt.
    pub fn card(&self, position: Position) -> Option<&Card> {
        self.repertoire.cards().get(self.repertoire.place_of(position)?)
    }

    pub fn standing(&self, position: Position) -> Option<Standing> {
        Some(self.standings[self.repertoire.place_of(position)?])
    }

    /// Notes an answer, and returns the key to store it under if it changes anything.
    pub fn note(&mut self, position: Position, knew: bool) -> Option<String> {
        let place = self.repertoire.place_of(position)?;
        let now = if knew { Standing::Resting } else { Standing::Shaky };
        let before = std::mem::replace(&mut self.standings[place], now);
        self.shown += usize::from(before == Standing::New);
        (before != now).then(|| self.repertoire.cards()[place].key())
    }

    pub fn has_more(&self) -> bool {
        self.next_place().is_some()
    }

    /// A line is first shown as it stands, and stays the same way round for the session. Later it
    /// may come mirrored.
    ///
    /// Also gives how many of its discs are on the board already: it starts where there is work.
    pub fn begin_line(&mut self) -> Option<(Variation, usize)> {
        let place = self.next_place()?;
        let earlier = self.played.iter().find(|(other, _)| *other == place);
        let is_mirrored = earlier.map_or_else(
            || self.count(place, |standing| standing == Standing::New) == 0 && self.luck(2) == 0,
            |&(_, is_mirrored)| is_mirrored,
        );
        self.played.push((place, is_mirrored));
        let line = self.repertoire.lines().nth(place)?;
        let has_work = |(at, _)| self.standing(at).is_some_and(|it| it != Standing::Resting);
        let skipped = line.turns().position(has_work).unwrap_or(0);
        self.moves += line.turns().count() - skipped;
        Some((if is_mirrored { line.mirrored() } else { line.clone() }, 2 * skipped))
    }

    fn next_place(&self) -> Option<usize> {
        let is_new = |place| self.count(place, |standing| standing == Standing::New) > 0;
        let waiting = |place| self.count(place, Standing::is_waiting);
        let places = 0..self.places.len();
        let due = || places.clone().filter(|&place| waiting(place) > 0);
        let seen = due().filter(|&place| !is_new(place));
        // What is due on no line that has been seen to its end was left midway.
        let review = seen.min_by_key(|&place| Reverse(waiting(place))).or_else(|| due().next());
        let learn = self.next_new().filter(|_| self.shown < ENOUGH_NEW);
        // Someone who forgets always has something due, so that gets only half the session first.
        let next = if 2 * self.moves < ENOUGH_MOVES { review.or(learn) } else { learn.or(review) };
        // Whoever knows it all, and has nothing due, can still play a line.
        match self.played.is_empty() {
            true => next.or_else(|| Some(self.luck(self.places.len()))),
            false => next.filter(|_| self.moves < ENOUGH_MOVES),
        }
    }

    /// What Perfect can play is taught first, by the lines that have the least else in them.
    fn next_new(&self) -> Option<usize> {
        let cards = self.repertoire.cards();
        let new = |line: usize, is_perfects| {
            let on_line =
                self.places[line].iter().filter(|&&it| self.standings[it] == Standing::New);
            on_line
                .filter(|&&it| cards[it].comes_up_against(Replier::Perfect) == is_perfects)
                .count()
        };
        let lines = 0..self.places.len();
        let perfects = lines.clone().filter(|&line| new(line, true) > 0);
        (perfects.min_by_key(|&line| new(line, false)))
            .or_else(|| lines.into_iter().find(|&line| new(line, false) > 0))
    }

    fn count(&self, line: usize, is_counted: fn(Standing) -> bool) -> usize {
        self.places[line].iter().filter(|&&card| is_counted(self.standings[card])).count()
    }

    /// A number below `limit`, drawn afresh for each line.
    fn luck(&self, limit: usize) -> usize {
        let seed = (u64::from(self.seed) << 8) | self.played.len() as u64;
        Rng::with_seed(seed).u32(..limit.max(1) as u32) as usize
    }
}
