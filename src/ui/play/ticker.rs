//! Hands the state the time that passes while a clock runs.

use std::time::Duration;

use dioxus::prelude::*;

use crate::platform::page::Report;
use crate::platform::{self, Cue};
use crate::state::{Action, Clock, Effect, Round, Trace};
use crate::ui::app::cues;
use crate::ui::app::driver::Driver;
use crate::ui::app::task::{use_reports, use_task};

const SECOND: Duration = Duration::from_secs(1);
/// Ticks come every second, so after a gap this long the device has slept.
const LONGEST_GAP: Duration = Duration::from_secs(5);

/// A clock runs only from a move or Resume on this screen, so it comes back paused from anywhere.
#[derive(Clone, Copy)]
pub struct Ticker {
    driver: Driver,
    running: Signal<Option<Stint>>,
}

impl PartialEq for Ticker {
    fn eq(&self, other: &Self) -> bool {
        self.running == other.running
    }
}

#[derive(Clone, PartialEq)]
struct Stint {
    /// The uptime up to which the time has been charged.
    since: Duration,
    /// How the round stood then. If that changes, another window has it.
    reading: (Trace, Option<Clock>),
}

fn reading(round: &Round) -> (Trace, Option<Clock>) {
    (round.trace(), round.clock.clone())
}

pub fn use_ticker(driver: Driver) -> Ticker {
    let ticker = Ticker { driver, running: use_signal(|| None) };
    use_reports(move |report| {
        if matches!(report, Report::Hidden | Report::SheetOpen(true)) {
            ticker.pause();
        }
    });
    use_task(move || async move {
        if ticker.running.read().is_some() {
            // Until the shown second changes.
            let part = Duration::from_nanos(ticker.time_left().subsec_nanos().into());
            platform::sleep(if part.is_zero() { SECOND } else { part }).await;
            if ticker.charge() {
                ticker.resume();
            }
        }
    });
    ticker
}

impl Ticker {
    pub fn is_paused(self) -> bool {
        let round = &self.driver.state().round;
        round.is_on_the_clock()
            && self.running.read().as_ref().is_none_or(|run| run.reading != reading(round))
    }

    pub fn pause(self) {
        self.charge();
    }

    /// The millisecond that this charges stops the clock in any other window that has it running.
    pub fn take_over(self) {
        self.driver.send(Action::Elapse(Duration::from_millis(1)));
        self.resume();
    }

    fn resume(mut self) {
        let round = &self.driver.state_now().round;
        if round.is_on_the_clock() {
            self.running.set(Some(Stint { since: platform::uptime(), reading: reading(round) }));
        }
    }

    /// Charges the mover up to this moment, acts, and lets the clock go on unless it is paused.
    /// Inlined for the sake of [`Action::rule`].
    #[inline(always)]
    pub fn send(self, action: Action) -> Option<Effect> {
        let has_started = self.driver.state_now().round.is_on_the_clock();
        let goes_on = self.charge() || (!has_started && matches!(action, Action::Drop(_)));
        let effect = self.driver.send(action);
        if goes_on {
            self.resume();
        }
        effect
    }

    fn time_left(self) -> Duration {
        let round = &self.driver.state_now().round;
        round.time_left(round.turn()).unwrap_or_default()
    }

    /// Stops the clock, and returns whether it was running.
    fn charge(mut self) -> bool {
        let Some(run) = self.running.peek().clone() else { return false };
        self.running.set(None);
        let (passed, before) = (platform::uptime().saturating_sub(run.since), self.time_left());
        if passed > LONGEST_GAP || run.reading != reading(&self.driver.state_now().round) {
            return false;
        }
        self.driver.send(Action::Elapse(passed));
        let warning = run.reading.1.map(|clock| clock.limit.warning()).unwrap_or_default();
        if (self.time_left()..before).contains(&warning) {
            cues::give(Cue::Hurry, Duration::ZERO, self.driver.state_now().settings);
        }
        true
    }
}
