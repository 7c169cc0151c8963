//! Searches, kept off the UI thread: a Web Worker on web and a thread elsewhere.
//!
//! No answer waits for a download that it can do without. The search starts before the book has
//! come, and the levels that need no solver are played here for as long as the worker has not.

use std::cell::Cell;
use std::future::pending;
use std::rc::Rc;
use std::time::Duration;

use dioxus::core::spawn_forever;
use futures_channel::mpsc::{self, UnboundedSender};
use futures_channel::oneshot;
use futures_util::StreamExt;
use futures_util::future::LocalBoxFuture;
use futures_util::lock::Mutex;

use super::lack::{self, Download, Lack, Lacking};
use super::target::{self, Background};
use super::{Asset, Failed, download, race, sleep, split, within};
use crate::coach::{Query, Reply, Request};
use crate::solver::{Book, Guesser, Level};

/// How often a worker may die on one request before the search moves to the page.
const ATTEMPTS: u32 = 2;
/// Shorter than a disc's fall and the computer's shortest pause together.
const WORKER_HEAD_START: Duration = Duration::from_millis(200);
/// Short enough to leave the screen responsive.
const UI_SLICE_MILLIS: u64 = 10;
/// A successor that takes longer than this to start is given up, and the old background stays.
const LONGEST_HANDOVER: Duration = Duration::from_secs(10);

pub struct Searches {
    session: Mutex<Supplies>,
    has_background: Cell<bool>,
    /// Nothing has been asked yet, and the worker would have to be downloaded.
    is_first: Cell<bool>,
    /// Each message asks for the solver's memory to be given back.
    lulls: UnboundedSender<()>,
}

#[derive(Default)]
struct Supplies {
    background: Delivery<Background>,
    book: Delivery<Vec<u8>>,
    was_given_book: bool,
    /// Whether the background has been asked something that takes the solver's table.
    has_table: bool,
}

impl Supplies {
    fn begin_with(&mut self, background: Delivery<Background>) {
        (self.background, self.was_given_book, self.has_table) = (background, false, false);
    }

    fn has_memory_to_give(&self) -> bool {
        self.has_table
            && matches!(&self.background, Delivery::Here(it) if it.frees_memory_when_dropped())
    }
}

/// Something that is sent for once, and keeps coming when the request that wanted it is dropped.
#[derive(Default)]
enum Delivery<T> {
    #[default]
    Unordered,
    Coming(oneshot::Receiver<T>),
    Here(T),
}

impl<T: 'static> Delivery<T> {
    async fn get(&mut self, order: impl Future<Output = T> + 'static) -> &mut T {
        if let Self::Unordered = self {
            let (sender, receiver) = oneshot::channel();
            spawn_forever(async { drop(sender.send(order.await)) });
            *self = Self::Coming(receiver);
        }
        if let Self::Coming(receiver) = self
            && let Ok(arrived) = receiver.await
        {
            *self = Self::Here(arrived);
        }
        match self {
            Self::Here(arrived) => arrived,
            // The app is closing.
            _ => pending().await,
        }
    }
}

impl Searches {
    pub fn start() -> Rc<Self> {
        let (lulls, mut heard) = mpsc::unbounded();
        let searches = Rc::new(Self {
            session: Mutex::default(),
            has_background: Cell::new(false),
            is_first: Cell::new(!split::IS_WHOLE),
            lulls,
        });
        let kept = Rc::clone(&searches);
        spawn_forever(async move {
            while heard.next().await.is_some() {
                kept.replace_background().await;
            }
        });
        searches
    }

    /// Frees the solver's table once the request in hand is answered. An idle background asks for
    /// this by itself.
    pub fn give_memory_back(&self) {
        self.lulls.unbounded_send(()).ok();
    }

