//! What a window changed but never saved, brought into a state that has gone on without it.
//!
//! Its actions are gone with the window, so this compares what it read with what it left. Whatever
//! it did not change stays as it is here.

use std::rc::Rc;

use super::analyses::{Analyses, Analysis};
use super::progress::Progress;
use super::whole::State;

impl State {
    pub fn recover(&mut self, read: &Self, left: &Self) {
        for (was, now) in read.settings.each().zip(left.settings.each()) {
            if was != now {
                self.settings.set(now);
            }
        }
        self.choices.blend(&left.choices, &read.choices, |is_changed, _| is_changed);
        let own = std::mem::replace(&mut self.people, left.people.clone());
        self.people.retain(|it| own.contains(it) || !read.people.contains(it));
        for person in own.into_iter().rev().filter(|it| !read.people.contains(it)) {
            self.remember(person);
        }
        self.recover_games(read, left);
        self.recover_links(read, left);
        self.recover_round(read, left);
        Rc::make_mut(&mut self.analyses).recover(&read.analyses, &left.analyses);
        Rc::make_mut(&mut self.progress).recover(&read.progress, &left.progress);
    }

    fn recover_games(&mut self, read: &Self, left: &Self) {
        let (before, after) = (&read.library, &left.library);
        for &trace in before.dismissed.iter().filter(|&&it| !after.is_dismissed(it)) {
            self.library.recall(trace);
        }
        for &trace in after.dismissed.iter().filter(|&&it| !before.is_dismissed(it)) {
            self.library.dismiss(trace);
        }
        for game in after.games().filter(|game| before.get(game.trace()) != Some(game)) {
            self.file((**game).clone());
        }
    }

    fn recover_links(&mut self, read: &Self, left: &Self) {
        Rc::make_mut(&mut self.links)
            .retain(|game| left.link(game.number()).is_some() || !read.links.contains(game));
        for game in left.links.iter().filter(|game| !read.links.contains(game)) {
            let recovered = match self.link(game.number()) {
                own if own == read.link(game.number()) => Some(game.clone()),
                own => own.and_then(|own| own.mended_by(game)),
            };
            recovered.into_iter().for_each(|game| self.put_link(game));
        }
    }

    fn recover_round(&mut self, read: &Self, left: &Self) {
        let (before, after) = (read.bout(), left.bout());
        self.adjourned.retain(|it| left.adjourned.contains(it) || !read.adjourned.contains(it));
        if before == after {
            return;
        }
        if self.round.trace() == before.round.trace() || after.round.continues(&self.round) {
            if self.round.id != after.round.id {
                self.file(self.round.clone());
            }
            if before.round != after.round {
                self.round = after.round;
                self.show_people();
            }
            if before.scoreboard != after.scoreboard {
                self.scoreboard = after.scoreboard;
            }
            let adjourned = left.adjourned.iter().filter(|it| !read.adjourned.contains(it));
            self.adjourned.extend(adjourned.cloned());
        } else if left.stake().is_some()
            && ![before.round.id, self.round.id].contains(&after.round.id)
        {
            // It began a round of its own. Of the two, the one that was played last is on Play.
            match self.stake().is_some() && self.round.played > after.round.played {
                true => self.adjourned.push(after),
                false => self.resume(after),
            }
        } else if after.round.is_over() && before.round != after.round {
            self.file(after.round);
        }
    }
}

impl Analyses {
    fn recover(&mut self, read: &Self, left: &Self) {
        // Where nobody else has touched an analysis, it becomes what the window made of it.
        self.kept.retain(|it| left.kept.contains(it) || !read.kept.contains(it));
        for analysis in left.kept.iter().rev().filter(|it| !read.kept.contains(it)) {
            match self.get(&analysis.subject) {
                None if !self.has_deleted_since(read, analysis) => {
                    self.kept.insert(0, analysis.clone())
                }
                _ => _ = self.merge(analysis, false),
            }
        }
        for (subject, tree) in left.deleted.iter().filter(|it| !read.deleted.contains(it)) {
            self.note_deleted(subject, tree, &self.tree(subject));
        }
        if read.set_up != left.set_up {
            self.set_up = left.set_up;
        }
    }

    fn has_deleted_since(&self, read: &Self, analysis: &Analysis) -> bool {
        self.deleted.iter().any(|it| it.0 == analysis.subject && !read.deleted.contains(it))
    }
}

impl Progress {
    fn recover(&mut self, read: &Self, left: &Self) {
        if self == read {
            return self.clone_from(left);
        }
        for (grade, count) in &left.drills {
            let more = count.saturating_sub(read.drills_done(grade));
            self.drills.insert(grade.clone(), self.drills_done(grade).saturating_add(more));
        }
        self.merge(left);
    }
}
