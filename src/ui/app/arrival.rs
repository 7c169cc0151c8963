//! Text that another app has shared with this one, and links that have opened it.

use dioxus::prelude::*;

use super::route::{self, Route};
use super::task::use_task;
use crate::platform::arrival;

/// A call for the paste box, with the text that it starts with. A move link opens with no box.
pub static PASTE: GlobalSignal<Option<String>> = Signal::global(|| None);

pub fn use_arrivals() {
    use_task(|| async {
        loop {
            let text = arrival::next().await;
            route::go(Route::Games);
            *PASTE.write() = Some(text);
        }
    });
}
