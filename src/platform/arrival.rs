//! Text that another app hands to this one: a message shared from a chat, or one of its own links.

use std::cell::Cell;
use std::future::poll_fn;
use std::task::{Poll, Waker};

thread_local! {
    /// What starts the app arrives before there is a screen to take it.
    static UNCLAIMED: Cell<Option<String>> = const { Cell::new(None) };
    static WAITING: Cell<Option<Waker>> = const { Cell::new(None) };
}

pub(super) fn deliver(text: String) {
    UNCLAIMED.set(Some(text));
    if let Some(waiting) = WAITING.take() {
        waiting.wake();
    }
}

/// The latest text that has not been taken yet. Only one task may wait for it.
pub async fn next() -> String {
    poll_fn(|context| {
        WAITING.set(Some(context.waker().clone()));
        UNCLAIMED.take().map_or(Poll::Pending, Poll::Ready)
    })
    .await
}
