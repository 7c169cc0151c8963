//! The two people at this device. A name, a disc and help go with the person, whatever their seat.

use super::choices::Sitting;
use super::history::History;
use super::occasion::Occasion;
use super::players::{BySeat, Emblem, Name, Person, Seat};
use super::round::{Opponent, Round};
use super::scoreboard::Scoreboard;
use super::whole::State;

impl State {
    /// Whoever goes by this name, with the disc and help that they last had.
    pub fn person_named(&self, name: &Name) -> Person {
        let known = self.people.iter().find(|person| person.name.is_like(name));
        known.cloned().unwrap_or_else(|| Person { name: name.clone(), ..Person::default() })
    }

    /// Whether somebody has sat or played here under this name.
    pub fn knows(&self, name: &Name) -> bool {
        let has_played = |round: &Round| round.names().iter().any(|other| other.is_like(name));
        !name.is_empty()
            && (self.people.iter().any(|person| person.name.is_like(name))
                || self.library.games().any(|round| has_played(round)))
    }

    /// Up to so many names of people who have sat or played here, the latest first.
    pub fn recent_names(&self, history: &History, most: usize) -> Vec<Name> {
        let played = history.rounds().iter().rev().flat_map(|round| match &round.opponent {
            Opponent::ByLink(name) => std::slice::from_ref(name),
            _ => round.names(),
        });
        let mut recent: Vec<Name> = Vec::new();
        for name in self.people.iter().map(|person| &person.name).chain(played) {
            if recent.len() < most && !name.is_empty() && !recent.iter().any(|it| it.is_like(name))
            {
                recent.push(name.clone());
            }
        }
        recent
    }

    pub fn is_seated(&self, name: &Name) -> bool {
        !name.is_empty() && self.choices.table.names().iter().any(|seated| seated.is_like(name))
    }

    /// The same person under another name, which their games take too. A name that is somebody
    /// else's seats them instead, so that two records are never fused.
    pub(super) fn rename(&mut self, seat: Seat, name: Name, occasion: Occasion) {
        let pair = self.choices.table.names();
        let old = &pair[seat];
        if !old.is_like(&name) && self.knows(&name) {
            return self.seat(seat, name, occasion);
        }
        // Anyone may have been "Player 1", so such a person has only the rounds of this score.
        let since = self.scoreboard.since;
        let renamed = |round: &Round| {
            let Opponent::Friend(names) = &round.opponent else { return None };
            let theirs = match old.is_empty() {
                true => Some(seat).filter(|_| *names == pair && round.played >= since),
                false => Seat::ALL.into_iter().find(|&seat| names[seat].is_like(old)),
            }?;
            let mut names = names.clone();
            names[theirs] = name.clone();
            let renames = round.renames.saturating_add(1);
            Some(Round { opponent: Opponent::Friend(names), renames, ..round.clone() })
        };
        self.library.revise(renamed);
        for round in self.adjourned.iter_mut().map(|it| &mut it.round).chain([&mut self.round]) {
            *round = renamed(round).unwrap_or(round.clone());
        }
        self.people.retain(|person| !person.name.is_like(old));
        self.change_person(seat, |person| person.name = name);
    }

    /// Somebody else takes the seat. If they had the other one, the two change places.
    pub(super) fn seat(&mut self, seat: Seat, name: Name, occasion: Occasion) {
        let mut table = self.choices.table.clone();
        if !name.is_empty() && table.people[seat.other()].name.is_like(&name) {
            table.people.reverse();
            table.opener = table.opener.other();
            if self.round.is_shared() {
                self.round.change_seats();
            }
            return self.sit_down(table, occasion);
        }
        if self.round.is_shared() && self.round.is_over() {
            self.rematch(occasion);
        }
        table.people[seat] = self.person_named(&name);
        self.sit_down(table, occasion);
        self.scoreboard = Scoreboard::starting(self.scoreboard.goal, self.next_in_order(occasion));
        self.show_people();
    }

    pub(super) fn choose_disc(&mut self, seat: Seat, emblem: Option<Emblem>) {
        if self.round.is_shared() {
            return self.change_person(seat, |person| person.emblem = emblem);
        }
        self.choices.own_emblem = emblem;
        self.round.emblems = Emblem::pair([emblem, None]);
    }

    pub(super) fn change_person(&mut self, seat: Seat, change: impl FnOnce(&mut Person)) {
        change(&mut self.choices.table.people[seat]);
        self.remember(self.choices.table.people[seat].clone());
        self.show_people();
    }

    /// The same two keep their score in either seat, and a new pair starts at 0 to 0.
    pub(super) fn sit_down(&mut self, table: Sitting, occasion: Occasion) {
        let [first, second] = self.choices.table.names();
        let are = |names: BySeat<&Name>| {
            Seat::ALL.into_iter().all(|seat| table.people[seat].name.is_like(names[seat]))
        };
        match (are([&first, &second]), are([&second, &first])) {
            (true, _) => {}
            (false, true) => self.scoreboard.earlier_wins.reverse(),
            (false, false) => {
                self.scoreboard =
                    Scoreboard::starting(self.scoreboard.goal, self.next_in_order(occasion))
            }
        }
        table.people.iter().rev().for_each(|person| self.remember(person.clone()));
        self.choices.table = table;
    }

    pub(super) fn remember(&mut self, person: Person) {
        if !person.name.is_empty() {
            self.people.retain(|other| !other.name.is_like(&person.name));
            self.people.insert(0, person);
        }
    }

    /// The live round takes the names and discs of those who are seated.
    pub(super) fn show_people(&mut self) {
        if self.round.is_shared() {
            let table = &self.choices.table;
            (self.round.opponent, self.round.emblems) =
                (Opponent::Friend(table.names()), table.emblems());
        }
    }
}
