//! Finished rounds. The live round joins them only when it is replaced, since Undo can still change it.

use std::ops::Range;
use std::rc::Rc;

use super::part::Part;
use super::reckoning::LastReckoning;
use super::round::{Round, RoundId, Trace};

/// Its clones share their games, so copying or comparing an unchanged library costs nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    /// In the order of their ids.
    games: Rc<Vec<(Trace, Rc<Round>)>>,
    /// Deleted games, and unfinished rounds that were imported once. No import brings them back unasked.
    pub dismissed: Rc<Vec<Trace>>,
    /// True from the start of the app until its earlier games have all been read.
    pub is_loading: bool,
    pub(super) last_reckoning: LastReckoning,
}

impl Library {
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Rc<Round>> {
        self.games.iter().map(|(_, round)| round)
    }

    pub fn get(&self, trace: Trace) -> Option<&Rc<Round>> {
        Some(&self.games[self.place(trace).ok()?].1)
    }

    /// The ways in which one round has ended.
    pub fn endings_of(&self, id: RoundId) -> impl Iterator<Item = &Rc<Round>> {
        let first = self.games.partition_point(|((other, _), _)| *other < id);
        self.games[first..].iter().map(|(_, round)| round).take_while(move |round| round.id == id)
    }

    pub fn of_week(&self, week: u64) -> impl Iterator<Item = &Rc<Round>> {
        self.games[self.places_of(week)].iter().map(|(_, round)| round)
    }

    pub fn add(&mut self, round: Rc<Round>) {
        let place = self.place(round.trace());
        let games = Rc::make_mut(&mut self.games);
        match place {
            Ok(index) if games[index].1 == round => {}
            Ok(index) => Rc::make_mut(&mut games[index].1).absorb(&round),
            Err(index) => games.insert(index, (round.trace(), round)),
        }
    }

    pub fn replace_week(&mut self, week: u64, rounds: Vec<Round>) {
        let places = self.places_of(week);
        Rc::make_mut(&mut self.games).drain(places);
        rounds.into_iter().for_each(|round| self.add(round.into()));
    }

    /// Replaces each game for which `revised` has another copy of the same trace.
    pub(super) fn revise(&mut self, revised: impl Fn(&Round) -> Option<Round>) {
        for (_, round) in Rc::make_mut(&mut self.games) {
            *round = revised(round).map_or_else(|| round.clone(), Rc::new);
        }
    }

    pub fn is_dismissed(&self, trace: Trace) -> bool {
        self.dismissed.binary_search(&trace).is_ok()
    }

    /// Whether any trace of this round was dismissed.
    pub(super) fn has_dismissed(&self, id: RoundId) -> bool {
        self.dismissed.iter().any(|(other, _)| *other == id)
    }

    /// Removes the game if it is here, and remembers that it is not wanted.
    pub fn dismiss(&mut self, trace: Trace) {
        if let Ok(index) = self.place(trace) {
            Rc::make_mut(&mut self.games).remove(index);
        }
        if let Err(index) = self.dismissed.binary_search(&trace) {
            Rc::make_mut(&mut self.dismissed).insert(index, trace);
        }
    }

    pub(super) fn recall(&mut self, trace: Trace) {
        if let Ok(index) = self.dismissed.binary_search(&trace) {
            Rc::make_mut(&mut self.dismissed).remove(index);
        }
    }

    fn places_of(&self, week: u64) -> Range<usize> {
        let place = |time| self.games.partition_point(|(((started, _), _), _)| *started < time);
        let seconds = Part::seconds_of(week);
        place(seconds.start)..place(seconds.end)
    }

    fn place(&self, trace: Trace) -> Result<usize, usize> {
        self.games.binary_search_by_key(&trace, |(trace, _)| *trace)
    }
}
