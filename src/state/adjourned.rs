//! Play has room for one round. When two turn out to be under way, the other waits its turn.

use super::players::Person;
use super::round::Opponent;
use super::scoreboard::Bout;
use super::whole::State;

impl State {
    pub(super) fn bout(&self) -> Bout {
        Bout { round: self.round.clone(), scoreboard: self.scoreboard }
    }

    /// Puts `next` on Play. What was there is adjourned, if anything was at stake in it.
    pub(super) fn resume(&mut self, next: Bout) {
        if self.stake().is_some() {
            self.adjourned.push(self.bout());
        }
        if let Opponent::Friend(names) = &next.round.opponent
            && *names != self.choices.table.names()
        {
            self.choices.table.people = names.clone().map(|name| {
                let known = self.people.iter().find(|person| person.name == name);
                known.cloned().unwrap_or(Person { name, ..Person::default() })
            });
        }
        let brings_score =
            next.round.is_shared() || next.scoreboard.goal.or(self.scoreboard.goal).is_some();
        self.replace_round(next.round);
        if brings_score {
            self.scoreboard = next.scoreboard;
        }
    }
}
