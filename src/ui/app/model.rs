//! Holds any board's model in one signal, does its job and carries out its effects.

use std::time::Duration;

use dioxus::prelude::*;

use super::computer::pause_after;
use super::cues;
use super::driver::{Driver, use_driver};
use super::search::ask;
use super::task::use_task;
use crate::game::Column;
use crate::platform::Cue;
use crate::state::{Action, Effect};
use crate::study::show_me::{ShowMe, Stride};
use crate::study::{BoardEffect, Input, Job, Model, Staged};

/// By then the disc that solved it has landed.
const AFTER_THE_FALL: Duration = Duration::from_millis(350);

/// A model on the screen.
pub struct Held<M: Model> {
    model: Signal<Staged<M>>,
    driver: Driver,
    remember: Callback<M::Fact, Action>,
}

impl<M: Model> Clone for Held<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: Model> Copy for Held<M> {}

impl<M: Model> PartialEq for Held<M> {
    fn eq(&self, other: &Self) -> bool {
        self.model == other.model
    }
}

/// `remember` gives the action that stores a fact. Leaving the screen stops the model's job.
pub fn use_model<M: Model>(
    new: impl FnOnce() -> M,
    remember: impl FnMut(M::Fact) -> Action + 'static,
) -> Held<M> {
    let held = Held {
        model: use_signal(|| Staged::new(new())),
        driver: use_driver(),
        remember: use_callback(remember),
    };
    // Counted, so that a job just like the one before it starts too.
    let mut jobs_done = use_signal(|| 0_u32);
    let due = use_memo(move || (jobs_done(), held.read().due().map(|job| job.work())));
    use_task(move || async move {
        due.read();
        let job = held.model.peek().due();
        let Some(job) = job else { return };
        let work = job.work();
        let event = match job {
            Job::Ask(query) => ask(&query).await,
            Job::Pause(after, event) => {
                pause_after(held.driver, &after).await;
                event
            }
        };
        // An event may have come in the same moment as the answer.
        if held.model.peek().due().is_some_and(|job| job.work() == work) {
            held.take(Input::Finish(event));
        }
        jobs_done += 1;
    });
    held
}

impl<M: Model> Held<M> {
    pub fn read(&self) -> ReadableRef<'_, Signal<Staged<M>>> {
        self.model.read()
    }

    /// The full column that was the last thing the player tried.
    pub fn refused(self) -> Option<Column> {
        self.read().refused
    }

    pub fn send(self, event: M::Event) {
        self.take(Input::Act(event));
    }

    /// The line that Show me has open.
    pub fn line(self) -> Option<ShowMe> {
        self.read().open_line().cloned()
    }

    pub fn can_show_me(self) -> bool {
        self.read().line_to_show().is_some()
    }

    pub fn show_me(self) {
        self.take(Input::OpenLine);
    }

    pub fn stride(self, stride: Stride) {
        self.take(Input::Stride(stride));
    }

    pub fn close_line(self) {
        self.take(Input::CloseLine);
    }

    fn take(mut self, input: Input<M::Event>) {
        let effects = self.model.write().take(input);
        let settings = self.driver.state_now().settings;
        for effect in effects {
            match effect {
                BoardEffect::Dropped(cell) => {
                    cues::mark(Effect::Dropped { cell, finale: None }, settings)
                }
                BoardEffect::Solved => cues::give(Cue::Solved, AFTER_THE_FALL, settings),
                BoardEffect::Refused(column) => cues::mark(Effect::ColumnFull(column), settings),
                BoardEffect::Remember(fact) => self.driver.tell(self.remember.call(fact)),
            }
        }
    }
}
