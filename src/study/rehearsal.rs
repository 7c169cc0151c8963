//! Runs a model in a test as the screen would, with the real solver and no waiting.

use std::ops::Deref;

use super::{BoardEffect, Input, Job, Model, Staged};
use crate::coach::Thinker;
use crate::game::{Column, Game};
use crate::solver::BUILT_IN_BOOK;

/// No model needs this many jobs to come to rest.
const ENDLESS: usize = 1000;

pub struct Rehearsal<M: Model> {
    staged: Staged<M>,
    thinker: Thinker,
    pub facts: Vec<M::Fact>,
}

pub fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

pub fn column(number: usize) -> Column {
    Column::ALL[number - 1]
}

impl<M: Model> Rehearsal<M> {
    /// Nothing is answered until [`Self::settle`] or [`Self::send`].
    pub fn new(model: M) -> Self {
        let mut thinker = Thinker::default();
        assert!(thinker.load_book(BUILT_IN_BOOK));
        Self { staged: Staged::new(model), thinker, facts: Vec::new() }
    }

    /// Sends an event, and does every job that follows.
    pub fn send(&mut self, event: M::Event) {
        self.interrupt(event);
        self.settle();
    }

    /// Sends an event, and leaves its job undone.
    pub fn interrupt(&mut self, event: M::Event) {
        self.input(Input::Act(event));
    }

    pub fn input(&mut self, input: Input<M::Event>) {
        for effect in self.staged.take(input) {
            if let BoardEffect::Remember(fact) = effect {
                self.facts.push(fact);
            }
        }
    }

    /// Does one job. Returns whether there was any.
    pub fn work(&mut self) -> bool {
        let event = self.staged.due().map(|job| match job {
            Job::Pause(_, event) => event,
            Job::Ask(query) => {
                query.read(self.thinker.answer(query.request(), &mut || false).unwrap()).unwrap()
            }
        });
        event.map(|event| self.input(Input::Finish(event))).is_some()
    }

    pub fn settle(&mut self) {
        assert!((0..ENDLESS).any(|_| !self.work()), "the model never comes to rest");
    }
}

impl<M: Model> Deref for Rehearsal<M> {
    type Target = Staged<M>;

    fn deref(&self) -> &Staged<M> {
        &self.staged
    }
}
