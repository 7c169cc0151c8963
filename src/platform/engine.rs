//! Searches, kept off the UI thread: a Web Worker on web and tokio's blocking pool elsewhere.

use std::time::Duration;

use futures_util::lock::Mutex;

use super::target::{self, Background};
use super::{Asset, Failed, within};
use crate::coach::{Query, Reply, Request, Thinker};
use crate::solver::Stopped;

/// Tries in the background before a request is answered on the UI thread.
const ATTEMPTS: usize = 2;
/// After this the book is done without, until the next request.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(20);
/// Short enough to leave the screen responsive.
const UI_SLICE_MILLIS: u64 = 10;

/// Why answers will be slower than they should. They are still right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handicap {
    NoBackground,
    NoBook,
}

#[derive(Default)]
pub struct Searches(Mutex<Session>);

#[derive(Default)]
struct Session {
    place: Option<Place>,
    /// A damaged book counts too: loading it again would not help.
    was_given_book: bool,
}

enum Place {
    Background(Background),
    UiThread(Box<Thinker>),
}

impl Searches {
    /// Requests are answered one at a time. Dropping the future stops its search.
    pub async fn ask<T>(&self, query: &Query<T>, warn: &mut dyn FnMut(Handicap)) -> T {
        let mut session = self.0.lock().await;
        let mut failures = 0;
        loop {
            if let Ok(reply) = session.ask(query.request(), warn).await
                && let Some(answer) = query.read(reply)
            {
                return answer;
            }
            *session = Session::default();
            failures += 1;
            if failures == ATTEMPTS {
                session.place = Some(Place::UiThread(Box::default()));
                warn(Handicap::NoBackground);
            }
        }
    }
}

impl Session {
    async fn ask(
        &mut self,
        request: &Request,
        warn: &mut dyn FnMut(Handicap),
    ) -> Result<Reply, Failed> {
        let place = self.place.get_or_insert_with(|| Place::Background(Background::default()));
        if request.needs_book() && !self.was_given_book {
            let book = within(LONGEST_DOWNLOAD, target::asset(Asset::Book)).await.flatten();
            let is_sound = match (&mut *place, &book) {
                (_, None) => false,
                (Place::Background(background), Some(book)) => background.load_book(book).await?,
                (Place::UiThread(thinker), Some(book)) => thinker.load_book(book),
            };
            self.was_given_book = book.is_some();
            if !is_sound {
                warn(Handicap::NoBook);
            }
        }
        match place {
            Place::Background(background) => background.ask(request).await,
            Place::UiThread(thinker) => loop {
                match thinker.answer_within(request, UI_SLICE_MILLIS, target::unix_millis) {
                    Ok(reply) => return Ok(reply),
                    Err(Stopped) => target::sleep(Duration::ZERO).await,
                }
            },
        }
    }
}
