//! Searches, kept off the UI thread: a Web Worker on web and tokio's blocking pool elsewhere.

use std::cell::RefCell;
use std::time::Duration;

use futures_util::lock::Mutex;

use super::target::{self, Background};
use crate::coach::{Reply, Request, Thinker};
use crate::solver::Stopped;

/// Tries in the background before a request is answered on the UI thread.
const ATTEMPTS: usize = 2;
/// Short enough to leave the screen responsive.
const UI_SLICE: Duration = Duration::from_millis(10);

/// The background task could not start, or died.
pub(super) struct Failed;

#[derive(Default)]
pub struct Engine {
    background: Mutex<Option<Background>>,
    /// Set for good once the background has failed.
    stand_in: RefCell<Option<Thinker>>,
}

impl Engine {
    /// Requests are answered one at a time. Dropping the future stops its search.
    pub async fn ask(&self, request: &Request) -> Reply {
        let mut background = self.background.lock().await;
        for _ in 0..if self.shares_ui_thread() { 0 } else { ATTEMPTS } {
            match background.get_or_insert_default().ask(request).await {
                Ok(reply) => return reply,
                Err(Failed) => *background = None,
            }
        }
        loop {
            let slice =
                think_for(UI_SLICE, self.stand_in.borrow_mut().get_or_insert_default(), request);
            match slice {
                Ok(reply) => return reply,
                Err(Stopped) => target::sleep(Duration::ZERO).await,
            }
        }
    }

    pub fn shares_ui_thread(&self) -> bool {
        self.stand_in.borrow().is_some()
    }
}

pub(super) fn think_for(
    slice: Duration,
    thinker: &mut Thinker,
    request: &Request,
) -> Result<Reply, Stopped> {
    let start = target::unix_millis();
    thinker.answer(request, &mut || {
        Duration::from_millis(target::unix_millis().abs_diff(start)) >= slice
    })
}