    /// WebAssembly memory never shrinks, so the whole background goes. It serves until its successor
    /// is listening, as a page that has lost its connection may be unable to start another.
    async fn replace_background(&self) {
        if !self.session.lock().await.has_memory_to_give() {
            return;
        }
        let successor = within(LONGEST_HANDOVER, Background::off_thread(self.lulls.clone())).await;
        if let Some(successor) = successor.flatten() {
            self.session.lock().await.begin_with(Delivery::Here(successor));
        }
    }

    /// Requests are answered one at a time. Dropping the future stops its search.
    pub async fn ask<T>(&self, query: &Query<T>) -> T {
        let mut failures = 0;
        loop {
            let reply = self.try_once(query.request(), failures >= ATTEMPTS).await;
            if let Some(answer) = reply.ok().and_then(|reply| query.read(reply)) {
                return answer;
            }
            self.recover(failures).await;
            failures += 1;
        }
    }

    fn try_once<'a>(
        &'a self,
        request: &'a Request,
        avoids_worker: bool,
    ) -> LocalBoxFuture<'a, Result<Reply, Failed>> {
        let stand_in = async { Ok(self.stand_in(request).await) };
        if self.is_first.take() && is_light(request) {
            return Box::pin(stand_in);
        }
        Box::pin(race(self.in_background(request, avoids_worker), stand_in))
    }

    async fn recover(&self, failures: u32) {
        let mut session = self.session.lock().await;
        session.begin_with(Delivery::Unordered);
        self.has_background.set(false);
        if failures >= ATTEMPTS {
            sleep(Duration::from_secs(failures.into())).await;
        }
    }

    async fn in_background(&self, request: &Request, avoids_worker: bool) -> Result<Reply, Failed> {
        let mut session = self.session.lock().await;
        let Supplies { background, book, was_given_book, has_table } = &mut *session;
        let lulls = self.lulls.clone();
        let start = async move {
            let attempt = |_| -> LocalBoxFuture<_> {
                Box::pin(Background::start(avoids_worker, lulls.clone()))
            };
            download::persist(Download::Worker, &attempt).await
        };
        let background = background.get(start).await;
        self.has_background.set(true);
        *has_table |= request.needs_book();
        if request.needs_book() && !*was_given_book {
            let arrival =
                async { Ok(book.get(download::asset(Asset::Book, Book::is_intact)).await) };
            match race(arrival, async { Err(background.ask(request).await) }).await {
                Ok(book) => background.load_book(book).await?,
                Err(searched) => return searched,
            };
            *was_given_book = true;
        }
        background.ask(request).await
    }

    /// Answers in the worker's place if it can, and otherwise says that the answer has to wait.
    async fn stand_in(&self, request: &Request) -> Reply {
        let mut _waiting = None;
        loop {
            sleep(WORKER_HEAD_START).await;
            let is_missing =
                [Download::Code, Download::Worker].into_iter().any(lack::is_missing_now);
            match request {
                _ if self.has_background.get() => _waiting = None,
                Request::Move(game, strength, seed) if !request.needs_book() => {
                    let strength = *strength;
                    let stands_in = is_missing || is_light(request);
                    let mut guesser = Guesser::default();
                    while stands_in && !self.has_background.get() {
                        let start = target::unix_millis();
                        let mut stop = || target::unix_millis().abs_diff(start) >= UI_SLICE_MILLIS;
                        match guesser.choose(game.position(), strength, (*seed).into(), &mut stop) {
                            Ok(column) => return column.map_or(Reply::Nothing, Reply::Move),
                            Err(_) => sleep(Duration::ZERO).await,
                        }
                    }
                }
                _ if is_missing && _waiting.is_none() => {
                    _waiting = Some(Lacking::new(Lack::Answer))
                }
                _ => {}
            }
        }
    }
}

/// Above Medium a move costs enough to be worth waiting a while for the worker.
fn is_light(request: &Request) -> bool {
    matches!(request, Request::Move(_, strength, _) if *strength <= Level::Medium.into())
}
